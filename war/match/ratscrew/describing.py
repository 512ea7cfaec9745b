"""A beat of Ratscrew in plain terms: each card, each animal's mood, and what is said."""

from dataclasses import dataclass
from typing import NamedTuple

from war.engine.cards import Card, rank_of
from war.engine.ratscrew.game import CHANCES, Move
from war.engine.ratscrew.slaps import Pattern, cards_in, find_pattern
from war.engine.rules import Rules
from war.match.beats import REST, Beat, joy, rush_mood
from war.match.description import BeatKind, Mood, Speech, TableCard, Verdict
from war.match.options import PlayOptions
from war.match.wording import rank_label
from war.words import N_, _, ngettext

CENTRE, FORFEIT = "centre", "forfeit"  # the spots where cards lie

PLAY = BeatKind("play", 0.32, 0.32, "flip")
SNAP = BeatKind("snap", 0.28, 0.28, "flip", snaps=True)  # a card played hard on the heels of the last
SLAP = BeatKind("slap", 1.2, 0.7, "slap")
WRONG_SLAP = BeatKind("wrong-slap", 0.9, 0.5, "miss")
TAKE = BeatKind("take", 0.5, 0.24, "win")
SWEEP = BeatKind("sweep", 0.4, 0.2)

PATTERN_NAMES: dict[Pattern, str] = {
    "double": N_("Double!"),
    "sandwich": N_("Sandwich!"),
    "top-bottom": N_("Top and bottom!"),
    "marriage": N_("King and queen!"),
    "ten": N_("Makes ten!"),
    "run": N_("Run of four!"),
}


@dataclass(frozen=True)
class Centre:
    cards: tuple[Card, ...] = ()
    forfeits: tuple[Card, ...] = ()
    turn: int | None = None
    chances: int = 0
    owed: bool = False  # to the seat whose turn it is
    move: Move | None = None  # the one that led here
    before: Centre | None = None  # while the top card is on its way, and has yet to turn

    @property
    def as_seen(self) -> Centre:
        return self.before or self


class Turn(NamedTuple):
    seat: int
    words: str
    plays: bool  # rather than takes the cards
    chances_left: int = 0
    chances_given: int = 0
    wanted: str = ""  # the cards that would pass the challenge on


class Paw(NamedTuple):
    seat: int
    reach: float  # from 0, at home, to 1, on the cards
    wrong: bool = False


class RatscrewDetail(NamedTuple):
    turn: Turn | None
    coming_turn: Turn | None  # once a card that is on its way has turned
    paw: Paw | None
    cry: str
    barred: tuple[int, ...]  # the seats that may slap no more


def cards(beat: Beat[Centre], played_by: dict[Card, int]) -> list[TableCard]:
    centre = beat.middle
    pattern = centre.move.pattern if centre.move and beat.kind is SLAP else None
    matching = cards_in(pattern, centre.cards) if pattern else ()

    def verdict(card: Card) -> Verdict:
        if not matching:
            return "plain"
        return "best" if card in matching else "beaten"

    forfeits = [TableCard(card, played_by.get(card, 0), FORFEIT, face_up=False) for card in centre.forfeits]
    played = [
        TableCard(card, played_by.get(card, 0), CENTRE, face_up=True, verdict=verdict(card))
        for card in centre.cards
    ]
    return forfeits + played


def mood(beat: Beat[Centre], seat: int) -> Mood:
    centre = beat.middle.as_seen
    moved = centre.move is not None and centre.move.seat == seat
    if beat.kind.rushing:
        return rush_mood(beat, seat)
    if beat.kind in (SLAP, TAKE, SWEEP) and moved:
        return joy(len(centre.move.cards) if centre.move else 0)
    if beat.kind is SLAP:
        return "surprised"
    if beat.kind is WRONG_SLAP and moved:
        return "shrugging"
    if seat == centre.turn and centre.owed:
        return "hopeful"
    return "determined" if seat == centre.turn and centre.chances else "calm"


def notice(beat: Beat[Centre], rules: Rules) -> str:
    centre = beat.middle
    if beat.kind is not WRONG_SLAP or not centre.move:
        return ""
    if not centre.move.cards:
        return _("No match, and no card to pay: no more slaps")
    if len(centre.cards) < 2:
        return _("One card is no match: pay a card")
    one, other = (rank_label(rank_of(card), rules) for card in centre.cards[-2:])
    return _("{one} and {other} do not match: pay a card").format(one=one, other=other)


def speech(beat: Beat[Centre], rules: Rules, options: PlayOptions, people: tuple[int, ...]) -> Speech:
    move = beat.middle.move
    if not move:
        how = "how-to-flip" if rules.slaps == "none" else "how-to-slap"
        return Speech((how,) if options.coached and beat.kind is REST else ())
    if beat.kind is SLAP:
        line = "good-slap" if move.seat in people else f"takes-{options.animals[move.seat]}"
        return Speech((line,), cuts_in=True)
    if beat.kind is WRONG_SLAP and move.seat in people:
        return Speech(("wrong-slap",), cuts_in=True)
    return Speech()


def cry(beat: Beat[Centre]) -> str:
    move = beat.middle.move
    return _(PATTERN_NAMES[move.pattern]) if beat.kind is SLAP and move and move.pattern else ""


def turn(kind: BeatKind, centre: Centre, rules: Rules, names: tuple[str, ...]) -> Turn | None:
    seat = centre.turn
    if seat is None or kind not in (REST, PLAY, SNAP, WRONG_SLAP, TAKE, SWEEP):
        return None
    if centre.owed and kind is not TAKE and find_pattern(centre.cards, rules.slaps):  # anybody's, still
        return None
    if centre.owed:
        return Turn(seat, _("{name} takes the cards").format(name=names[seat]), plays=False)
    if not centre.chances:
        return Turn(seat, _("{name} to play").format(name=names[seat]), plays=True)
    challenge = next(rank_of(card) for card in reversed(centre.cards) if rank_of(card) in CHANCES)
    return Turn(
        seat,
        ngettext("{n} chance left", "{n} chances left", centre.chances).format(n=centre.chances),
        plays=True,
        chances_left=centre.chances,
        chances_given=CHANCES[challenge],
        wanted=" ".join(rank_label(rank, rules) for rank in CHANCES),
    )

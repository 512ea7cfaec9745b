"""A beat of War in plain terms: each card, each animal's mood, and what is said."""

from typing import NamedTuple

from war.engine.cards import Card, rank_of
from war.engine.rules import Rules
from war.engine.war.operations import has_sums, result_written, written
from war.match.beats import Beat, joy, rush_mood
from war.match.description import GIFT, WAITING, Mood, TableCard, Verdict
from war.match.war import staging
from war.match.war.banners import ties_take_every_banner
from war.match.war.moments import Moment
from war.match.war.question import Asking
from war.match.war.quiz import Praise
from war.match.war.staging import Battlefield, Laid
from war.match.wording import card_count, rank_label
from war.words import _, pgettext

DUEL, STAKE = "duel", "stake"  # the spots where a seat's cards lie
LETTERED_CARDS = 3


class Sum(NamedTuple):
    seat: int
    words: str
    best: bool


class Compared(NamedTuple):
    """One term of 9 > 4."""

    seat: int
    label: str
    sign: str  # that follows it


class Rung(NamedTuple):
    label: str
    seats: tuple[int, ...]  # whose cards are on it


class WarDetail(NamedTuple):
    wars: int
    cry: str  # while a war is being fought
    stake: str
    letters: tuple[tuple[Card, str], ...]
    sums: tuple[Sum, ...]
    comparison: tuple[Compared, ...]
    ladder: tuple[Rung, ...]  # from the top
    asking: Asking | None
    praise: Praise | None
    moment: Moment | None
    moment_words: str
    count_in: int


def cards(beat: Beat[Battlefield]) -> list[TableCard]:
    field = beat.middle
    if field.gift and beat.winner is not None:
        return [TableCard(card, beat.winner, GIFT, beat.kind is staging.HEAD_START) for card in field.gift]
    stake_first = sorted(field.cards, key=lambda laid: laid.duelling)
    played = [
        TableCard(laid.card, laid.seat, DUEL if laid.duelling else STAKE, laid.face_up, _verdict(field, laid))
        for laid in stake_first
    ]
    return played + [TableCard(laid.card, laid.seat, WAITING, face_up=False) for laid in field.waiting]


def _verdict(field: Battlefield, laid: Laid) -> Verdict:
    if not (field.best and laid.duelling and laid.face_up):
        return "plain"
    return "best" if laid.seat in field.best else "beaten"


def mood(beat: Beat[Battlefield], seat: int, praise: Praise | None) -> Mood:
    field = beat.middle
    if praise:
        return "delighted" if seat == praise.asking.seat else "clapping"
    if seat in field.out:
        return "cheering"
    if beat.kind in (staging.THROW, staging.WAR, staging.RUSH_WAR):
        return "throwing" if beat.kind.rushing or seat in field.best else "surprised"
    if beat.kind.rushing:
        return rush_mood(beat, seat)
    if beat.kind is staging.TIE:
        return "surprised"
    if field.settled:
        return joy(beat.battle) if seat == beat.winner else "shrugging"
    if beat.kind is staging.HEAD_START:
        return "delighted" if seat == beat.winner else "clapping"
    if beat.kind.asks or beat.kind is staging.PONDER:  # a face must not give the answer away
        return "calm"
    if field.wars:
        return "determined"
    return "hopeful" if field.laid_by(seat) or field.has_waiting(seat) else "calm"


def notice(beat: Beat[Battlefield], rules: Rules, names: tuple[str, ...]) -> str:
    """Why a rule is not a fault."""
    field = beat.middle
    if beat.kind.asks or beat.kind in (staging.PRAISE, staging.COUNT):  # they need the room
        return ""
    if beat.kind is staging.STACKED:
        return _("Your tricky ones are in this deal!")
    if field.gift and beat.winner is not None:
        return _("A head start for {name}!").format(name=names[beat.winner])
    if field.flip and not field.flip.scores:
        if beat.winner is None:
            return _("A tie on the last cards: you each keep yours")
        return _("Only {name} has cards left to fight with").format(name=names[beat.winner])
    if field.staying:
        shown = field.shown[field.staying[0]]
        card = rank_label(rank_of(shown[0]), rules) if rules.cards_turned == 1 else written(rules, shown)
        return _("No cards left: the {card} stays in").format(card=card)
    if field.last_flip and not ties_take_every_banner(rules):
        return _("Last flip!")
    return ""


def prize(beat: Beat[Battlefield], names: tuple[str, ...]) -> str:
    """What a war has come to."""
    field = beat.middle
    is_upset = field.flip and field.flip.upset  # which has words of its own
    if not field.wars or beat.winner is None or is_upset or beat.kind is staging.COUNT:
        return ""
    return _("{name} wins {cards}!").format(name=names[beat.winner], cards=card_count(len(field.cards)))


def war_cry(beat: Beat[Battlefield]) -> str:
    wars = 1 if beat.kind is staging.RUSH_WAR else beat.middle.wars
    if not wars or beat.middle.settled or beat.kind in (staging.TIE, staging.THROW):
        return ""
    return cry_for(wars)


def cry_for(wars: int) -> str:
    cries = _("WAR!"), _("DOUBLE WAR!"), _("TRIPLE WAR!")
    return cries[wars - 1] if wars <= len(cries) else _("WAR × {n}!").format(n=wars)


def letters(field: Battlefield, rules: Rules) -> tuple[tuple[Card, str], ...]:
    """Three cards laid face down spell it out."""
    if rules.face_down != LETTERED_CARDS:
        return ()
    spelt = pgettext("said while laying three cards face down", "W-A-R").split("-")
    hidden: dict[int, list[Card]] = {}
    for laid in field.cards:
        if laid.just_hidden:
            hidden.setdefault(laid.seat, []).append(laid.card)
    return tuple(pair for own in hidden.values() for pair in zip(own, spelt, strict=False))


def written_sums(field: Battlefield, rules: Rules, unknowns: dict[int, str]) -> tuple[Sum, ...]:
    """`unknowns` are how the sums end until they are judged. That of a seat with none just stops."""
    if rules.cards_turned == 1 or not field.flip:
        return ()
    sums = []
    for seat, shown in field.shown.items():
        if seat in field.flip.scores:
            words = written(rules, shown)
            if len(shown) == 2 and has_sums(rules):
                words += f" = {field.flip.scores[seat]}" if field.judged else unknowns.get(seat, "")
            sums.append(Sum(seat, words, best=seat in field.best))
    return tuple(sums)


def comparison(field: Battlefield, rules: Rules) -> tuple[Compared, ...]:
    """A plain 9 > 4, best first."""
    if not (field.flip and field.settled):
        return ()
    scores = field.flip.scores
    seats = sorted(scores, key=lambda seat: (seat not in field.best, -scores[seat]))
    terms = []
    for seat, following in zip(seats, [*seats[1:], None], strict=False):
        if rules.cards_turned == 1:
            label = rank_label(rank_of(field.shown[seat][0]), rules)
        else:
            label = result_written(rules, field.shown[seat])
        if following is None:
            terms.append(Compared(seat, label, ""))
        else:
            terms.append(Compared(seat, label, "=" if scores[seat] == scores[following] else ">"))
    return tuple(terms)


def ladder(shown: dict[int, list[Card]], rules: Rules) -> tuple[Rung, ...]:
    ranks = {seat: rank_of(cards[0]) for seat, cards in shown.items()}
    return tuple(
        Rung(rank_label(rank, rules), tuple(seat for seat in ranks if ranks[seat] == rank))
        for rank in reversed(rules.ladder)
    )

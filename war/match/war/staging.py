"""The choreography of a flip of War: which cards lie on the table in each of its beats."""

from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from war.engine.cards import Card
from war.engine.rules import Rules
from war.engine.war.game import Flip, War
from war.engine.war.operations import as_written
from war.match.beats import REST, Beat, Counts
from war.match.description import BeatKind

# However fast the taps come, LAY, TURN and SHOW together last long enough that the table does not flash.
LAY = BeatKind("lay", 0.58, 0.26, "slide", lingers=True)
LAY_AFTER_WAR = LAY._replace(seconds=0.76, least=0.36)  # there is more to sweep away first
TURN = BeatKind("turn", 0.32, 0.22, "flip")
SHOW = BeatKind("show", 0.7, 0.48, "win")
OFFER = BeatKind("offer", 0.4, 0.2)
HEAD_START = BeatKind("head-start", 2.2, 1.2, "ace")
STACKED = BeatKind("stacked", 2.6, 1.2, "notice")  # a deal for practice is announced
COUNT = BeatKind("count", 0.42, 0.05, "count")
ASK = BeatKind("ask", inf, inf, asks=True)
MISS = BeatKind("miss", 1.3, 1.3, "miss", asks=True)
WATCH = BeatKind("watch", 1.5, 1.5, asks=True)  # an example begins
POSE = BeatKind("pose", 2.3, 2.3, asks=True)  # and the host says what it is about
HELP = BeatKind("help", 1.0, 1.0, "tick", asks=True)  # each step has its own length
PRAISE = BeatKind("praise", 1.5, 1.0, "right")
PONDER = BeatKind("ponder", 1.3, 0.3)
TIE = BeatKind("tie", 0.5, 0.3, "notice", still_for=0.2)
THROW = BeatKind("throw", 0.55, 0.55, "throw")
WAR = BeatKind("war", 1.2, 0.75)
DOWN = BeatKind("down", 0.38, 0.2, "down", still_for=0.04)
DRUM = BeatKind("drum", 0.75, 0.25, "drum")
SLOW_TURN = BeatKind("slow-turn", 0.85, 0.35, lingers=True)
DECIDE = BeatKind("decide", 0.9, 0.6, "right")
LOOT = BeatKind("loot", 1.2, 0.7, "loot")
EXPLAIN = BeatKind("explain", 1.9, 1.0, "notice")
LAST_LOOK = BeatKind("last-look", 1.8, 0.9)  # no tap will sweep the game's last cards, so this does
RUSH_WAR = BeatKind("rush-war", 1.0, 1.0, "throw", rushing=True)

_BUMPS = ("bump", "bump2", "bump3")  # the pillows meet, harder in each war


class Laid(NamedTuple):
    card: Card
    seat: int
    face_up: bool
    duelling: bool  # being compared, rather than lying at stake beside the duel
    just_hidden: bool = False  # face down, in the latest war


@dataclass(frozen=True)
class Battlefield:
    cards: tuple[Laid, ...] = ()
    wars: int = 0  # so far in this battle
    flip: Flip | None = None  # once its cards are face up
    judged: bool = False
    staying: tuple[int, ...] = ()  # the seats with no card, about to fight on with the one they show
    last_cards: tuple[int, ...] = ()  # the seats that are playing theirs
    out: tuple[int, ...] = ()  # of the game, which goes on without them
    last_flip: bool = False  # of the game
    waiting: tuple[Laid, ...] = ()  # for the next flip
    gift: tuple[Card, ...] = ()  # a head start, before the deal
    count_in: int = 0  # said before an auto-flip
    help_steps: int | None = None  # how many are shown, while help with a question is under way

    @property
    def best(self) -> tuple[int, ...]:
        """The seat that has won, or those that have tied."""
        return self.flip.best if self.flip and self.judged else ()

    @property
    def settled(self) -> bool:
        """The battle is over, and its cards wait to be picked up."""
        return self.judged and len(self.best) < 2

    @property
    def shown(self) -> dict[int, list[Card]]:
        """The cards that each seat has face up in the duel."""
        by_seat: dict[int, list[Card]] = {}
        for laid in self.cards:
            if laid.duelling and laid.face_up:
                by_seat.setdefault(laid.seat, []).append(laid.card)
        return dict(sorted(by_seat.items()))

    def laid_by(self, seat: int) -> int:
        return sum(laid.seat == seat for laid in self.cards)

    def has_waiting(self, seat: int) -> bool:
        return any(laid.seat == seat for laid in self.waiting)


class Staging:
    """The battle that the engine is fighting or has just ended, as beats."""

    def __init__(self, game: War) -> None:
        self._game = game
        self._flips = game.battle()
        self._battle = game.battles if game.tied else game.battles - 1
        self._after = Counts.of(game)
        self._before = counts_before(game, self._flips)

    def rest(self) -> Beat[Battlefield]:
        """Its cards stay on the table until the next tap."""
        field = self._field_after(len(self._flips))
        if field.settled:
            return self._beat(REST, _turn_up_all(field))
        fighters = self._game.next_fighters()
        staying = [seat for seat in fighters if not self._game.piles[seat]] if len(fighters) > 1 else []
        return self._beat(REST, replace(field, staying=tuple(staying)))

    def latest_flip(self, ask: bool) -> list[Beat[Battlefield]]:
        return self._flip(len(self._flips) - 1, ask)

    def last_war(self) -> list[Beat[Battlefield]]:
        """The last flip and the tie that led to it, if there was one."""
        numbers = range(len(self._flips))[-2:]
        return [beat for number in numbers for beat in self._flip(number, ask=False)]

    def _flip(self, number: int, ask: bool) -> list[Beat[Battlefield]]:
        flip = self._flips[number]
        start = self._field_after(number)
        beats = [self._beat(DOWN, _stake(start, flip, downs)) for downs in range(1, _downs(flip) + 1)]
        field = _stake(start, flip, _downs(flip))
        if not flip.scores:  # the war ran out of fighters
            field = replace(field, flip=flip, judged=True)
            return [*beats, self._beat(EXPLAIN, field), *self._aftermath(field)]
        at_war = number > 0
        field = replace(
            _lay(field, flip, self._game.rules),
            last_cards=tuple(seat for seat in flip.scores if self._pile(seat, start) == 1),
            last_flip=not at_war and self._is_last_battle(),
        )
        beats.append(self._beat(DRUM if at_war else LAY, field))
        field = _turn(field, flip)
        beats.append(self._beat(SLOW_TURN if at_war else TURN, field))
        has_sums = any(len(cards) > 1 for cards in flip.up)
        if ask:
            beats.append(self._beat(ASK, field))
        elif has_sums:  # a sum is worth a moment's thought even when nobody is asked
            beats.append(self._beat(PONDER, field))
        field = _judge(field, flip)
        if not field.settled:
            war = replace(self._beat(WAR, field), sound=bump(field.wars))
            return [*beats, self._beat(TIE, field), self._beat(THROW, field), war]
        momentous = at_war or has_sums or flip.upset
        return [*beats, self._beat(DECIDE if momentous else SHOW, field), *self._aftermath(field)]

    def _aftermath(self, field: Battlefield) -> list[Beat[Battlefield]]:
        turned_up = _turn_up_all(field)
        beats = [self._beat(LOOT, turned_up)] if turned_up != field else []
        if self._game.outcome:
            beats.append(self._beat(LAST_LOOK, turned_up))
        return beats

    def _field_after(self, flips: int) -> Battlefield:
        """The table once this many of the battle's flips have been shown and judged."""
        field = Battlefield()
        for flip in self._flips[:flips]:
            field = _stake(field, flip, _downs(flip))
            field = _lay(field, flip, self._game.rules)
            field = _judge(_turn(field, flip), flip)
        return field

    def _pile(self, seat: int, field: Battlefield) -> int:
        return self._before.piles[seat] - field.laid_by(seat)

    def _is_last_battle(self) -> bool:
        flips_before = self._game.flips - sum(bool(flip.scores) for flip in self._flips)
        return is_last_flip(self._game, self._before, flips_before)

    def _beat(self, kind: BeatKind, field: Battlefield) -> Beat[Battlefield]:
        piles = tuple(self._pile(seat, field) for seat in self._game.seats)
        aside = self._before.aside
        deciding = self._after if field.settled and not self._game.outcome else self._before
        winner = field.best[0] if field.settled and field.best else None
        # A last card that wins gets its cheer first.
        out = tuple(seat for seat in seats_out(deciding) if seat != winner)
        if out != field.out:
            field = replace(field, out=out)
        if field.settled:  # the bar moves at the verdict, though the cards stay
            return Beat(kind, self._battle, Counts(piles, aside, self._after.shares), field, winner)
        shares = tuple(map(sum, zip(piles, aside, strict=True)))
        return Beat(kind, self._battle, Counts(piles, aside, shares), field)


def bump(wars: int) -> str:
    return _BUMPS[min(wars, len(_BUMPS)) - 1]


def head_start(game: War) -> list[Beat[Battlefield]]:
    """Help is given openly: its cards are shown to everyone, and then go to their pile."""
    if game.setup.head_start_holder is None:
        return []
    counts = Counts.of(game)._replace(piles=(0,) * len(game.seats))
    field = Battlefield(gift=game.head_start_cards)
    return [Beat(kind, -1, counts, field, game.setup.head_start_holder) for kind in (OFFER, HEAD_START)]


def counts_before(game: War, flips: tuple[Flip, ...]) -> Counts:
    """The counts as they were before these flips, which are the battle now on the table."""
    piles, aside, _ = map(list, Counts.of(game))
    winnings = piles if game.rules.won == "under" else aside
    for seat in game.seats:
        laid = sum(len(flip.down[seat] + flip.up[seat]) for flip in flips)
        piles[seat] += laid
        if not game.tied:
            taker = flips[-1].best[0] if flips[-1].best else seat  # in a stand-off each keeps its own
            winnings[taker] -= laid
    return Counts(tuple(piles), tuple(aside), tuple(map(sum, zip(piles, aside, strict=True))))


def seats_out(counts: Counts) -> tuple[int, ...]:
    """Between battles."""
    return tuple(seat for seat, pile in enumerate(counts.piles) if not pile)


def flips_until_piles_run_out(rules: Rules, piles: tuple[int, ...]) -> int | None:
    """At most. Only set-aside cards make that a limit."""
    if rules.won == "under":
        return None
    second_largest = sorted(piles)[-2]
    return -(-second_largest // rules.cards_turned)


def is_last_flip(game: War, counts: Counts, flips: int) -> bool:
    """Whether the flip that follows these counts and this many flips begins the last battle."""
    return game.limit == flips + 1 or flips_until_piles_run_out(game.rules, counts.piles) == 1


def with_waiting_cards(game: War, rest: Beat[Battlefield], seats: list[int]) -> Beat[Battlefield]:
    """The turned cards stay for the slowest person. The next card of each quicker one waits face down."""
    piles = list(rest.counts.piles)
    able = [seat for seat in seats if piles[seat]]  # or else its next card is still in the pot
    for seat in able:
        piles[seat] -= 1
    waiting = tuple(Laid(game.piles[seat][0], seat, face_up=False, duelling=False) for seat in able)
    counts = rest.counts._replace(piles=tuple(piles))
    return replace(rest, counts=counts, middle=replace(rest.middle, waiting=waiting))


def _downs(flip: Flip) -> int:
    return max(map(len, flip.down))


def _stake(field: Battlefield, flip: Flip, downs: int) -> Battlefield:
    """Move the tied cards out of the duel, unless they fight on, and lay some face-down cards by them."""
    staying = tuple(seat for seat in flip.scores if not flip.up[seat])
    cards = []
    for laid in field.cards:
        stays = laid.seat in staying or not flip.scores
        cards.append(laid._replace(duelling=laid.duelling and stays, just_hidden=False))
    for nth in range(downs):
        for seat, hidden in enumerate(flip.down):
            if nth < len(hidden):
                cards.append(Laid(hidden[nth], seat, face_up=False, duelling=False, just_hidden=True))
    return Battlefield(tuple(cards), field.wars, staying=staying)


def _lay(field: Battlefield, flip: Flip, rules: Rules) -> Battlefield:
    fresh = [
        Laid(card, seat, face_up=False, duelling=True)
        for seat, cards in enumerate(flip.up)
        for card in as_written(rules, cards)
    ]
    return replace(field, cards=(*field.cards, *fresh))


def _turn(field: Battlefield, flip: Flip) -> Battlefield:
    cards = tuple(laid._replace(face_up=True) if laid.duelling else laid for laid in field.cards)
    return replace(field, cards=cards, flip=flip)


def _judge(field: Battlefield, flip: Flip) -> Battlefield:
    wars = field.wars + 1 if len(flip.best) > 1 else field.wars
    return Battlefield(field.cards, wars, flip, judged=True)


def _turn_up_all(field: Battlefield) -> Battlefield:
    if all(laid.face_up and not laid.just_hidden for laid in field.cards):
        return field
    return replace(field, cards=tuple(laid._replace(face_up=True, just_hidden=False) for laid in field.cards))

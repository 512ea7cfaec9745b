"""The questions that let a child do the comparing. They have no timer and change no result."""

from typing import NamedTuple

from war.engine.cards import ACE, JACK, rank_of, value_of
from war.engine.chance import Dice, own_dice, shuffled
from war.engine.rules import SUMS, Rules
from war.engine.war.game import War
from war.match.war.staging import Battlefield
from war.match.war.sums import Mark, counting

SAME = -2  # the answer to "Who won?" in a tie; any other answer is a seat
EVERYONE = -1  # who is asked "Who won?"; a sum is put to its own seat


class Asking(NamedTuple):
    """One part of a question, as it stands on the table."""

    asked: int
    choices: tuple[int, ...]
    missed: tuple[int, ...] = ()
    countings: tuple[tuple[Mark, ...], ...] = ()  # after a miss, how to work it out
    hint: int | None = None  # and then the answer to point at


class Question:
    def __init__(self, game: War, field: Battlefield, people: tuple[int, ...]) -> None:
        assert field.flip
        self._rules = game.rules
        self._field = field
        self._answers: dict[int, int] = {}
        self.open: dict[int, Asking] = {}  # by who is asked
        if game.rules.cards_turned == 1:
            best = field.flip.best
            self._answers[EVERYONE] = best[0] if len(best) == 1 else SAME
            self.open[EVERYONE] = Asking(EVERYONE, (*field.shown, SAME))
            return
        for seat in people:
            if len(field.flip.up[seat]) == 2:
                one, other = map(value_of, field.flip.up[seat])
                dice = own_dice(game.setup.deal, seat, game.flips)
                self._answers[seat] = field.flip.scores[seat]
                self.open[seat] = Asking(seat, plausible_answers(game.rules.compare, one, other, dice))

    @property
    def needs_ladder(self) -> bool:
        """After a miss that counting cannot explain."""
        asking = self.open.get(EVERYONE)
        return bool(asking and asking.missed and not asking.countings)

    def answer(self, asked: int, value: int) -> bool:
        if value == self._answers[asked]:
            del self.open[asked]
            return True
        asking = self.open[asked]._replace(missed=(*self.open[asked].missed, value))
        self.open[asked] = self._with_help(asking)
        return False

    def _with_help(self, asking: Asking) -> Asking:
        shown = self._field.shown
        if asking.asked != EVERYONE:
            return asking._replace(countings=(counting(self._rules, shown[asking.asked]),))
        ranks = {rank_of(cards[0]) for cards in shown.values()}
        countable = shown.values() if pips_explain(self._rules, ranks) else ()
        countings = tuple(counting(self._rules, cards) for cards in countable)
        return asking._replace(countings=countings, hint=self._answers[EVERYONE])


def plausible_answers(compare: str, one: int, other: int, dice: Dice) -> tuple[int, ...]:
    """The right answer and two slips, each from miscounting a card by one or two."""
    result = SUMS[compare]
    right = result(one, other)
    slips = {result(one + off, other) for off in (-2, -1, 1, 2)}
    slips |= {result(one, other + off) for off in (-1, 1)}
    wrong = shuffled(sorted(slip for slip in slips if slip >= 0 and slip != right), dice)
    return tuple(shuffled([right, *wrong[:2]], dice))


def pips_explain(rules: Rules, ranks: set[int]) -> bool:
    """Whether counting shows which of these ranks wins. If not, the ladder must."""
    ace_is_one = rules.ranks[0] == ACE
    has_pips = all(rank < JACK or (rank == ACE and ace_is_one) for rank in ranks)
    is_upset = rules.underdog and {rules.ranks[0], rules.ranks[-1]} <= ranks
    weakest_first = sorted(ranks, key=rules.ladder.index)
    pips = [1 if rank == ACE else rank for rank in weakest_first]
    return has_pips and not is_upset and pips == sorted(pips)

"""The help that follows a miss: which aid shows the idea, and what it shows and says at each step."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from war.engine.cards import ACE, JACK, Card, rank_of, value_of
from war.engine.rules import Rules
from war.engine.war.operations import OPERATIONS, Aid

Hands = dict[int, list[Card]]  # the cards that each seat shows, as they are written

FRAME = 10  # counters
MOST_ROWS_ONE_BY_ONE = 6
ROWS_AT_ONCE = 5  # of a longer array: five times a number is known early, and the rest is counted on
# The seconds of a step, in which its line is said.
PIP_SECONDS = 0.65
NUMBER_SECONDS = 1.08
HAND_SECONDS = 1.5

_OPENING_LINES: dict[Aid, str] = {"ladder": "see-ladder", "rods": "look-at-tens", "bars": "look-at-bars"}


class Step(NamedTuple):
    reached: int  # so far: of pips, counters or hands
    lines: tuple[str, ...]
    seconds: float


class Help(NamedTuple):
    aid: Aid
    hands: Hands  # that it is about
    steps: tuple[Step, ...]

    @property
    def opening_line(self) -> str:
        return _OPENING_LINES.get(self.aid, "lets-count")


def help_with_sum(rules: Rules, seat: int, cards: list[Card]) -> Help:
    aid = OPERATIONS[rules.compare].aid
    return Help(aid, {seat: cards}, _WORKINGS[aid](*map(value_of, cards)))


def help_with_who_won(rules: Rules, hands: Hands) -> Help:
    if any(len(cards) == 2 for cards in hands.values()):
        steps = (Step(n, said(rules, cards), HAND_SECONDS) for n, cards in enumerate(hands.values(), 1))
        return Help(OPERATIONS[rules.compare].aid, hands, tuple(steps))
    cards = [card for (card,) in hands.values()]
    if not pips_explain(rules, set(map(rank_of, cards))):
        return Help("ladder", hands, ())
    # All the cards are counted together, so that the bigger is the one that goes on.
    pips = range(1, max(map(value_of, cards)) + 1)
    return Help("pips", hands, tuple(Step(pip, (f"card-{pip}",), PIP_SECONDS) for pip in pips))


def said(rules: Rules, cards: Sequence[Card]) -> tuple[str, ...]:
    """The host's lines for a seat's sum, number or fraction. A lone card is just its number."""
    one, *others = map(value_of, cards)
    if not others:
        return (f"number-{one}",)
    return tuple(line.format(one=one, other=others[0]) for line in OPERATIONS[rules.compare].lines)


def pips_explain(rules: Rules, ranks: set[int]) -> bool:
    """Whether counting shows which of these ranks wins. If not, the ladder must."""
    ace_is_one = rules.ranks[0] == ACE
    has_pips = all(rank < JACK or (rank == ACE and ace_is_one) for rank in ranks)
    is_upset = rules.underdog and {rules.ranks[0], rules.ranks[-1]} <= ranks
    weakest_first = sorted(ranks, key=rules.ladder.index)
    pips = [1 if rank == ACE else rank for rank in weakest_first]
    return has_pips and not is_upset and pips == sorted(pips)


def _counting(*numbers: int) -> tuple[Step, ...]:
    return tuple(Step(number, (f"number-{number}",), NUMBER_SECONDS) for number in numbers)


def _fill_frames(one: int, other: int) -> tuple[Step, ...]:
    """Count on from the larger card. Past ten, make the ten first: 8 + 7 is 8, 10, 15."""
    larger = max(one, other)
    total = one + other
    if total <= FRAME:
        return _counting(*range(larger, total + 1))
    return _counting(*sorted({larger, FRAME, total}))


def _take_away(larger: int, smaller: int) -> tuple[Step, ...]:
    at_first, left = _counting(larger, larger - smaller)
    return at_first, Step(left.reached, (f"minus-{smaller}",), HAND_SECONDS), left


def _count_rows(rows: int, in_a_row: int) -> tuple[Step, ...]:
    first = 1 if rows <= MOST_ROWS_ONE_BY_ONE else ROWS_AT_ONCE
    return _counting(*(row * in_a_row for row in range(first, rows + 1)))


_WORKINGS: dict[Aid, Callable[[int, int], tuple[Step, ...]]] = {
    "ten-frames": _fill_frames,
    "taking-away": _take_away,
    "array": _count_rows,
}

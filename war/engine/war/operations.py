"""The ways of comparing that make one result of two cards, each with all that sets it apart."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import lcm
from operator import add, mul
from typing import Literal

from war.engine.cards import Card, value_of
from war.engine.rules import Compare, Rules
from war.words import N_

Aid = Literal["pips", "ladder", "ten-frames", "taking-away", "array", "rods", "bars"]

WHOLE = lcm(*range(1, 11))  # every fraction of two cards is a whole number of these parts, so ties are exact


@dataclass(frozen=True, kw_only=True)
class Operation:
    """`{one}` and `{other}` stand for the two cards, in the order in which they are written."""

    result: Callable[[int, int], int]  # of the two cards' numbers, in the order turned
    unit: int = 1  # the result that stands for 1: a lone card scores its number of these
    is_sum: bool = True  # to be worked out. Or else the cards are a number just as they lie
    order: Literal["as-turned", "larger-first", "smaller-first"] = "as-turned"
    stacked: bool = False  # one card lies above the other
    high_cards_help: bool = True
    preset: str  # the learning game that practises it
    title: str  # of that game
    sign: str  # on the rules screen
    written: str
    plain_sign: str  # between the cards, on the command line
    in_words: str = ""  # for a screen reader, unless it is read as it is written
    lines: tuple[str, ...]  # in which the host says it
    lesson: str
    aid: Aid  # that shows the idea


OPERATIONS: dict[Compare, Operation] = {  # from the easiest
    "sum": Operation(
        result=add,
        preset="add",
        title=N_("Add"),
        sign="+",
        written="{one} + {other}",
        plain_sign="+",
        in_words=N_("{one} plus {other}"),
        lines=("number-{one}", "plus-{other}"),
        lesson=N_("Add your two cards. The bigger total takes all."),
        aid="ten-frames",
    ),
    "difference": Operation(
        result=lambda one, other: abs(one - other),
        order="larger-first",
        preset="subtract",
        title=N_("Subtract"),
        sign="−",
        written="{one} − {other}",
        plain_sign="-",
        in_words=N_("{one} minus {other}"),
        lines=("number-{one}", "minus-{other}"),
        lesson=N_("Take the small card from the big one. More left takes all."),
        aid="taking-away",
    ),
    "product": Operation(
        result=mul,
        preset="multiply",
        title=N_("Multiply"),
        sign="×",
        written="{one} × {other}",
        plain_sign="x",
        in_words=N_("{one} times {other}"),
        lines=("number-{one}", "times-{other}"),
        lesson=N_("Multiply your two cards. The bigger answer takes all."),
        aid="array",
    ),
    "digits": Operation(
        result=lambda tens, ones: 10 * tens + ones,
        is_sum=False,
        preset="tens",
        title=N_("Tens and ones"),
        sign="42",
        written="{one}{other}",
        plain_sign=",",
        lines=("number-{one}{other}",),
        lesson=N_("Your first card is the tens. The bigger number takes all."),
        aid="rods",
    ),
    "fraction": Operation(
        result=lambda one, other: WHOLE * min(one, other) // max(one, other),
        unit=WHOLE,
        is_sum=False,
        order="smaller-first",
        stacked=True,
        high_cards_help=False,
        preset="fractions",
        title=N_("Fractions"),
        sign="¾",
        written="{one}/{other}",
        plain_sign="/",
        in_words=N_("{one} over {other}"),
        lines=("fraction-{one}-{other}",),
        lesson=N_("The small card goes over the big one. The bigger fraction takes all."),
        aid="bars",
    ),
}


def has_sums(rules: Rules) -> bool:
    """Then each seat is asked its own sum. In any other game the question is "Who won?"."""
    return rules.compare in OPERATIONS and OPERATIONS[rules.compare].is_sum


def as_written(rules: Rules, cards: Sequence[Card]) -> Sequence[Card]:
    """A seat's turned cards, in the order in which they lie and are read."""
    if len(cards) < 2 or OPERATIONS[rules.compare].order == "as-turned":
        return cards
    return sorted(cards, key=value_of, reverse=OPERATIONS[rules.compare].order == "larger-first")


def written(rules: Rules, cards: Sequence[Card]) -> str:
    """7 × 8, 42 or 3/4. A lone card is just its number."""
    one, *others = map(value_of, as_written(rules, cards))
    return OPERATIONS[rules.compare].written.format(one=one, other=others[0]) if others else str(one)


def result_written(rules: Rules, cards: Sequence[Card]) -> str:
    """56, 42 or 3/4."""
    if len(cards) == 2 and has_sums(rules):
        return str(OPERATIONS[rules.compare].result(*map(value_of, cards)))
    return written(rules, cards)

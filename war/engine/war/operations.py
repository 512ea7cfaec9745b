"""The ways of comparing that make one result of two cards, each with all that sets it apart."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import add, mul
from typing import NamedTuple

from war.engine.cards import Card, value_of
from war.engine.rules import Compare
from war.words import N_

TAKEN_AWAY = "–"


class Mark(NamedTuple):
    """What to write on one pip of a card."""

    card: Card
    pip: int
    words: str
    is_total: bool = False


@dataclass(frozen=True, kw_only=True)
class Operation:
    result: Callable[[int, int], int]  # of the two cards' numbers
    preset: str  # the learning game that practises it
    title: str  # of that game
    sign: str
    plain_sign: str  # for the command line
    larger_first: bool = False  # as it is written
    in_words: str  # for a screen reader
    line: str  # the host's word for its sign
    lesson: str
    counting: Callable[[Card, Card], list[Mark]]  # how a child would work it out
    counts_in_jumps: bool = False


def count_every_pip(*cards: Card) -> list[Mark]:
    every_pip = [(card, pip) for card in cards for pip in range(value_of(card))]
    return [Mark(card, pip, str(number)) for number, (card, pip) in enumerate(every_pip, 1)]


def _count_what_is_left(larger: Card, smaller: Card) -> list[Mark]:
    pips = range(value_of(larger))
    taken = value_of(smaller)
    gone = [Mark(larger, pip, TAKEN_AWAY) for pip in pips[:taken]]
    left = [Mark(larger, pip, str(number)) for number, pip in enumerate(pips[taken:], 1)]
    return gone + left


def _count_in_jumps(first: Card, jump: Card) -> list[Mark]:
    return [Mark(first, pip, str(value_of(jump) * (pip + 1))) for pip in range(value_of(first))]


OPERATIONS: dict[Compare, Operation] = {  # from the easiest
    "sum": Operation(
        result=add,
        preset="add",
        title=N_("Add"),
        sign="+",
        plain_sign="+",
        in_words=N_("{one} plus {other}"),
        line="plus",
        lesson=N_("Add your two cards. The bigger total takes all."),
        counting=count_every_pip,
    ),
    "difference": Operation(
        result=lambda one, other: abs(one - other),
        preset="subtract",
        title=N_("Subtract"),
        sign="−",
        plain_sign="-",
        larger_first=True,
        in_words=N_("{one} minus {other}"),
        line="minus",
        lesson=N_("Take the small card from the big one. More left takes all."),
        counting=_count_what_is_left,
    ),
    "product": Operation(
        result=mul,
        preset="multiply",
        title=N_("Multiply"),
        sign="×",
        plain_sign="x",
        in_words=N_("{one} times {other}"),
        line="times",
        lesson=N_("Multiply your two cards. The bigger answer takes all."),
        counting=_count_in_jumps,
        counts_in_jumps=True,
    ),
}

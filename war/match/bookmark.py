"""What a match hands over to be stored."""

from typing import NamedTuple

from war.engine.war.facts import Fact


class Bookmark(NamedTuple):
    """What a stored game needs, beside the engine's history, to go on from the very same moment."""

    clock: float = 0
    since_step: float = 0
    asking: bool = False
    flips_by_hand: tuple[int, ...] = ()  # for each seat
    stars: tuple[int, ...] = ()  # likewise
    answered: tuple[int, ...] = ()  # the seats that have, about the latest flip
    missed: tuple[int, ...] = ()  # the wrong answers to the open question
    skipped: bool = False  # to the end, so that the computer played the rest for everybody


class FirstTry(NamedTuple):
    """At a question."""

    seat: int
    fact: Fact | None  # that it was about
    right: bool
    was_example: bool = False  # which the host worked through

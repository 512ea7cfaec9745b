"""How long a game may go on."""

from dataclasses import dataclass, replace

from war.engine.rules import Rules

CLOCK_SECONDS_A_FLIP = 2.5  # a child's pace, for reckoning how far a timed game gets


@dataclass(frozen=True)
class Length:
    flips: int | None = None
    minutes: int | None = None


TO_THE_END = Length()
LENGTHS = (Length(flips=50), Length(minutes=3), TO_THE_END)  # those that the screen offers


def length_of(rules: Rules) -> Length:
    return Length(rules.flips, rules.minutes)


def with_length(rules: Rules, length: Length) -> Rules:
    return replace(rules, flips=length.flips, minutes=length.minutes)


def flips_allowed(rules: Rules) -> int | None:
    """About how many flips the limits leave room for, if there is a limit.

    >>> flips_allowed(Rules(minutes=3))
    72
    """
    limits = []
    if rules.flips is not None:
        limits.append(rules.flips)
    if rules.minutes is not None:
        limits.append(round(rules.minutes * 60 / CLOCK_SECONDS_A_FLIP))
    return min(limits, default=None)

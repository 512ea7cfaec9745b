"""Numbers, lists and cards in English. The command line is not translated."""

from collections.abc import Iterable

from war.engine.cards import Card, name


def counted(number: int, noun: str) -> str:
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {noun}s"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *others, last = map(str, items)
    if not others:
        return last
    return f"{', '.join(others)} {conjunction} {last}"


def names(cards: Iterable[Card]) -> str:
    return " ".join(map(name, cards))


def duration(seconds: int) -> str:
    if seconds < 100:
        return counted(seconds, "second")
    minutes = round(seconds / 60)
    if minutes < 100:
        return counted(minutes, "minute")
    return f"{minutes / 60:,.1f} hours"


def flag(field: str) -> str:
    return "--" + field.replace("_", "-")

"""Reading decoded JSON as a dataclass, so that a bad value costs that value and no more.

All is driven by the fields' types and defaults, so a new field needs nothing here.
A field asks for more by `Annotated`, with `Respell`, `Repair` or `EXACT`.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    get_args,
    get_origin,
    get_type_hints,
)

import msgspec

from war.storage.disk.files import VERSION

EXACT = "read as War writes it, or not at all"

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NOTHINGS = ("", "null", "none", "off")


class Respell(NamedTuple):
    """Other ways of writing a value, turned into the usual one before it is read. Nothing is lost."""

    usual: Callable[[str], str]


class Repair(NamedTuple):
    """Brings a value that has been read within its limits. If that changes it, something was lost."""

    within_limits: Callable[[Any], Any]


class Reading[Value](NamedTuple):
    value: Value
    whole: bool  # false if anything was dropped or cut short
    format: int = VERSION  # that it was written in


def read[Value](document: object, kind: type[Value]) -> Reading[Value]:
    """Raises `ValueError` if no `kind` can be made of it."""
    reader = _Reader()
    value = reader.read(document, kind)
    return Reading(value, reader.whole)


def spelling(word: object) -> str:
    """The same for "Last card", "last_card" and "last-card"."""
    return "-".join(str(word).casefold().replace("_", " ").split())


def with_all_that_fit[Value](make: Callable[..., Value], values: dict[str, Any]) -> Value:
    """`make(**values)`, without those that it refuses. Of two that clash, the earlier stays."""
    kept: dict[str, Any] = {}
    made = make()
    for name in [*values, *values]:  # twice, because a value may need one that comes after it
        with suppress(ValueError):
            made = make(**kept | {name: values[name]})
            kept[name] = values[name]
    return made


class _Reader:
    """`usual` is what the value would be by default. It stands in for any part that is bad."""

    def __init__(self) -> None:
        self.whole = True

    def read(self, value: Any, kind: Any, usual: Any = MISSING) -> Any:
        if kind is type(value) and kind in (int, bool):  # most of a file, and there is nothing to convert
            return value
        origin = get_origin(kind)
        details = get_args(kind)
        if origin is Annotated:
            return self._annotated(value, kind, usual)
        if origin is UnionType:
            return self._one_of(value, details, usual)
        if origin is Literal:
            return _choice(value, details)
        if origin is tuple and details[-1] is Ellipsis:
            return self._rows(value, details[0], usual)
        if is_dataclass(kind):
            return self._record(value, kind, usual)
        return _plain(value, kind)

    def _annotated(self, value: Any, annotated: Any, usual: Any) -> Any:
        kind, note = get_args(annotated)
        if isinstance(note, Repair):
            found = self.read(value, kind, usual)
            repaired = note.within_limits(found)
            if repaired != found:
                self.whole = False
            return repaired
        if isinstance(note, Respell):
            return self.read(note.usual(_plain(value, str)), kind, usual)
        return _convert(value, annotated, strict=True)

    def _one_of(self, value: Any, kinds: tuple[Any, ...], usual: Any) -> Any:
        if value is None and NoneType in kinds:
            return None
        for kind in kinds:
            with suppress(ValueError):
                return self.read(value, kind, usual)
        raise ValueError("a value is of the wrong kind")

    def _rows(self, value: Any, kind: Any, usual: Any) -> tuple[Any, ...]:
        usual_rows = dict(enumerate(usual)) if isinstance(usual, tuple) else {}
        rows = []
        for number, row in enumerate(_convert(value, list)):
            try:
                rows.append(self.read(row, kind, usual_rows.get(number, MISSING)))
            except ValueError:
                self.whole = False
                if number in usual_rows:  # or the rows after it would each move up a seat
                    rows.append(usual_rows[number])
        return tuple(rows)

    def _record(self, value: Any, kind: Any, usual: Any) -> Any:
        written = {_field_spelling(name): entry for name, entry in _convert(value, dict).items()}
        needed: dict[str, Any] = {}
        optional: dict[str, Any] = {}
        for field, name in _spelt_fields(kind):
            default = getattr(usual, field.name, field.default)
            found = default
            if name in written:
                try:
                    found = self.read(written[name], _types(kind)[field.name], default)
                except ValueError:
                    self.whole = False
            if field.default is MISSING and field.default_factory is MISSING:
                if found is MISSING:
                    raise ValueError(f"its `{field.name}` is missing or wrong")
                needed[field.name] = found
            elif found is not MISSING:
                optional[field.name] = found
        try:
            return kind(**needed, **optional)
        except ValueError:
            self.whole = False
            return with_all_that_fit(lambda **some: kind(**needed, **some), optional)


_field_spelling = lru_cache(256)(spelling)  # the same few names, in every record


@cache
def _spelt_fields(record: type) -> tuple[tuple[Field[Any], str], ...]:
    return tuple((field, spelling(field.name)) for field in fields(record))


@cache
def _types(record: type) -> dict[str, Any]:
    return get_type_hints(record, include_extras=True)


def _choice(value: Any, choices: tuple[Any, ...]) -> Any:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, str) and value in choices:
        return value
    if not isinstance(value, list | dict):
        wanted = spelling(value)
        for choice in choices:
            if spelling(choice) == wanted:
                return choice
    raise ValueError("there is no such choice")


def _plain(value: Any, kind: Any) -> Any:
    if isinstance(value, str):
        value.encode()  # refuses half a character, which could not be written again
        if kind is bool:
            value = _TRUTHS.get(spelling(value), value)
        elif kind is NoneType and spelling(value) in _NOTHINGS:
            value = None
        elif kind is not str:
            value = value.strip()
    return _convert(value, kind)


def _convert(value: Any, kind: Any, *, strict: bool = False) -> Any:
    try:
        return msgspec.convert(value, kind, strict=strict)
    except msgspec.ValidationError as error:
        raise ValueError(error) from error

"""Cutting a line into runs, each of one font, script and direction, in the order that they stand."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from war.ui.lettering.system_fonts import font_with

JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # unseen, but part of Persian and Indian spelling
_WITHIN_A_NAME = " \N{HAIR SPACE}-'’."
_NUMBERS_AND_GAPS = re.compile(rf"(\d+(?:\.\d+)*|[{re.escape(_WITHIN_A_NAME)}])")


class Run(NamedTuple):
    text: str
    font: Path | None = None  # None for the game's own

    @property
    def script(self) -> str:
        return _script(self.text[0])

    @property
    def right_to_left(self) -> bool:
        return is_right_to_left(self.text[0])


def is_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")


def runs_of(line: str, own_font_has: Callable[[str], bool]) -> list[Run]:
    """From left to right. The line reads that way, whichever way a name in it does."""
    runs: list[Run] = []
    for stretch in _stretches(line, own_font_has):
        if all(map(own_font_has, stretch)):
            runs.append(Run(stretch))
        else:
            runs += _in_system_fonts(stretch)
    return _as_they_stand(runs)


def _script(letter: str) -> str:
    """Python knows no scripts, but a letter's name starts with its own: ARABIC LETTER BEH."""
    return unicodedata.name(letter, "").partition(" ")[0]


def _stretches(line: str, own_font_has: Callable[[str], bool]) -> Iterator[str]:
    def kind(cluster: str) -> tuple[str, bool] | None:
        return None if own_font_has(cluster[0]) else (_script(cluster[0]), is_right_to_left(cluster[0]))

    for _, clusters in groupby(_clusters(line), kind):
        yield "".join(clusters)


def _clusters(text: str) -> list[str]:
    """Each letter with its marks."""
    clusters: list[str] = []
    for letter in text:
        if clusters and (letter in JOINERS or unicodedata.category(letter).startswith("M")):
            clusters[-1] += letter
        else:
            clusters.append(letter)
    return clusters


def _in_system_fonts(stretch: str) -> list[Run]:
    """One font for it all if there is one, because letters join only within a font."""
    seen = [letter for letter in stretch if letter not in JOINERS]
    fonts = {font_with(letter) for letter in seen}
    if len(fonts) == 1:
        return [Run(stretch, fonts.pop())]
    if font := font_with("".join(seen)):
        return [Run(stretch, font)]
    return [Run("".join(letters), font) for font, letters in groupby(stretch, font_with)]


def _as_they_stand(runs: list[Run]) -> list[Run]:
    """The words and numbers of a right-to-left name change places."""
    if not any(run.right_to_left for run in runs):
        return runs
    standing: list[Run] = []
    for _, group in groupby(_cut_at_numbers_and_gaps(runs), _could_be_in_such_a_name):
        pieces = list(group)
        if any(piece.right_to_left for piece in pieces):
            seen = [place for place, piece in enumerate(pieces) if piece.text not in _WITHIN_A_NAME]
            name = slice(seen[0], seen[-1] + 1)
            pieces[name] = reversed(pieces[name])
        standing += pieces
    return standing


def _cut_at_numbers_and_gaps(runs: list[Run]) -> Iterator[Run]:
    for run in runs:
        if run.font:
            yield run
        else:
            yield from (Run(piece) for piece in _NUMBERS_AND_GAPS.split(run.text) if piece)


def _could_be_in_such_a_name(piece: Run) -> bool:
    return piece.right_to_left or _NUMBERS_AND_GAPS.fullmatch(piece.text) is not None

"""The keys for a name in Japanese: the chart of kana that hangs on a child's wall."""

import unicodedata

from pygame import FRect

from war.ui.geometry import columns, grid, rows

VOWELS = 5
# Each of these changes the kana before it. They fill gaps in the chart.
MARKS = {
    "゛": "\N{COMBINING KATAKANA-HIRAGANA VOICED SOUND MARK}",
    "゜": "\N{COMBINING KATAKANA-HIRAGANA SEMI-VOICED SOUND MARK}",
}
MARK_ICONS = {"゛": "dakuten", "゜": "handakuten"}
SMALL = "小"
MODIFIERS = (*MARKS, SMALL)

_TO_KATAKANA = {code: code + ord("ア") - ord("あ") for code in range(ord("ぁ"), ord("ゖ") + 1)}
_LARGE = "あいうえおつやゆよアイウエオツヤユヨ"
_SMALL = "ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_OTHER_SIZE = str.maketrans(_LARGE + _SMALL, _SMALL + _LARGE)


def is_chart(letters: str) -> bool:
    return letters.startswith("あ")


def katakana(letters: str) -> str:
    return letters.translate(_TO_KATAKANA)


def places(room: FRect, keys: int, gap: float, tallest: float) -> list[FRect]:
    """In columns from right to left, as it is printed; or in rows, if the room is upright."""
    lines = keys // VOWELS
    if room.h > room.w:
        return grid(room, VOWELS, lines, gap, tallest)
    right_to_left = reversed(columns(room, lines, gap))
    return [place for column in right_to_left for place in rows(column, VOWELS, gap, tallest)]


def modified(kana: str, key: str) -> str:
    """は and ゛ make ば, and a second ゛ makes は again. What cannot take the mark stays as it is."""
    if key == SMALL:
        return kana.translate(_OTHER_SIZE)
    plain = unicodedata.normalize("NFD", kana)[:1]
    marked = unicodedata.normalize("NFC", plain + MARKS[key])
    if marked == kana:
        return plain
    return marked if kana and len(marked) == 1 else kana

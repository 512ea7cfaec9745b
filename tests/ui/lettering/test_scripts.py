"""Letters that the game's own font lacks, in made-up fonts whose letters are blocks of known sizes."""

import unicodedata
from itertools import groupby

import pytest

from tests.support.fonts import KANA, squares, write_font
from war.ui.lettering import text
from war.ui.lettering.runs import runs_of
from war.ui.lettering.system_fonts import font_with
from war.ui.theme import INK

SIZE = 100  # pixels
LOW, MIDDLING, HIGH = (1000, 200), (1000, 400), (1000, 600)
CAPITAL = DIGIT = 7  # the height of Nunito's, in tenths of its size


def drawn(line, weight=text.BOLD):
    return text.lettering(text.font_size(SIZE), line, INK, weight)


def skyline(line):
    """The height of each letter from left to right, in tenths of the font's size."""
    image = drawn(line)
    heights = [image.subsurface(x, 0, 1, image.height).get_bounding_rect().h for x in range(image.width)]
    return [round(max(letter) / 10) for inked, letter in groupby(heights, bool) if inked]


def test_scripts_mix_in_one_line_and_stand_on_one_baseline(font_folder):
    write_font(font_folder / "greek.ttf", {"ξ": LOW})
    write_font(font_folder / "deep" / "down" / "korean.OTF", {"한": MIDDLING})
    assert skyline("ξH한ξ") == [2, CAPITAL, 4, 2]
    assert {drawn(line).get_bounding_rect().bottom for line in ("ξ", "H", "한")} <= {110, 111}
    assert drawn("ξH한ξ").width == pytest.approx(text.width_of("ξH한ξ") * SIZE, abs=25)


def test_a_letter_taller_than_its_font_says_keeps_to_the_baseline(font_folder):
    write_font(font_folder / "thai.ttf", {"ก": (1000, 1050)})
    assert drawn("ก").get_bounding_rect().bottom == 110


@pytest.mark.parametrize(
    ("line", "heights"),
    [
        ("אבג", [6, 4, 2]),
        ("אב ג", [6, 4, 2]),
        ("אב גの H", [6, 4, 2, 6, CAPITAL]),
        ("H אב-ג H", [CAPITAL, 6, 1, 4, 2, CAPITAL]),
        ("אב H גא", [4, 2, CAPITAL, 2, 6]),
        ("אב1", [DIGIT, 4, 2]),
        ("אב 1 H", [DIGIT, 4, 2, CAPITAL]),
        ("א1ב", [4, DIGIT, 2]),
        ("1 אב", [4, 2, DIGIT]),
        ("אב ٢", [6, 4, 2]),
        ("אב H 1", [4, 2, CAPITAL, DIGIT]),
    ],
)
def test_a_name_that_reads_from_the_right_does_so_within_the_line(font_folder, line, heights):
    write_font(font_folder / "hebrew.ttf", {"א": LOW, "ב": MIDDLING, "ג": HIGH, "の": HIGH, "٢": HIGH})
    assert skyline(line) == heights


@pytest.mark.parametrize(
    ("line", "pieces"),
    [("אב 12", ["12", " ", "אב"]), ("אב 2: 27", ["2", " ", "אב", ":", " ", "27"])],
    ids=["its digits", "the count after it"],
)
def test_a_number_itself_still_reads_from_the_left(font_folder, line, pieces):
    write_font(font_folder / "hebrew.ttf", squares("אב"))
    assert [run.text for run in runs_of(line, str.isascii)] == pieces


def test_arabic_letters_join_even_if_the_best_font_has_only_some_of_them(font_folder):
    forms = {
        unicodedata.lookup("ARABIC LETTER BEH INITIAL FORM"): MIDDLING,
        unicodedata.lookup("ARABIC LETTER PEH FINAL FORM"): HIGH,
    }
    write_font(font_folder / "NotoSans-Bold.ttf", {"ب": LOW})
    write_font(font_folder / "persian.ttf", {"ب": LOW, "پ": LOW, " ": (300, 0), **forms})
    assert skyline("بپ") == [6, 4]
    assert skyline("ب\N{ZERO WIDTH NON-JOINER}پ") == [2, 2]


def test_a_word_that_no_one_font_has_is_pieced_together(font_folder):
    write_font(font_folder / "one.ttf", {"山": LOW})
    write_font(font_folder / "other.ttf", {"崎": MIDDLING})
    assert skyline("山崎山") == [2, 4, 2]


@pytest.mark.parametrize(
    "best_first",
    [
        ["ヒラギノ丸ゴ ProN W4.ttc", "ヒラギノ角ゴシック W6.ttc", "Arial Unicode.ttf"],
        ["BIZ-UDGothicB.ttc", "YuGothB.ttc", "msgothic.ttc", "msyhbd.ttc", "mingliub.ttc"],
        ["MTLmr3m.ttf", "NotoSansCJK-Bold.ttc", "ipagp.ttf", "DroidSansFallbackFull.ttf", "AMincho.otf"],
    ],
    ids=["macOS", "Windows", "Linux"],
)
def test_a_rounded_font_comes_first_and_then_a_bold_one(font_folder, best_first):
    names = [unicodedata.normalize("NFD", name) for name in best_first]  # as macOS has them
    for rank, name in enumerate(names):
        write_font(font_folder / name, squares(KANA[: rank + 1]))
    assert [font_with(letter).name for letter in KANA[: len(names)]] == names


def test_a_plain_font_is_made_bold(font_folder):
    write_font(font_folder / "plain.ttf", {"ξ": HIGH}, style="Regular")
    write_font(font_folder / "bold.ttf", {"한": HIGH})
    assert drawn("ξ").get_bounding_rect().h >= drawn("한").get_bounding_rect().h + 3


def test_broken_fonts_and_those_that_only_draw_boxes_are_passed_over(font_folder):
    write_font(font_folder / "LastResort.otf", squares("ξ한"))
    write_font(font_folder / "good.ttf", squares("ξ"))
    (font_folder / "empty.ttf").touch()
    (font_folder / "cut-short.ttf").write_bytes((font_folder / "good.ttf").read_bytes()[:200])
    (font_folder / "folder.ttf").mkdir()
    assert text.drawable("Aξ한") == "Aξ"


def test_japanese_wraps_between_phrases_and_after_its_stops():
    lines, size = text.fit("はい、どうぞ。「あ、」と いう", 70, 500, 20, text.BOLD)
    assert lines == ("はい、", "どうぞ。", "「あ、」と", "いう")
    assert max(map(text.width_of, lines)) * size <= 70

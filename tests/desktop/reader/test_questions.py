"""The learning games, by ear."""

import pytest

from tests.support.playing import PAIR, SAM, SOLO, play_to, sit, start_afresh
from war.engine.options import PRESETS
from war.storage.family.profile import Profile
from war.storage.family.progress import Progress


def ask(reader, preset, players, *tops):
    sit(reader.driver, PRESETS[preset].rules, players, *tops)
    reader.heard(1.5)
    play_to(reader.driver, "ask")
    return reader.heard(1)


def answer(reader, name, seconds=3):
    reader.press(name)
    return reader.heard(seconds)


def test_who_won_is_asked_with_its_choices_and_a_right_answer_is_praised(reader):
    asked = ask(reader, "first", SOLO, "5H", "3S")
    assert asked == ["Fox: five. Bear: three. Who won? Choose: Fox, Bear, Same!"]
    assert reader.focused == "Table"  # and no answer, which Enter would give
    assert answer(reader, "Fox") == ["That’s right! A star!", "Fox has 9, and takes 2 more."]
    assert reader.focused == "Flip"
    assert "Fox: 1 star" in reader.names


def test_each_miss_is_told_once_and_the_second_gives_the_answer(reader):
    ask(reader, "first", SOLO, "2H", "3S")
    cards = "Fox: two. Bear: three. Who won?"
    assert answer(reader, "Fox", 8) == [f"Not quite. {cards} Choose: Bear, Same!"]
    for _ in range(2):  # the same words twice running
        assert answer(reader, "Fox") == [f"Not quite. {cards} The answer: Bear."]
    assert answer(reader, "Bear")[0] == "That’s right!"


def test_each_person_is_asked_their_own_sum(reader):
    *_, asked = ask(reader, "multiply", PAIR, "7H 8S", "3S 4D")
    question, choices = asked.removesuffix(".").split(" Choose: ")
    assert question == "Fox, what is seven times eight?"
    assert "56" in choices.split(", ") and set(choices.split(", ")) <= set(reader.names)
    _praise, asked = answer(reader, "56")
    assert asked.startswith("Bear, what is three times four? Choose: ")
    _praise, verdict = answer(reader, "12")
    assert verdict.startswith(
        "Fox: seven times eight is 56. Bear: three times four is 12. Fox has 18, and takes 4"
    )


@pytest.mark.parametrize(
    ("preset", "cards", "shown"),
    [
        ("tens", "Fox: 78. Bear: 98.", "Fox: tens 7, ones 8. Bear: tens 9, ones 8."),
        (
            "fractions",
            "Fox: seven over eight. Bear: eight over nine.",
            "Fox: 88% of a bar. Bear: 89% of a bar.",
        ),
    ],
)
def test_rods_and_bars_are_told_and_the_question_can_be_heard_again(reader, preset, cards, shown):
    asked = ask(reader, preset, SOLO, "7H 8S", "9S 8D")
    assert asked == [f"{cards} Who won? Choose: Fox, Bear, Same!"]
    assert answer(reader, "Hear the question again") == asked
    assert answer(reader, "Fox", 8) == [f"Not quite. {cards} Who won? {shown} Choose: Bear, Same!"]


def test_an_example_is_told_with_its_working_and_then_its_answer(reader):
    sit(reader.driver, PRESETS["add"].rules, SOLO, "7H 8S", "3S 4D", first_time=True)
    reader.heard(1.5)
    reader.press("Flip")
    example = "First, an example. Fox, what is seven plus eight? Count on: 8, 10, 15."
    assert reader.heard(10) == [example, "The answer: 15."]


def test_a_question_is_asked_again_after_a_pause(reader):
    (asked,) = ask(reader, "first", SOLO, "4H", "4S")
    reader.press("Pause", "Resume")
    assert reader.heard()[0].endswith(asked)
    assert answer(reader, "Same!") == ["That’s right! A star!", "WAR!"]


def test_each_figure_of_a_childs_progress_is_read_with_its_step_and_heading(reader):
    adding = Progress("add", 40, 10, 8, (True,) * 8 + (False,) * 2, ((6, 7), (6, 7)))
    start_afresh(reader.driver, Profile(SAM, learning=(adding,)))
    reader.driver.frame()
    reader.press("Grown-ups", "Learning", "Sam")
    figures = {reader.nodes[child].value for child in reader["Add"].children}
    assert {"Asked: 10", "Right first time: 80%", "Missed most: 6 + 7"} <= figures

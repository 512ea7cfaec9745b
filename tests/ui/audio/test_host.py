"""What the host says, and when it keeps quiet."""

from dataclasses import replace
from typing import get_args

import pygame
import pytest

from build_scripts.assets.voice.script import read_script
from tests.support.ear import Ear
from tests.support.playing import SOLO, answer, match_of, play_to, sit
from war.engine.games import GAMES
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.match.war.quiz import PRAISES
from war.scenes.play.result import Result
from war.storage.family.character import Animal
from war.table.games import GAME_PARTS

HELLO = "Hello! Tap the big yellow button to play."
HOW = "Tap your cards!"
PRAISE_WORDS = [read_script("en")[line] for line in PRAISES]


@pytest.fixture
def driver(launch):
    driver = launch(dt=0.1, size=(400, 400))
    driver.app._draw = lambda: None  # nothing here is about the picture, which is most of the cost
    return driver


@pytest.fixture
def ear(driver):
    return Ear(driver)


def veterans(driver):
    context = driver.app.context
    roster = context.store.roster
    context.keep_roster(replace(roster, players=tuple(replace(each, games=2) for each in roster.players)))


def flips(driver, ear, count):
    """What is said after each, at a child's pace."""
    said = []
    for _ in range(count):
        driver.press(pygame.K_SPACE)
        driver.wait(4.5)
        said.append(ear.heard())
    return said


def test_it_greets_makes_one_suggestion_and_then_keeps_quiet(driver, ear):
    driver.wait(9)
    assert ear.heard() == HELLO
    driver.wait(5)
    assert ear.heard() == "Tap the yellow button when you are ready."
    driver.click(f"player-{driver.app.context.settings.people[0].id}")
    driver.wait(25)
    assert ear.heard() == "Hello, Fox!"


def test_a_tile_is_named_at_once_but_not_twice_running(driver, ear):
    driver.wait(0.2)
    for tile in "length-minutes", "length-minutes", "length-end", "games", "drunkard", "done":
        driver.click(tile)
        driver.wait(1.5)
    assert ear.heard() == (
        f"{HELLO} - Play by the clock. Play to the very end. Pick a game! "
        "Russian War. A small deck, where the 6 beats the ace! -"
    )


def test_how_to_play_is_read_page_by_page_and_again_on_request(driver, ear):
    for control, seconds in ("help", 4), ("again", 4), ("next", 1), ("next", 4), ("next", 1), ("next", 4):
        driver.click(control)
        driver.wait(seconds)
    assert ear.heard() == (
        "The higher card takes both. The higher card takes both. "
        "The same? That's a war! Lay cards face down, then flip again. - "
        "Here are the cards, from low to high. Whoever has the most cards at the end wins. -"
    )


def test_every_game_tile_lesson_and_animal_has_its_line():
    kinds = ("hello", "turn", "takes", "wins")
    lines = {f"{kind}-{animal}" for animal in get_args(Animal) for kind in kinds}
    for game, declared in GAMES.items():
        lines |= {f"game-{key}" for key in (game, *declared.presets)}
        for preset in declared.presets.values():
            lines |= {lesson.caption.line for lesson in GAME_PARTS[game].lessons(preset.rules)}
    assert lines <= read_script("en").keys()


def test_a_newcomer_is_told_how_and_hears_the_first_flips_and_then_only_special_ones(driver, ear):
    sit(driver, Rules(), SOLO, "K 2 9 J 3 10 7 A", "5 8 4 6 Q 2 6 3")
    driver.wait(4)
    assert ear.heard() == HOW
    assert flips(driver, ear, 8) == [
        *("King. beats 5.", "8. beats 2.", "9. beats 4.", "Jack. beats 6.", "Queen. beats 3."),
        *("", "7. beats 6.", "Ace. beats 3."),
    ]


def test_an_old_hand_hears_wars_last_cards_and_the_winner(driver, ear):
    veterans(driver)
    sit(driver, Rules(), SOLO, "K 9 2 7 3 Q 10.", "5 9 4 7 6 4 2.")
    driver.wait(4)
    assert flips(driver, ear, 4) == [
        "",
        "It's a war!",
        "Another war!",
        "Fox takes them all! Last card, Bear!",
    ]
    driver.press(pygame.K_SPACE)
    driver.until(lambda: isinstance(driver.scene, Result))
    driver.wait(30)
    assert ear.heard() == "The Fox wins the game! There's a present for you. Tap the box!"


def test_a_child_who_stops_is_reminded_once_in_a_game(driver, ear):
    veterans(driver)
    sit(driver, Rules(), SOLO, "K 9 9", "5 9 4")
    driver.wait(25)
    assert ear.heard() == "Your turn, Fox!"
    for _ in range(2):
        driver.press(pygame.K_SPACE)
        driver.wait(15)
    assert ear.heard() == "It's a war!"


def test_a_quick_tap_is_not_held_up_and_nothing_is_said_of_cards_that_have_gone(driver, ear):
    sit(driver, Rules(), SOLO, "K 2", "5 8")
    play_to(driver, "rest")
    driver.press(pygame.K_SPACE)
    assert (match_of(driver).game.flips, ear.heard()) == (1, HOW)
    play_to(driver, "show", 0.1)
    driver.press(pygame.K_SPACE)
    driver.until(lambda: match_of(driver).game.flips == 2, 0.7)
    play_to(driver, "turn", 0)
    ear.heard()
    driver.wait(3)
    assert ear.heard() == "8. beats 2."


def test_it_says_the_cards_asks_counts_along_and_praises(driver, ear):
    veterans(driver)
    sit(driver, PRESETS["first"].rules, SOLO, "A 4", "3 2")
    driver.wait(2)
    assert flips(driver, ear, 1) == ["1. 3. Who won? Tap the bigger card."]
    answer(driver, right=False)
    driver.wait(6)
    assert ear.heard() == "Let's count. 1. 2. 3. Try again."
    answer(driver, right=False)
    driver.wait(2)
    answer(driver)
    driver.wait(4)
    assert ear.heard().removeprefix("It's this one! ") in PRAISE_WORDS
    assert flips(driver, ear, 1) == ["4. 2. Who won?"]
    driver.wait(20)
    answer(driver)
    driver.wait(4)
    assert ear.heard().removeprefix("Tap the bigger card. ") in PRAISE_WORDS


@pytest.mark.parametrize(
    ("step", "piles", "asked", "helped"),
    [
        ("add", ("2 A", "5 6"), "2. plus 1? Tap the answer.", "Let's count. 2. 3."),
        ("subtract", ("2 4", "5 6"), "4. take away 2? Tap the answer.", "Let's count. 4. take away 2? 2."),
        ("subtract", ("2 2", "5 6"), "2. take away 2? Tap the answer.", "Let's count. 2. take away 2? 0."),
        ("multiply", ("3 9", "5 6"), "3. times 9? Tap the answer.", "Let's count. 9. 18. 27."),
        ("courts", ("Q", "K"), "Queen. King. Who won? Tap the bigger card.", "Look at the ladder."),
        ("first", ("2", "2"), "2. 2. Who won? Tap the bigger card.", "Let's count. 1. 2."),
        ("add", ("7 8", "5 6"), "7. plus 8? Tap the answer.", "Let's count. 8. 10. 15."),
    ],
)
def test_each_kind_of_question_is_asked_and_explained(driver, ear, step, piles, asked, helped):
    veterans(driver)
    sit(driver, PRESETS[step].rules, SOLO, *piles)
    driver.wait(2)
    assert flips(driver, ear, 1) == [asked]
    answer(driver, right=False)
    driver.wait(6)
    assert ear.heard() == f"{helped} Try again."


@pytest.mark.parametrize("language", ["en", "es", "ja"])
@pytest.mark.parametrize(
    ("step", "pile", "counts"),
    [("numbers", "10", 10), ("multiply", "10 9", 6), ("multiply", "6 9", 6), ("subtract", "10 7", 3)],
)
def test_every_number_of_a_long_count_is_said_in_full(driver, ear, language, step, pile, counts):
    sit(driver, PRESETS[step].rules, SOLO, pile, "2 3")
    driver.app.context.host.speak_in(language)
    play_to(driver, "ask")
    driver.wait(8)
    ear.heard()
    driver.dt = 1 / 30
    answer(driver, right=False)
    driver.until(lambda: match_of(driver).beat.kind.name == "ask")
    assert len(ear.lines) == 1 + counts and "-" not in ear.lines


def test_ratscrew_has_its_own_lines(driver, ear):
    sit(driver, Rules(game="ratscrew"), ("human", "human"), "8 4 5", "2 6 4")
    driver.wait(6)
    for key in pygame.K_SPACE, pygame.K_f, pygame.K_g, pygame.K_SPACE, pygame.K_f, pygame.K_n:
        driver.press(key)
        driver.wait(1.5)
    assert ear.heard() == "Tap to play. Slap when two match! Oops, no match. Good slap!"


def test_a_language_with_no_voice_is_silent_and_has_no_switch(driver, ear):
    def switches():
        driver.click("grown-ups")
        driver.click("settings")
        rows = [row.key for row in driver.scene.rows()]
        driver.app.context.scenes.go()
        return rows

    assert "host" in switches()
    ear.heard()
    driver.app.context.change(language="de")
    assert "host" not in switches()
    driver.click("play")
    assert flips(driver, ear, 2) == ["", ""]


def test_the_languages_stay_on_show_as_the_switch_comes_and_goes(driver):
    driver.resize((800, 500))
    for control in "grown-ups", "settings", "language-de", "language-es", "language-en":
        driver.click(control)
    assert driver.app.context.language == "en"


def test_switched_off_it_stops_at_once(driver, ear):
    driver.wait(0.5)
    driver.app.context.change(host=False)
    driver.click("length-end")
    driver.wait(12)
    assert ear.heard() == f"{HELLO} -"


def test_a_family_whose_file_has_the_old_voice_off_hears_the_host(launch, folder):
    folder.mkdir()
    (folder / "settings.json").write_text('{"version": 2, "sound": true, "voice": false}')
    driver = launch()
    ear = Ear(driver)
    driver.wait(0.1)
    assert ear.heard() == HELLO
    assert not list(folder.glob("*kept*"))

"""The screens around the game."""

import pygame
import pytest

from tests.support.playing import SOLO, match_of, play_to, sit
from tests.support.sight import Sight
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.match.description import Mode
from war.scenes.home.menu import Menu
from war.scenes.home.new_game import NewGameQuestion
from war.scenes.play.table import Table
from war.table.games import GAME_PARTS
from war.ui.widgets import Label
from war.words import _


def clicks(driver, *controls):
    for control in controls:
        driver.click(control)


def words_on(driver):
    return [widget.words for widget in driver.scene.widgets if isinstance(widget, Label)]


def test_one_tap_or_one_key_starts_a_game(launch):
    for start in lambda driver: driver.click("play"), lambda driver: driver.press(pygame.K_RETURN):
        start(driver := launch())
        assert match_of(driver).game.setup.players == ("human", "normal")


def test_the_window_fits_the_desktop_even_if_it_was_left_larger(launch, monkeypatch, folder):
    from war.app import App

    monkeypatch.setattr("war.desktop.sdl.display_bounds", lambda: [pygame.Rect(0, 0, 1366, 768)])
    for left_at in None, (3000, 2000):
        app = App(folder)
        assert app.window.size[0] <= 1366
        assert app.window.size[1] <= 768 - 70
        app.context.change(window=left_at or (3000, 2000))
        app.close()


def test_a_game_well_under_way_is_not_lost_without_asking(launch):
    driver = launch(Setup(Rules(), SOLO, 1), 0.1)
    play_to(driver, "rest", when=lambda match: match.game.flips >= 5)
    game = match_of(driver).game
    clicks(driver, "pause", "home", "new", "new")  # a double click is no answer
    assert isinstance(driver.scene, NewGameQuestion)
    driver.wait(1)
    driver.click("continue")
    assert match_of(driver).game is game
    driver = launch(Setup(Rules(), SOLO, 2), 0.1)
    driver.wait(1)
    driver.click("new")
    assert match_of(driver).game.setup.deal == 2


def test_choices_on_the_menu_make_the_game(launch):
    driver = launch()
    clicks(driver, "grown-ups", "hard", "rules", "face_down-3", "jokers-two", "back", "back")
    clicks(driver, "length-end", "play")
    setup = match_of(driver).game.setup
    assert (setup.rules, setup.players) == (Rules(face_down=3, jokers="two"), ("human", "hard"))


def test_the_parent_is_told_when_the_level_makes_no_difference(launch):
    driver = launch()
    driver.click("grown-ups")
    assert GAME_PARTS["war"].levels_alike not in words_on(driver)
    clicks(driver, "back", "learn", "first", "back", "grown-ups")
    assert GAME_PARTS["war"].levels_alike in words_on(driver)


def test_a_rule_that_makes_no_sense_is_refused_with_the_reason(launch):
    driver = launch()
    clicks(driver, "grown-ups", "rules", "next", "compare-sum")
    assert driver.app.context.settings.rules == Rules(flips=50)
    assert "number deck" in driver.app.context.scenes.news[0]


def test_who_joins_a_war_appears_with_a_third_seat(launch):
    driver = launch()
    driver.click("grown-ups")
    for offered in False, True:
        driver.click("rules")
        assert ("war_joins" in [row.key for row in driver.scene.rows()]) == offered
        clicks(driver, "back", "seats", "add-computer", "back")


def test_the_family_picks_its_own_length(launch):
    driver = launch()
    clicks(driver, "grown-ups", "length", "digit-0", "done")
    assert "1 to 999" in driver.app.context.scenes.news[0]
    driver.type("1x2²345")
    driver.press(pygame.K_BACKSPACE)
    clicks(driver, "minutes", "done")
    assert driver.app.context.settings.rules == Rules(minutes=12)


@pytest.mark.parametrize(
    ("typed", "kept", "declined"),
    [
        ("Zoe\u0308 Ann", "Zoë Ann", False),
        ("Даша", "Даша", False),
        ("{0} %s {name", "{0} %s {name", False),
        ("A漢😀\0b", "Ab", True),
        ("  Maximilianus the Great and Terrible", "Maximilianus the Great and Terri", True),
    ],
)
def test_a_name_is_just_text(launch, typed, kept, declined):
    driver = launch(dt=0.25)
    clicks(driver, "family", "name-0")
    driver.type(typed)
    driver.press(pygame.K_RETURN)
    assert bool(driver.app.context.scenes.news) == declined
    sit(driver, Rules(), SOLO, "AS.", "2S.")
    driver.press(pygame.K_SPACE)
    driver.wait(7)
    assert f"{kept} wins!" in Sight(driver).words


def test_the_language_changes_at_once(launch):
    driver = launch()
    clicks(driver, "grown-ups", "settings", "language-de", "back", "back")
    assert driver.scene.controls["play"].label == _("Play") != "Play"


def test_arrows_move_the_focus_and_space_is_always_the_flip(launch):
    driver = launch()
    for key in pygame.K_RETURN, pygame.K_RIGHT, pygame.K_SPACE:
        driver.press(key)
    driver.wait(1)
    match = match_of(driver)
    assert (driver.scene.focus, match.mode, match.game.flips) == ("auto", Mode.BY_HAND, 1)
    driver.press(pygame.K_RETURN)
    assert match.mode is Mode.AUTO_FLIP


@pytest.mark.parametrize(
    "rules",
    [
        *(preset.rules for preset in PRESETS.values()),
        Rules(highest="two", jokers="each", face_down=2, short="lose"),
        Rules(deck=20, compare="difference", face_down=3),
        Rules(deck=20, underdog=True, face_down=3),
        Rules(game="ratscrew", slaps="all"),
        Rules(game="ratscrew", slaps="none"),
    ],
)
def test_how_to_play_shows_what_its_captions_say(launch, rules):
    driver = launch(dt=0.25, size=(400, 400))
    driver.app.context.change(rules=rules)
    driver.app.context.scenes.go()
    driver.click("help")
    shown = []
    while not isinstance(driver.scene, Menu | Table):
        if demonstration := driver.scene.demonstration:
            game = demonstration.match.game
            driver.until(lambda game=game: game.battles)
            shown.append((game.wars, game.counts()[0] > game.counts()[1], bool(game.outcome)))
        driver.click("next")
    if rules.game == "war":
        assert shown == [(0, True, False), (1, True, False), (0, True, True)]
    else:
        assert shown[-1] == (0, True, True)


def test_a_double_click_does_not_press_what_the_next_screen_puts_there(launch):
    driver = launch()
    at = driver.scene.controls["games"].rect.center
    for _click in range(2):
        driver.mouse(pygame.MOUSEBUTTONDOWN, at)
        driver.mouse(pygame.MOUSEBUTTONUP, at)
        driver.wait(0.15)
    assert any(control.rect.collidepoint(at) for control in driver.scene.controls.values())
    assert driver.app.context.settings.rules == Rules(flips=50)


def test_the_big_button_plays_the_game_just_picked_and_the_old_one_can_still_go_on(launch):
    driver = launch(Setup(Rules(), SOLO, 1), 0.1)
    play_to(driver, "show", 0)
    game = match_of(driver).game
    clicks(driver, "pause", "home", "learn", "first", "back", "continue")
    assert match_of(driver).game is game
    clicks(driver, "pause", "home", "games", "ratscrew", "done", "play")
    assert match_of(driver).game.rules.game == "ratscrew"


def test_an_answer_to_a_tap_does_not_wipe_out_waiting_news(launch):
    driver = launch()
    driver.app.context.store.notices.append("It cannot save.")
    clicks(driver, "grown-ups", "length", "digit-0", "done", "done")
    assert list(driver.app.context.scenes.news) == ["Choose a number from 1 to 999.", "It cannot save."]

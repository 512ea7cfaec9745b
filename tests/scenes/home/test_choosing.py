"""What the menus offer, and the game that they make."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from tests.support.playing import MUM, PAIR, SAM, SOLO, match_of, play_to, sit, start_afresh
from tests.support.sight import Sight
from tests.support.tour.screens import lose_twice
from war.engine.declarations import Option, Preset
from war.engine.games import GAMES
from war.engine.learning import LEARNING_GAMES
from war.engine.lengths import LENGTHS, length_of
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.scenes import wording
from war.scenes.play.result import Result
from war.storage.family import chosen_players, chosen_rules
from war.storage.family.character import COMPUTER, Character
from war.storage.family.chosen_players import next_setup
from war.storage.family.profile import Profile, Score
from war.storage.family.settings import FRESH_SETTINGS, HeadStart, LosingRun, Settings
from war.storage.store import Store
from war.ui.widgets import Button

QUICK = PRESETS["quick"].rules
HOUSE_RULES = Rules(face_down=2, jokers="two")
LOSING_PILES = "2S.", "5H."


@pytest.fixture
def driver(launch):
    return launch(dt=0.25, size=(400, 400))


def clicks(driver, controls):
    for control in controls.split():
        driver.click(control)


def choose(driver, **settings):
    driver.app.context.change(**settings)
    driver.app.context.scenes.go()


def setup_of(driver):
    return next_setup(driver.app.context.settings)


def ticked(driver):
    return {
        key for key, control in driver.scene.controls.items() if isinstance(control, Button) and control.on
    }


def write_settings(folder, **fields):
    folder.mkdir(exist_ok=True)
    (folder / "settings.json").write_text(json.dumps(fields))


def lose(driver):
    sit(driver, QUICK, SOLO, *LOSING_PILES)
    match_of(driver).skip_to_end()
    driver.until(lambda: isinstance(driver.scene, Result))
    driver.wait(2)


def test_a_fresh_install_plays_classic_for_50_flips(driver):
    assert ticked(driver) == {f"player-{driver.app.context.settings.people[0].id}", "classic", "length-flips"}
    driver.click("play")
    assert match_of(driver).game.rules == Rules(flips=50)


@pytest.mark.parametrize("fields", [{}, {"rules": {}}, {"rules": {"flips": None}}])
def test_a_stored_file_without_a_limit_still_plays_to_the_end(folder, fields):
    write_settings(folder, **fields)
    assert next_setup(Store(folder).settings).rules == Rules()


def test_the_first_screen_of_two_children_has_few_things_to_tap_and_every_seats_animal(driver):
    start_afresh(driver, Profile(SAM), Profile(MUM))
    for players in ("human", "easy"), PAIR, ("human", "human", "easy", "hard"):
        sit(driver, Rules(), players)
        play_to(driver, "show", 0)
        choose(driver, players=players, our_rules=(HOUSE_RULES,), head_start=HeadStart(COMPUTER, 1))
        assert {"new", "continue"} & set(driver.scene.controls)
        assert len(driver.scene.controls) <= 15 + players.count("human")  # each has a way to dress up
        heads = [seen.what for seen in Sight(driver).drawings("animals/") if "/head" in seen.what]
        driver.click("play")
        seated = driver.scene.renderer.look.avatars
        assert heads == [f"animals/{who.animal}/head{'-robot' if who.level else ''}" for who in seated]


def test_times_follow_the_length_and_a_limit_waits_for_a_game_that_it_suits(driver):
    for length, minutes in ("flips", 2), ("end", 13), ("minutes", 3):
        driver.click(f"length-{length}")
        assert driver.scene.controls["classic"].note == f"about {minutes} min"
    clicks(driver, "learn first back")
    assert setup_of(driver).rules == PRESETS["first"].rules
    assert not [key for key in driver.scene.controls if key.startswith("length-")]
    driver.click("classic")
    assert setup_of(driver).rules == Rules(minutes=3)


def test_the_familys_own_number_stays_on_the_menu(driver):
    choose(driver, rules=Rules(flips=20))
    clicks(driver, "length-end length-minutes length-flips")
    assert setup_of(driver).rules == Rules(flips=20)
    clicks(driver, "grown-ups length digit-5 digit-0 done back length-end length-flips")
    assert setup_of(driver).rules == Rules(flips=50)


def test_stored_house_rules_are_our_rules_and_only_editing_changes_them(launch, folder):
    write_settings(folder, rules={"face_down": 2, "jokers": "two"})
    driver = launch(dt=0.25, size=(400, 400))
    assert "our-rules" in ticked(driver)
    clicks(driver, "games quick ratscrew slaps-all war classic done")
    driver = launch(dt=0.25, size=(400, 400))
    driver.click("our-rules")
    assert setup_of(driver).rules == HOUSE_RULES
    clicks(driver, "games quick done grown-ups rules face_down-0 back back learn first back our-rules")
    assert setup_of(driver).rules == replace(HOUSE_RULES, face_down=0)


@pytest.mark.parametrize("way", ["", "games", "grown-ups", "grown-ups rules"])
def test_tapping_a_ticked_choice_changes_nothing(driver, way):
    choose(driver, rules=replace(QUICK, war_joins="tied", flips=50), players=("human", "hard"), level="easy")
    clicks(driver, way)
    driver.wait(1)  # for the window's own place to be noted
    before = driver.app.context.settings
    choices = {key for key in ticked(driver) if driver.scene.controls[key].role == "choice"}
    assert choices
    for key in choices:
        driver.click(key)
        assert driver.app.context.settings == before, key


def test_the_computer_keeps_the_level_chosen_under_family(driver):
    start_afresh(driver, Profile(SAM), Profile(MUM))
    for way in "family level-1 back", "family player-mum back player-sam":
        clicks(driver, way)
        assert setup_of(driver).players == ("human", "hard")


def test_a_rule_for_three_seats_is_no_house_rule_for_two_and_comes_back(driver):
    clicks(driver, "family add-computer back grown-ups rules")
    while "war_joins-tied" not in driver.scene.controls:
        driver.click("next")
    clicks(driver, "war_joins-tied back back")
    assert "our-rules" in ticked(driver)
    clicks(driver, "family remove-2 back")
    assert "classic" in ticked(driver) and "our-rules" not in driver.scene.controls
    assert wording.game_name(setup_of(driver).rules, 2) == "Classic"
    clicks(driver, "family add-computer back")
    assert setup_of(driver).rules.war_joins == "tied"


def test_hard_is_not_offered_where_it_plays_like_normal_and_comes_back(driver):
    clicks(driver, "grown-ups hard back learn first back grown-ups")
    assert "hard" not in driver.scene.controls and ticked(driver) == {"normal"}
    driver.click("seats")
    assert driver.scene.controls["level-1"].label == "Normal" and setup_of(driver).players == SOLO
    clicks(driver, "back back classic")
    assert setup_of(driver).players == ("human", "hard")


@pytest.mark.parametrize(
    ("players", "until"),
    [
        (PAIR, "last-left"),
        (("human", "easy", "easy"), "last-left"),
        (("human", "human", "easy"), "first-out"),
        (("human",) * 4, "first-out"),
    ],
)
def test_no_person_sits_and_watches_unless_the_family_says_so(players, until):
    settings = replace(FRESH_SETTINGS, players=players)
    assert next_setup(settings).rules.until == until
    settings = chosen_rules.edit_rule(settings, "until", "last-left")
    settings = chosen_rules.choose_game(settings, PRESETS["simple"].rules)
    assert next_setup(settings).rules.until == "last-left"
    assert not chosen_rules.our_rules(settings)


def test_against_easy_the_screen_sets_up_the_games_that_the_manual_measures():
    manual = (Path(__file__).parents[3] / "docs" / "levels.md").read_text(encoding="utf-8")
    measured = {}
    for key, length, even, head_start in re.findall(r"\| `(.+)` \| (.+) \| (.+%\**) \| (.+%\**) \|", manual):
        in_bold = head_start if "**" in head_start else even
        assert 65 <= float(in_bold.strip("*%")) <= 90
        measured[key, length] = 0 if "**" in head_start else None
    made = {}
    for key, preset in PRESETS.items():
        for length in LENGTHS:
            settings = chosen_players.choose_level(FRESH_SETTINGS, "easy")
            settings = chosen_rules.choose_length(chosen_rules.choose_game(settings, preset.rules), length)
            setup = next_setup(settings)
            played = length_of(setup.rules)
            if key == "fractions":  # nothing could make it easier
                assert (setup.players, setup.head_start) == (("human", "normal"), None)
                continue
            assert setup.players == ("human", "easy")
            assert setup.rules == replace(preset.rules, flips=played.flips, minutes=played.minutes)
            made[key, wording.length(played.flips, played.minutes)] = setup.head_start
    assert made == measured


def test_the_head_start_against_easy_is_in_plain_sight(driver):
    assert not Sight(driver).drawings("pictures/head-start")
    clicks(driver, "grown-ups easy back")
    sight = Sight(driver)
    assert sight.drawings("pictures/head-start") and "A head start for Fox!" in sight.words
    driver.click("play")
    assert match_of(driver).game.setup.head_start == 0


def test_a_parent_gives_any_seat_the_head_start_and_it_is_remembered(launch):
    driver = launch(dt=0.25, size=(400, 400))
    start_afresh(driver, Profile(SAM), Profile(MUM))
    clicks(driver, "grown-ups seats player-mum head-start-1")
    driver = launch(dt=0.25, size=(400, 400))
    for way, seat in (
        ("", 1),
        ("player-sam", None),
        ("family player-mum back games ratscrew done", None),
        ("classic", 1),
        ("family change-places back", 0),
        ("grown-ups seats head-start-0", None),
    ):
        clicks(driver, way)
        assert setup_of(driver).head_start == seat, way


def test_three_losses_running_bring_an_offer_and_play_again_keeps_it(driver):
    for offered in False, False, True:
        lose(driver)
        assert ("head-start" in driver.scene.controls) == offered
    driver.click("head-start")
    assert match_of(driver).game.setup.head_start == 0
    lose(driver)
    assert "head-start" not in driver.scene.controls
    driver.click("again")
    assert match_of(driver).game.setup.head_start == 0


@pytest.mark.parametrize("size", [(400, 250), (250, 400), (400, 400), (400, 300)])
def test_the_offer_puts_no_button_where_flip_was(driver, size):
    driver.app.window.minimum_size = (0, 0)
    driver.resize(size)
    lose_twice(driver)
    sit(driver, QUICK, SOLO)
    flip = driver.scene.controls["flip"].rect
    lose(driver)
    buttons = [driver.scene.controls[key].rect for key in ("again", "head-start", "home", "story")]
    assert flip.collidelist(buttons) == -1


@pytest.mark.parametrize(("won", "runs"), [(False, (LosingRun("sam", 3),)), (True, ())])
def test_a_win_or_a_draw_ends_a_run_of_losses(won, runs):
    away = LosingRun("mum", 1)
    settings = Settings(losses_running=(away, LosingRun("sam", 2)))
    scores = Score(Character("sam"), won), Score(Character(COMPUTER), won=True)
    assert chosen_players.count_losses(settings, scores).losses_running == (away, *runs)


@pytest.mark.parametrize(
    "fields",
    [
        {"own_length": {"flips": -1}},
        {"head_start": {"seat": 9}},
        {"head_start": {"seat": -1}},
        {"our_rules": [{"compare": "sum"}, 4]},
        {"losses_running": [-5, 7, 7, 7, 7]},
        {"version": 2, "head_start": {"player": "computer", "seat": 9}},
        {"version": 2, "cast": [{"id": "computer"}, {"id": "one"}, {"id": "one"}], "seat_animals": ["owl"]},
    ],
)
def test_no_edited_choice_breaks_the_menu(launch, folder, fields):
    write_settings(folder, **fields)
    driver = launch(dt=0.25, size=(400, 400))
    clicks(driver, "length-flips play")
    assert match_of(driver).game.rules == Rules(flips=50)


def test_a_new_preset_needs_only_its_declaration(driver, monkeypatch):
    monkeypatch.setitem(PRESETS, "wild", Preset("Wild", HOUSE_RULES, 300))
    clicks(driver, "games wild")
    assert set(PRESETS) - set(LEARNING_GAMES) <= set(driver.scene.controls)
    driver.click("done")
    sight = Sight(driver)
    assert "Wild" in sight.words and sight.drawings("pictures/plain")
    assert setup_of(driver).rules == replace(HOUSE_RULES, flips=50)


def test_a_new_option_needs_only_its_declaration(driver, monkeypatch):
    ratscrew = GAMES["ratscrew"]
    option = Option("underdog", "Twos bite", "A made-up rule.", {False: "Off", True: "On"})
    monkeypatch.setitem(GAMES, "ratscrew", ratscrew._replace(options=(*ratscrew.options, option)))
    clicks(driver, "games ratscrew done grown-ups rules underdog-True done back learn first back")
    clicks(driver, "games ratscrew done")
    assert "our-rules" in ticked(driver)
    clicks(driver, "play pause")
    assert "Twos bite" in Sight(driver).words

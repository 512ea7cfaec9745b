"""Brothers and sisters: each has their own game, and nobody is credited with another's."""

from dataclasses import replace

import pygame
import pytest

from tests.support.playing import MUM, PAIR, SAM, SOLO, clicks, match_of, play_by_hand, sit, start_afresh
from tests.support.sight import Sight
from tests.support.storage import QUICKLY, kill, play_a_flip, position, skip_to_the_result
from war.cli import main
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.scenes.play.result import Result
from war.scenes.players.name import NameScreen
from war.storage.family.bounds import MOST_GROUPS
from war.storage.family.character import ANIMALS, COMPUTER, Character
from war.storage.family.chosen_players import next_setup
from war.storage.family.parties import seat_people
from war.storage.family.profile import Profile, Standing
from war.storage.family.progress import Progress
from war.storage.family.settings import FRESH_SETTINGS, LosingRun


@pytest.fixture
def driver(launch):
    driver = launch(**QUICKLY)
    start_afresh(driver, Profile(SAM), Profile(MUM))
    return driver


def roster(driver):
    return driver.app.context.store.roster


def people(driver):
    return [who.id for who in driver.scene.playthrough.cast if who.id != COMPUTER]


def play_and_leave(driver, flips=2):
    """Return where the game was left."""
    driver.click("play")
    for _ in range(flips):
        play_a_flip(driver)
    game = match_of(driver).game
    driver.click("pause")
    left = position(game)
    driver.click("home")
    return left


def faces_on(driver, control):
    place = driver.scene.controls[control].rect
    return [seen.what for seen in Sight(driver).portraits if place.collidepoint(seen.rect.center)]


@pytest.mark.parametrize(
    ("taps", "playing"),
    [("play", ["sam"]), ("player-mum play", ["mum"]), ("family player-mum play", ["sam", "mum"])],
)
def test_how_few_taps_start_a_game(driver, launch, taps, playing):
    clicks(driver := launch(**QUICKLY), taps)
    assert people(driver) == playing


def test_a_third_child_is_kept_only_once_confirmed_and_is_asked_their_name_within_three_taps(driver):
    clicks(driver, "new-player owl pink back family new-player back back")
    assert len(roster(driver).players) == 2
    clicks(driver, "new-player owl keep")
    assert isinstance(driver.scene, NameScreen)
    driver.type("Ivy")
    clicks(driver, "done play")
    assert [who.name for who in driver.scene.renderer.look.avatars if not who.level] == ["Ivy"]
    assert match_of(driver).game.rules == Rules(flips=50)
    assert not roster(driver).removed


def test_drumming_on_the_plus_or_on_enter_makes_nobody(driver):
    plus = driver.scene.controls["new-player"].rect.center
    driver.scene.focus = "new-player"
    for _ in range(8):
        driver.press(pygame.K_RETURN)
    driver.press(pygame.K_ESCAPE)
    for _ in range(8):
        driver.mouse(pygame.MOUSEBUTTONDOWN, plus)
        driver.mouse(pygame.MOUSEBUTTONUP, plus)
        driver.wait(0.5)
    assert len(roster(driver).players) == 2


def test_a_childs_choices_come_with_them_and_the_familys_stay(driver, launch):
    clicks(driver, "player-mum games ratscrew done length-end grown-ups hard back")
    driver.app.context.change(pace="fast", ask=True, ladder=True, table="night")
    clicks(driver, "player-sam learn numbers back classic grown-ups seats head-start-0 done back")
    context = (driver := launch(**QUICKLY)).app.context
    assert next_setup(context.settings) == Setup(Rules(flips=50), SOLO, head_start=0)
    assert (context.settings.pace, context.settings.ask, context.settings.ladder) == ("normal", False, False)
    assert context.settings.table == "night"
    driver.click("learn")
    assert driver.scene.controls["numbers"].on
    clicks(driver, "back player-mum")
    assert next_setup(context.settings) == Setup(Rules(game="ratscrew"), ("human", "hard"))
    assert (context.settings.pace, context.settings.ask, context.settings.ladder) == ("fast", True, True)


def test_house_rules_are_the_familys_for_whoever_chose_them(driver):
    clicks(driver, "grown-ups rules face_down-2 back back player-mum our-rules")
    clicks(driver, "grown-ups rules jokers-two back back player-sam")
    assert next_setup(driver.app.context.settings).rules == Rules(face_down=2, jokers="two", flips=50)


@pytest.mark.parametrize("stop", [kill, lambda driver: None], ids=["killed", "quit"])
def test_each_child_and_the_pair_go_on_with_their_own_game(driver, launch, stop):
    ways = {"player-sam": ["sam"], "player-mum": ["mum"], "player-sam family player-mum back": ["sam", "mum"]}
    left = {}
    for way in ways:
        clicks(driver, way)
        assert driver.scene.controls["play"].label == "Play"
        left[way] = play_and_leave(driver)
    for way, playing in ways.items():
        stop(driver)
        clicks(driver := launch(**QUICKLY), way)
        assert driver.scene.controls["play"].label == "Continue"
        assert faces_on(driver, "play") == [roster(driver)[player].who.animal for player in playing]
        driver.click("play")
        assert (people(driver), position(match_of(driver).game)) == (playing, left[way])


def test_play_again_and_the_head_start_keep_whoever_just_played(driver, launch):
    play_and_leave(driver)
    driver.click("player-mum")
    driver = launch(**QUICKLY)
    driver.app.context.change(losses_running=(LosingRun("sam", 2),))
    driver.click("player-sam")
    for button in "head-start", "again":
        sit(driver, Rules(flips=1), SOLO, "2S", "AS")
        play_by_hand(driver)
        assert faces_on(driver, "again") == ["fox"]
        driver.click(button)
        assert people(driver) == ["sam"]
    assert (roster(driver)["sam"].games, roster(driver)["mum"].games) == (2, 0)


def test_the_command_line_deals_to_and_prints_whoever_played_last(driver, launch, capsys):
    play_and_leave(driver, flips=1)
    driver.click("player-mum")
    play_and_leave(driver, flips=3)
    driver.click("player-sam")
    kill(driver)
    main(["replay", "--saved", "--json"])
    assert '"flips": 3' in capsys.readouterr().out
    assert people(launch(Setup(Rules(), SOLO), **QUICKLY)) == ["mum"]


def test_only_looking_at_learn_chooses_nothing_and_the_path_is_the_childs_own(driver):
    start_afresh(driver, Profile(SAM), Profile(MUM, learning=(Progress("multiply", 40),)))
    for player, step in ("mum", "multiply"), ("sam", "first"):
        clicks(driver, f"player-{player} learn")
        assert driver.scene.controls[step].on
        driver.click("back")
        assert driver.app.context.settings.rules == Rules(flips=50)
    clicks(driver, "learn play")
    assert match_of(driver).game.rules == PRESETS["first"].rules


def test_a_waiting_present_shows_on_the_menu_and_is_one_tap_away(driver):
    assert not Sight(driver).drawings("brand/present")
    start_afresh(driver, Profile(SAM), Profile(MUM, presents_earned=1))
    (box,) = Sight(driver).drawings("brand/present")
    assert driver.scene.controls["player-mum"].rect.collidepoint(box.rect.center)
    clicks(driver, "player-mum dress-0")
    assert "present" in driver.scene.controls


def test_the_menus_rival_is_the_tables_changes_from_game_to_game_and_is_no_player(driver):
    met = []
    for _ in range(7):
        heads = [seen.what for seen in Sight(driver).drawings("animals/") if "/head" in seen.what]
        clicks(driver, "play")
        rival = driver.scene.renderer.look.avatars[1]
        assert heads[1] == f"animals/{rival.animal}/head-robot"
        assert rival.wearing
        met.append(rival.animal)
        skip_to_the_result(driver)
        driver.wait(2)
        driver.click("home")
    assert met == ["rabbit", "panda", "cat", "frog", "owl", "lion", "rabbit"]


def test_family_shows_the_rival_of_the_game_that_continue_brings_back(driver):
    driver.click("play")
    rival = driver.scene.renderer.look.avatars[1]
    play_a_flip(driver)
    clicks(driver, "pause home family")
    assert driver.scene.controls["play"].label == "Continue"
    assert rival.name in driver.scene.controls["rival-1"].spoken


def test_a_rival_that_the_family_chose_stays_until_a_player_takes_its_animal(driver):
    clicks(driver, "family rival-1 rival-1 back")
    for _ in range(2):
        driver.click("play")
        assert driver.scene.renderer.look.avatars[1].animal == "panda"
        clicks(driver, "pause home")
    clicks(driver, "player-mum dress-0 looks panda done player-sam play")
    assert driver.scene.renderer.look.avatars[1].animal not in ("fox", "panda")


def test_family_seats_whoever_is_tapped_up_to_four_and_a_name_is_edited_there(driver):
    others = [Profile(Character(animal, animal)) for animal in ANIMALS[2:5]]
    start_afresh(driver, Profile(SAM), Profile(MUM), *others)
    clicks(driver, "family player-cat player-mum player-rabbit player-panda")
    assert driver.app.context.scenes.news[0] == "The table has room for four."
    assert len(driver.scene.controls) <= 17
    clicks(driver, "player-rabbit add-computer name-2")
    driver.type("Tom")
    clicks(driver, "done play")
    assert [who.name for who in driver.scene.renderer.look.avatars] == ["Sam", "Mum", "Tom", "Frog"]


def test_the_choices_of_groups_are_bounded_and_those_of_a_child_never_go():
    family = [Character(str(number)) for number in range(12)]
    settings = replace(seat_people(FRESH_SETTINGS, family[:1]), pace="slow")
    for number, one in enumerate(family):
        for other in family[number + 1 :]:
            settings = replace(seat_people(settings, [one, other]), games_finished=1)
    assert sum(len(choices.party) > 1 for choices in settings.away) == MOST_GROUPS
    assert seat_people(settings, family[:1]).pace == "slow"


@pytest.mark.parametrize(("slaps", "wins"), [("standard", 0), ("none", 1)])
def test_a_skipped_game_of_skill_counts_as_played_and_for_nobody(driver, slaps, wins):
    sit(driver, Rules(game="ratscrew", slaps=slaps), PAIR, deal=3)
    skip_to_the_result(driver)
    driver.wait(2)
    sam, mum = roster(driver).players
    assert (sam.games, mum.games, sam.wins + mum.wins) == (1, 1, wins)
    assert sam.standings == (Standing("mum", sam.wins, mum.wins),)
    assert ("No winner this time" in Sight(driver).words) == (not wins)


@pytest.mark.parametrize(
    ("limit", "by_hand", "ending", "presents"),
    [(3, 3, "", 1), (50, 2, "flag", 0), (50, 12, "flag", 1)],
)
def test_a_present_takes_15_flips_by_hand_or_all_of_a_whole_game(driver, limit, by_hand, ending, presents):
    sit(driver, Rules(flips=limit, face_down=0), SOLO, deal=5)
    while match_of(driver).game.flips < by_hand:
        play_a_flip(driver)
    if ending:
        driver.click("pause")
        driver.hold(ending)
    play_by_hand(driver)
    assert isinstance(driver.scene, Result)
    assert roster(driver)["sam"].presents_earned == presents

"""Picking, making, changing and deleting players, and their scores."""

from dataclasses import replace

import pytest

from tests.support.playing import MUM, PAIR, SAM, SOLO, clicks, play_by_hand, sit, start_afresh
from tests.support.sight import SEAT_COLOURS, Sight
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.storage.family.character import COMPUTER, Character
from war.storage.family.chosen_players import next_setup
from war.storage.family.profile import Profile, Standing
from war.storage.family.roster import MOST_MADE, Roster
from war.storage.family.seating import as_seen

QUICKLY = {"dt": 0.25, "size": (400, 400)}


@pytest.fixture
def driver(launch):
    driver = launch(**QUICKLY)
    start_afresh(driver, Profile(SAM, 5, 3, 8), Profile(MUM))
    return driver


def roster(driver):
    return driver.app.context.store.roster


def at_the_table(driver):
    return [(avatar.name, avatar.colours) for avatar in driver.scene.renderer.look.avatars]


@pytest.mark.parametrize("players", [SOLO, ("human",) * 4])
def test_a_fresh_install_has_the_seats_own_colours(launch, players):
    driver = launch(Setup(Rules(), players), **QUICKLY)
    usual = list(zip(("Fox", "Bear", "Rabbit", "Panda"), SEAT_COLOURS, strict=True))
    assert at_the_table(driver) == usual[: len(players)]


def test_two_change_places_and_are_remembered_with_their_head_start(driver, launch):
    clicks(driver, "grown-ups seats player-mum head-start-1 change-places")
    driver = launch(**QUICKLY)
    assert next_setup(driver.app.context.settings).head_start == 0
    driver.click("play")
    assert at_the_table(driver) == [("Mum", SEAT_COLOURS[1]), ("Sam", SEAT_COLOURS[0])]


def test_the_computer_gives_way_first_and_then_the_later_seat():
    twin = replace(SAM, id="twin")
    seen = as_seen([Character(COMPUTER, "fox", "red"), SAM, twin, MUM], Roster())
    assert [(who.animal, who.colour) for who in seen] == [
        ("rabbit", "purple"),
        ("fox", "red"),
        ("panda", "green"),
        ("bear", "blue"),
    ]


def test_twelve_can_be_made_and_no_two_start_alike(driver):
    clicks(driver, "family")
    while "new-player" in driver.scene.controls:
        clicks(driver, "new-player keep done")
    assert len({(each.who.animal, each.who.colour) for each in roster(driver).players}) == MOST_MADE


@pytest.mark.parametrize(
    ("language", "name"),
    [("en", "Jo-Ann"), ("ru", "Алёна"), ("fr", "Éloïse"), ("de", "Jörß"), ("es", "Iñés")],
)
def test_a_name_is_entered_by_touch_and_keeps_everything(driver, language, name):
    driver.app.context.change(language=language)
    clicks(driver, "dress-0 looks owl pink name rub-out rub-out rub-out")
    for letter in name.lower():
        driver.click(f"letter-{letter}")
    assert roster(driver)["sam"] == Profile(Character("sam", "owl", "pink", name), 5, 3, 8)


def test_tapping_the_name_over_a_page_edits_it(driver):
    clicks(driver, "dress-0 rename letter-i done")
    assert roster(driver)["sam"].who.name == "Sami"


def test_deleting_takes_the_grown_ups_door_and_a_hold_and_lasts(driver, launch):
    sit(driver, Rules(flips=1), SOLO, "AS", "2S")
    clicks(driver, "pause home dress-0 scores")
    assert "clear" not in driver.scene.controls
    driver.click("looks")
    assert "delete" not in driver.scene.controls
    clicks(driver, "back grown-ups players player-sam looks delete")
    assert "sam" in roster(driver)
    driver.hold("delete")
    driver = launch(**QUICKLY)  # the stored game still names them
    assert [each.who for each in roster(driver).players] == [MUM] == [driver.app.context.settings.cast[0]]


def test_the_scores_show_how_a_player_stands_against_each_rival(driver):
    for players, piles in (PAIR, ("AS", "2S")), (SOLO, ("2S", "AS")), (PAIR, ("AS", "2S")):
        sit(driver, Rules(flips=1), players, *piles)
        play_by_hand(driver)
    assert roster(driver)["sam"].standings == (Standing("mum", 2, 0), Standing(COMPUTER, 0, 1))
    assert roster(driver)["mum"].standings == (Standing("sam", 0, 2),)
    clicks(driver, "home dress-0 scores")
    assert {"8", "5", "Mum", "Computer"} <= set(Sight(driver).words)

"""Ratscrew through real events."""

import pygame
import pytest

from tests.support.playing import PAIR, match_of, play_to, shown, sit
from war.engine.ratscrew.reflexes import REFLEXES
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.starting import new_game
from war.match.description import Action
from war.scenes.play.result import Result
from war.table.keys import FLIP_KEYS

RATSCREW = Rules(game="ratscrew")
TINY = (400, 400)


def after_cards(driver, flips):
    match = match_of(driver)
    while match.game.flips < flips:
        if match.resting and match.game.turn in match.people:
            driver.press(FLIP_KEYS[match.game.turn])
        else:
            driver.frame()
    return match.game


@pytest.mark.parametrize(
    ("slaps", "players", "way"),
    [("none", PAIR, "auto"), ("none", ("human", "easy"), "fast"), ("all", ("easy", "hard", "normal"), None)],
)
def test_a_whole_game_ends_as_the_engine_says(launch, slaps, players, way):
    setup = Setup(Rules(game="ratscrew", slaps=slaps, flips=120), players, 4)
    driver, alone = launch(setup, 0.25, TINY), new_game(setup)
    game = match_of(driver).game
    if way:
        driver.click(way)
    driver.until(lambda: isinstance(driver.scene, Result), 900)
    assert (game.outcome, game.piles, game.history()) == (alone.finish(), alone.piles, alone.history())


@pytest.mark.parametrize("first", [0, 1])
def test_the_first_slap_in_a_frame_wins_and_the_late_one_costs_nothing(launch, first):
    driver = launch(size=TINY)
    sit(driver, RATSCREW, PAIR, "7S", "7H")
    game = after_cards(driver, 2)
    for seat in first, 1 - first:
        driver.finger(pygame.FINGERDOWN, seat, driver.scene.controls[f"slap-{seat}"].rect.center)
    driver.frame()
    assert (game.counts()[first], game.counts()[1 - first]) == (27, 25)


def test_a_lone_player_slaps_by_tapping_the_centre_and_mashing_costs_one_card(launch):
    driver = launch(size=TINY)
    sit(driver, RATSCREW, ("human", "easy"), "7S", "9H")
    game = after_cards(driver, 1)
    for _ in range(50):  # Easy plays its card meanwhile, on time
        driver.click("centre")
        assert len(game.forfeits) <= game.flips
    assert (game.flips, len(game.forfeits)) == (2, 2)


def test_the_last_card_of_a_failed_challenge_can_still_be_slapped(launch):
    driver = launch(size=TINY)
    sit(driver, RATSCREW, PAIR, "QS", "4H 4D")
    game = after_cards(driver, 3)
    driver.wait(1.2)
    assert game.owed
    driver.press(pygame.K_g)
    assert game.counts() == (25, 27)


def test_tapping_never_delays_the_computers_slap(launch):
    def frames_to_the_slap(tapping):
        driver = launch(size=TINY)
        sit(driver, RATSCREW, ("human", "normal"), "7S", "7H", deal=5)
        game, frames = after_cards(driver, 2), 0
        while not game.battles:
            driver.press(pygame.K_SPACE) if tapping else driver.frame()
            frames += 1
            assert frames < 100
        assert (game.last_move.seat, game.last_move.pattern) == (1, "double")
        return frames

    assert frames_to_the_slap(tapping=True) == frames_to_the_slap(tapping=False)


def test_a_slap_meant_for_the_last_game_does_not_land_in_the_new_one(launch):
    driver = launch(size=TINY)
    sit(driver, RATSCREW, ("human", "hard"), "7S", "7H", deal=5)
    after_cards(driver, 2)
    assert match_of(driver).coming_slap
    sit(driver, RATSCREW, ("human", "hard"), deal=2)
    driver.press(pygame.K_n)
    driver.wait(5)
    assert match_of(driver).game.steps == 0


def test_a_forfeit_is_never_part_of_a_pattern(launch):
    driver = launch(size=TINY)
    sit(driver, RATSCREW, PAIR, "7S", "7H 9D")
    game = after_cards(driver, 1)
    driver.press(pygame.K_g)  # the other 7 goes under the first
    driver.press(pygame.K_n)
    assert (game.battles, len(game.forfeits)) == (0, 2)


def test_a_child_who_needs_a_second_and_a_half_beats_easy(launch):
    assert REFLEXES["easy"].quickest > 1.5
    driver, wins = launch(dt=0.25, size=TINY), 0
    for deal in range(6):
        sit(driver, Rules(game="ratscrew", flips=150), ("human", "easy"), deal=deal)
        match = match_of(driver)
        match.do(Action("auto"))
        while not match.game.outcome:  # the match alone: drawing six games would be slow
            if match.game.pattern and match.since_step >= 1.4:
                match.do(Action("slap", 0))
            match.update(0.1)
        wins += match.game.outcome.winners == (0,)
    assert wins >= 5


def test_reaching_for_a_centre_that_is_already_yours_is_no_wrong_slap(launch):
    driver = launch(size=TINY)
    sit(driver, RATSCREW, ("human", "easy"), "JS", "5H")
    game = after_cards(driver, 2)
    driver.click("centre")
    driver.until(lambda: game.battles)
    assert (game.counts(), game.history().choices) == ((27, 25), ())


def test_a_minimised_game_comes_back_paused(launch):
    driver = launch(size=TINY)
    sit(driver, RATSCREW, ("human", "hard"), "7S", "7H", deal=5)
    game = after_cards(driver, 2)
    for event in pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN, pygame.WINDOWRESTORED:
        driver.post(event)
        driver.wait(3)
    assert game.battles == 0
    driver.click("resume")
    driver.until(lambda: game.battles, 2)


@pytest.mark.parametrize("gap", [0.05, 0.1, 0.2, 0.3])
def test_no_play_is_dropped_when_two_fast_players_alternate(launch, gap):
    driver = launch(dt=1 / 60, size=TINY)
    sit(driver, RATSCREW, PAIR, "2S 4S 6S 8S", "3H 5H 7H 9H")
    play_to(driver, "rest")
    plays = 8 if gap >= 0.2 else 3  # any faster, and each seat's one kept tap is used up
    for play in range(plays):
        driver.press(FLIP_KEYS[play % 2])
        driver.wait(gap)
    driver.wait(1)
    assert match_of(driver).game.flips == plays


def test_a_tap_out_of_turn_is_not_kept(launch):
    driver = launch(size=TINY)
    sit(driver, RATSCREW, PAIR, "2S 4S", "3H 5H")
    play_to(driver, "rest")
    driver.press(pygame.K_f)
    driver.wait(0.5)
    driver.press(pygame.K_SPACE)
    driver.wait(2)
    assert match_of(driver).game.flips == 1


def test_a_computer_does_not_slap_while_the_window_is_out_of_use(launch):
    driver = launch(size=TINY)
    sit(driver, RATSCREW, ("human", "hard"), "7S", "7H", deal=5)
    game = after_cards(driver, 2)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait(4)
    assert game.battles == 0
    driver.post(pygame.WINDOWFOCUSGAINED)
    driver.until(lambda: game.battles, 3)


@pytest.mark.parametrize(("late_by", "forfeits"), [(0.1, 0), (0.5, 1)])
def test_a_slap_just_as_its_pattern_is_covered_costs_nothing(launch, late_by, forfeits):
    sit(driver := launch(size=TINY), RATSCREW, PAIR, "7S 4S", "7H")
    game = after_cards(driver, 3)
    driver.wait(late_by)
    driver.press(pygame.K_g)
    assert len(game.forfeits) == forfeits


def test_a_seat_whose_last_card_may_still_win_is_not_called_out_after_continue(launch):
    sit(driver := launch(size=TINY), Rules(game="ratscrew", slaps="none"), PAIR, "AS.", "2H 3H 4H 5H 6H.")
    after_cards(driver, 2)
    driver = launch(size=TINY)
    driver.click("play")
    assert driver.scene.renderer.shown.seats[0].status == ""


def test_a_tap_on_the_empty_centre_leads_a_card(launch):
    sit(driver := launch(size=TINY), RATSCREW, ("human", "easy"))
    play_to(driver, "rest")
    driver.click("centre")
    assert match_of(driver).game.flips == 1


def panels(driver, flips):
    """What the panel says from the moment that this card is played, each with its beat."""
    after_cards(driver, flips - 1)
    play_to(driver, "rest")
    driver.wait(0.8)  # or the card would be snapped down
    after_cards(driver, flips)
    said = {}
    while match_of(driver).game.flips == flips and shown(driver).beat.name != "sweep":
        turn = shown(driver).detail.turn
        said[shown(driver).beat.name] = turn and turn.words
        if shown(driver).seats[0].awaited or shown(driver).seats[1].awaited:
            break
        driver.frame()
    return said


@pytest.mark.parametrize(
    ("piles", "flips", "said"),
    [
        (
            ("JS", "9H"),
            2,
            {"play": "1 chance left", "rest": "Fox takes the cards", "take": "Fox takes the cards"},
        ),
        (("QS", "9H 9D"), 3, {"play": "1 chance left", "rest": None, "take": "Fox takes the cards"}),
        (("5S", "KH"), 2, {"play": "Bear to play", "rest": "3 chances left"}),
    ],
)
def test_the_panel_runs_ahead_of_neither_a_turning_card_nor_a_slap(launch, piles, flips, said):
    sit(driver := launch(dt=0.1, size=TINY), RATSCREW, PAIR, *piles)
    assert panels(driver, flips) == said

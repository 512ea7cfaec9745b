"""The child sets the pace: by tapping, dragging or flicking, fast or slowly."""

from math import dist

import pygame
import pytest

from tests.support.playing import FOUR, PAIR, SOLO, match_of, play_to, shown, sit
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.ui.theme import GOLD

SMALL = (480, 300)
NO_WARS = "AS KS QS JS 10S 9S AH KH QH JH", "2S 3S 4S 5S 6S 7S 2H 3H 4H 5H"


def piles(driver):
    return [place.home.pile.center for place in driver.scene.renderer.layout.places]


def seconds_face_up(driver, flips, act=lambda: None):
    """For how long each of the next flips lay face up."""
    seconds = {}
    while match_of(driver).game.flips <= flips:
        act()
        driver.frame()
        now = shown(driver)
        if now.winner is not None:
            seconds[now.battle] = seconds.get(now.battle, 0) + driver.dt
    return list(seconds.values())


def test_brisk_taps_are_all_flips(launch):
    sit(driver := launch(size=SMALL), Rules(), SOLO, *NO_WARS)
    for _ in range(10):  # the first of them during the deal
        driver.click("flip")
        driver.wait(1)
    driver.wait(3)
    assert match_of(driver).game.flips == 10


def test_mashing_hides_nothing_and_does_not_run_on(launch):
    driver = launch(Setup(Rules(), SOLO, 1), size=SMALL)
    match, seen = match_of(driver), {}
    while match.game.wars < 2 or match.beat.kind.name != "show":
        driver.press(pygame.K_SPACE)
        moment = match.beat.kind.name, match.game.steps
        seen[moment] = seen.get(moment, 0) + driver.dt
    flips = match.game.flips
    driver.wait(8)
    assert match.game.flips <= flips + 1
    del seen[moment]
    least = {"show": 0.45, "war": 0.7, "decide": 0.55}
    verdicts = {step: seconds >= least[beat] for (beat, step), seconds in seen.items() if beat in least}
    assert verdicts == dict.fromkeys(range(1, flips), True)


def test_auto_flip_leaves_time_to_compare_and_slow_is_slower_than_fast(launch):
    driver, seconds = launch(dt=0.05, size=SMALL), {}
    for pace in "slow", "normal", "fast":
        sit(driver, Rules(), SOLO, *NO_WARS, pace=pace)
        driver.click("auto")
        seconds[pace] = min(seconds_face_up(driver, 2))
    assert seconds["slow"] > seconds["normal"] * 1.2 > seconds["fast"] * 1.5
    assert 2.8 <= seconds["normal"] <= 3.5


def test_the_top_card_follows_a_drag_and_is_played_from_where_it_is_dropped(launch):
    sit(driver := launch(size=SMALL), Rules(), SOLO, *NO_WARS)
    play_to(driver, "rest")
    cards, (x, y) = driver.scene.renderer.cards, piles(driver)[0]
    driver.mouse(pygame.MOUSEBUTTONDOWN, (x, y))
    driver.frame()
    assert cards.held[0].pose.value.lift > 0
    driver.mouse(pygame.MOUSEMOTION, (x + 120, y - 200))
    driver.wait(1)
    held = cards.held[0].pose.value
    assert dist(held[:2], (x + 120, y - 200)) < 10
    assert match_of(driver).game.flips == 0
    driver.mouse(pygame.MOUSEBUTTONUP, (x + 120, y - 200))
    driver.frame()
    (played,) = (sprite for sprite in cards.lying.values() if sprite.seat == 0)
    assert (match_of(driver).game.flips, cards.held) == (1, {})
    assert dist(played.pose.value[:2], held[:2]) < 10


def test_a_card_that_is_dragged_over_a_button_covers_it(launch):
    sit(driver := launch(size=SMALL), Rules(), SOLO, *NO_WARS)
    play_to(driver, "rest")
    flip = driver.scene.controls["flip"].rect
    spot = (
        round((flip.centerx - 20) * driver.app.canvas.scale),
        round((flip.y + 10) * driver.app.canvas.scale),
    )
    before = driver.app.window.get_surface().get_at(spot)
    driver.mouse(pygame.MOUSEBUTTONDOWN, piles(driver)[0])
    driver.frame()
    driver.mouse(pygame.MOUSEMOTION, flip.center)
    driver.wait(1)
    assert before == pygame.Color(GOLD) != driver.app.window.get_surface().get_at(spot)


def test_won_cards_keep_their_order_as_they_are_swept(launch):
    sit(driver := launch(size=SMALL), Rules(), SOLO, "9S 2S KS", "9H 3H 5H")
    play_to(driver, "loot")
    cards = driver.scene.renderer.cards
    back_to_front = list(cards.lying)
    play_to(driver, "lay", 0)
    assert [sprite.card for sprite in cards.leaving] == back_to_front


@pytest.mark.parametrize("piles", [NO_WARS, ("9S 2S 3S 4S KS 5S", "9H 2H 3H 4H 5H 6H")])
def test_the_won_cards_are_most_of_the_way_home_before_the_new_ones_cross_the_table(launch, piles):
    sit(driver := launch(size=SMALL), Rules(face_down=3), SOLO, *piles)
    play_to(driver, "rest", when=lambda match: match.beat.winner is not None)
    cards = driver.scene.renderer.cards
    driver.click("flip")
    assert cards.leaving
    new = next(iter(cards.lying.values()))
    start = new.pose.value
    driver.until(lambda: dist(new.pose.value[:2], start[:2]) > 20)
    assert all(sprite.pose.progress > 0.6 for sprite in cards.leaving)


def test_a_card_dropped_in_a_war_stays_over_the_piles(launch):
    sit(driver := launch(size=SMALL, dt=1 / 60), Rules(), SOLO, "9S", "9H")
    play_to(driver, "rest", when=lambda match: match.game.tied)
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        driver.wait(0.3)
        driver.mouse(kind, piles(driver)[0])
    driver.frame()
    assert shown(driver).beat.name == "down"
    assert [sprite.seat for sprite in driver.scene.renderer.cards.under_the_piles()] == [1]


def test_a_card_that_waits_to_be_played_does_not_hide_its_piles_count(launch):
    sit(driver := launch(size=SMALL), Rules(), SOLO, *NO_WARS)
    play_to(driver, "rest", when=lambda match: match.game.flips == 1)
    driver.click("flip")
    driver.wait(0.1)
    place = driver.scene.renderer.layout.places[1]
    pile = pygame.Rect([side * driver.app.canvas.scale for side in place.home.pile.inflate(-20, -8)])
    waiting = pygame.image.tobytes(driver.app.window.get_surface().subsurface(pile), "RGB")
    play_to(driver, "turn")
    assert waiting == pygame.image.tobytes(driver.app.window.get_surface().subsurface(pile), "RGB")


def test_four_cards_turn_up_in_a_ripple_and_all_lie_still_before_the_verdict(launch):
    sit(driver := launch(size=SMALL), Rules(), FOUR, "9S", "4H", "5H", "6H")
    play_to(driver, "turn", 0)
    sprites = driver.scene.renderer.cards.lying.values()
    driver.until(lambda: any(sprite.pose.value.turn > 0.4 for sprite in sprites))
    turns = [sprite.pose.value.turn for sprite in sprites]
    assert turns[0] > turns[1] > turns[2] > turns[3]
    driver.until(lambda: shown(driver).winner is not None)
    assert not any(sprite.pose.moving for sprite in sprites)


def test_two_fingers_drag_and_flick_at_once(launch):
    sit(driver := launch(size=SMALL), Rules(), PAIR, *NO_WARS)
    play_to(driver, "rest")
    middle = driver.scene.renderer.layout.middle.center
    for finger, at in enumerate(piles(driver)):
        driver.finger(pygame.FINGERDOWN, finger, at)
    driver.frame()
    assert driver.scene.renderer.cards.held.keys() == {0, 1}
    for kind in pygame.FINGERMOTION, pygame.FINGERUP:
        for finger in 0, 1:
            driver.finger(kind, finger, middle)
    driver.frame()
    assert match_of(driver).game.flips == 1


def test_a_resting_finger_locks_nobody_out(launch):
    sit(driver := launch(size=SMALL), Rules(), PAIR, *NO_WARS)
    play_to(driver, "rest")
    bottom, top = piles(driver)
    driver.mouse(pygame.MOUSEBUTTONDOWN, bottom, touch=True)
    driver.finger(pygame.FINGERDOWN, 1, bottom)
    for finger, at in (2, top), (3, bottom):
        driver.finger(pygame.FINGERDOWN, finger, at)
        driver.finger(pygame.FINGERUP, finger, at)
    driver.frame()
    assert match_of(driver).game.flips == 1


@pytest.mark.parametrize("interruption", ["pause", "focus"])
def test_a_card_in_the_hand_goes_home_when_it_cannot_be_played(launch, interruption):
    sit(driver := launch(size=SMALL), Rules(), SOLO, *NO_WARS)
    play_to(driver, "rest")
    cards, flips = driver.scene.renderer.cards, match_of(driver).game.flips
    driver.finger(pygame.FINGERDOWN, 1, piles(driver)[0])
    driver.frame()
    assert cards.held
    if interruption == "pause":
        driver.press(pygame.K_ESCAPE)
        driver.press(pygame.K_ESCAPE)
    else:
        driver.post(pygame.WINDOWFOCUSLOST)
    driver.finger(pygame.FINGERUP, 1, piles(driver)[0])
    driver.wait(1)
    assert (cards.held, cards.leaving, match_of(driver).game.flips) == ({}, [], flips)


def test_two_fingers_that_come_down_together_are_one_tap(launch):
    sit(driver := launch(size=SMALL), Rules(), SOLO, *NO_WARS)
    play_to(driver, "rest")
    for finger in 1, 2:
        driver.finger(pygame.FINGERDOWN, finger, driver.scene.controls["flip"].rect.center)
        driver.frame()
    driver.wait(3)
    assert match_of(driver).game.flips == 1


def test_a_tap_made_before_a_war_is_won_does_not_sweep_its_prize_away(launch):
    sit(driver := launch(size=SMALL), Rules(), SOLO, "9S 2S KS", "9H 3H 4H")
    play_to(driver, "slow-turn", 0.2)
    driver.press(pygame.K_SPACE)
    driver.wait(5)
    assert (len(shown(driver).cards), shown(driver).winner) == (6, 0)

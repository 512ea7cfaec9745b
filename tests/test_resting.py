"""The main loop sleeps whenever it can, and nothing happens any later or differently for it."""

import gc
import weakref
from dataclasses import replace

import pygame
import pytest

from tests.support.playing import PAIR, SOLO, clicks, match_of, play_to, shown, sit
from war.app import FRAME, LONGEST_NAP
from war.desktop import sdl
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.ui.drawing import paint
from war.ui.motion import GENTLE_FRAME

TINY = (400, 250)


@pytest.fixture
def launch(launch, monkeypatch):
    def with_sound(**how):
        driver = launch(**how)
        driver.app.finish_starting()
        monkeypatch.setattr(pygame.mixer, "get_busy", lambda: False)  # it keeps real time
        return driver

    return with_sound


def naps(driver, seconds, until=lambda: False):
    """Go on as the main loop would with no input, in no real time. Return the wait before each frame."""
    waits = []
    with driver.skimming():
        while sum(waits) < seconds and not until():
            nap = max(0, driver.app.can_wait)
            waits.append(max(FRAME, nap))
            driver.app.frame(waits[-1], nap)
    return waits


def test_a_table_goes_from_every_frame_to_a_few_and_then_to_next_to_none(launch):
    sit(driver := launch(size=TINY), Rules(), SOLO, "9S", "4H")
    play_to(driver, "rest")
    driver.press(pygame.K_SPACE)
    assert set(naps(driver, 2.5)) == {FRAME}
    naps(driver, 1)
    awake = naps(driver, 4)
    assert max(awake) == GENTLE_FRAME and len(awake) < 60
    naps(driver, 2.5)
    assert max(naps(driver, 1)) == 2 * FRAME  # a hand is tapping
    naps(driver, 30)
    assert set(naps(driver, 20)) == {LONGEST_NAP}


def test_what_a_tap_starts_does_not_jump_ahead_by_the_nap(launch):
    sit(driver := launch(dt=0.25, size=TINY), Rules(), SOLO, "9S", "4H")
    driver.wait(40)
    driver.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, scancode=0)
    driver.app.frame(3, nap=LONGEST_NAP)
    (card, _other) = driver.scene.renderer.cards.lying.values()
    assert shown(driver).beat.name == "lay" and card.pose.moving


def test_the_clock_loses_nothing_to_naps_or_to_the_taps_that_end_them(launch):
    sit(driver := launch(size=TINY), Rules(minutes=3), SOLO, "9S", "4H")
    play_to(driver, "rest", when=lambda match: match.game.flips)
    before = match_of(driver).clock
    waits = naps(driver, 50)
    for _ in range(8):
        driver.post(pygame.KEYDOWN, key=pygame.K_x, mod=0, scancode=0)
        driver.app.frame(0.25, nap=0.25)
    assert match_of(driver).clock - before == pytest.approx(sum(waits) + 2)


def test_a_clock_left_alone_shows_each_second_in_one_frame_and_lets_the_disk_rest(launch, monkeypatch):
    sit(driver := launch(size=TINY), Rules(minutes=1), SOLO, "9S", "4H")
    play_to(driver, "rest", when=lambda match: match.game.flips)
    naps(driver, 40)
    stored = []
    monkeypatch.setattr(driver.app.context.store, "keep_game", stored.append)
    times = []
    for _ in range(10):
        naps(driver, FRAME)
        times.append(int(shown(driver).journey.words.removeprefix("0:")))
    assert times == list(range(times[0], times[0] - 10, -1))
    assert stored == []
    naps(driver, 20, until=lambda: match_of(driver).game.outcome)
    assert match_of(driver).clock == pytest.approx(60, abs=FRAME)


def test_after_the_next_move_the_clock_is_stored_as_often_as_before(launch):
    sit(driver := launch(dt=0.25, size=TINY), Rules(minutes=3), SOLO, "9S 8S", "4H 3H")
    play_to(driver, "rest", when=lambda match: match.game.flips)
    driver.wait(40)
    driver.press(pygame.K_SPACE)
    driver.wait(20)
    assert match_of(driver).clock - driver.app.context.store.saved.clock < 1


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_computer_slaps_no_later_for_it(launch, reduced_motion):
    rules = Rules(game="ratscrew")
    sit(
        driver := launch(size=TINY),
        rules,
        ("human", "hard"),
        "7S",
        "7H",
        deal=3,
        reduced_motion=reduced_motion,
    )
    match = match_of(driver)
    play_to(driver, "rest", when=lambda match: match.game.turn == 0)
    driver.press(pygame.K_SPACE)
    assert set(naps(driver, 10, until=lambda: match.game.battles)) == {FRAME}
    assert match.game.battles == 1


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        (PRESETS["add"].rules, SOLO),
        (Rules(), PAIR),
        (Rules(game="ratscrew"), PAIR),
        (Rules(game="pick"), SOLO),
    ],
)
def test_it_sleeps_whenever_people_are_waited_for(launch, rules, players):
    sit(driver := launch(dt=0.25, size=TINY), rules, players, "9S 2S", "4H 5H")
    play_to(driver, "rest")
    driver.press(pygame.K_SPACE)
    driver.wait(45)
    assert driver.app.can_wait == LONGEST_NAP


@pytest.mark.parametrize(
    ("rules", "piles"),
    [(replace(PRESETS["add"].rules, minutes=1), ("9S 2S", "4H 5H")), (Rules(minutes=1), ("9S", "9H"))],
    ids=["at a question", "used up in a war"],
)
def test_it_sleeps_while_the_clock_has_stopped(launch, rules, piles):
    sit(driver := launch(dt=0.25, size=TINY), rules, SOLO, *piles)
    play_to(driver, "rest")
    driver.press(pygame.K_SPACE)
    driver.wait(100)
    assert driver.app.can_wait == LONGEST_NAP and not match_of(driver).over


def test_news_goes_away_on_time_from_a_screen_where_nothing_moves(launch):
    driver = launch(size=TINY)
    driver.click("grown-ups")
    news = driver.app.context.scenes.news
    news.tell("Something")
    assert sum(naps(driver, 20, until=lambda: not news)) == pytest.approx(5, abs=0.1)


def test_a_table_that_is_left_is_freed_at_once_with_its_pictures(launch):
    sit(driver := launch(size=TINY), Rules(), SOLO, "9S", "4H")
    play_to(driver, "show")
    renderer = weakref.ref(driver.scene.renderer)
    gc.disable()
    try:
        clicks(driver, "pause home")
        assert renderer() is None
    finally:
        gc.enable()


@pytest.mark.parametrize("game", ["war", "ratscrew"])
def test_a_game_that_stands_still_behind_another_window_sleeps(launch, game):
    sit(driver := launch(dt=0.25, size=TINY), Rules(game=game, minutes=3), SOLO)
    driver.click("auto")
    driver.wait(4)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait(45)
    assert driver.app.can_wait == LONGEST_NAP and pygame.display.get_allow_screensaver()
    driver.post(pygame.WINDOWFOCUSGAINED)
    driver.frame()
    assert driver.app.can_wait == 0


def test_the_hand_that_shows_how_to_answer_has_every_frame(launch):
    sit(driver := launch(size=TINY), PRESETS["first"].rules, SOLO, "5H", "3S")
    play_to(driver, "ask")
    naps(driver, 1)
    assert set(naps(driver, 3)) == {FRAME}


def test_it_does_not_sleep_on_a_picture_being_painted_or_a_line_to_be_said(launch):
    driver = launch(dt=0.25, size=TINY)
    clicks(driver, "grown-ups")
    driver.wait(10)
    assert driver.app.can_wait == 1
    driver.wait(30)
    assert driver.app.can_wait == LONGEST_NAP
    driver.app.context.host.say("war")
    assert driver.app.can_wait == 0
    driver.wait(5)
    driver.app.images.patient = False
    driver.app.images.get_soon(paint.art, (300, 300), "brand/star")
    driver.app.images.end_frame(0, set())
    assert driver.app.can_wait == 0


def test_a_sleep_ends_at_the_first_event(launch, monkeypatch):
    driver = launch(dt=0.25, size=TINY)
    driver.wait(40)
    waits = []
    wait_for_event = sdl.wait_for_event

    def wait(seconds):
        waits.append(seconds)
        driver.post(pygame.QUIT)
        return wait_for_event(seconds)

    monkeypatch.setattr(sdl, "wait_for_event", wait)
    driver.app.loop()
    assert len(waits) == 1


def test_the_window_is_sent_all_that_has_changed(launch, monkeypatch):
    driver = launch(size=TINY)
    driver.frame()
    on_show = driver.app.window.get_surface().copy()

    def show_parts(window, parts):
        for part in parts:
            on_show.blit(window.get_surface(), part, part)

    monkeypatch.setattr(sdl, "show_parts", show_parts)
    sit(driver, Rules(), SOLO, "9S 2S KS", "9H 3H 4H")
    for beat in "lay", "war", "loot":
        play_to(driver, beat, 0.5)
        assert on_show.get_buffer().raw == driver.app.window.get_surface().get_buffer().raw

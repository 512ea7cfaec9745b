"""What the table says and shows at its key moments."""

import threading

import pygame
import pytest

from tests.support import tour
from tests.support.tour import SOLO, match_of, play_to, sit
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.scenes.result import Result
from war.ui.canvas import Canvas
from war.ui.image_cache import BLANK, gallery

TINY = (400, 400)
SAID = {
    "first-tap": ["Sam", "Mum", "Space", "F", "Flips left: 50", "26", "26", "26", "26"],
    "war-sweep": ["+2", "27", "27", "25", "25"],
    "war-war": ["WAR!"],
    "war-rest": ["WAR!", "2 cards"],
    "war-stake": ["10 cards", *"WARWAR"],
    "triple-war": ["TRIPLE WAR!"],
    "fourfold-war": ["WAR × 4!", "34 cards"],
    "last-card": ["Last card!"],
    "stays-in": ["No cards left: the 9 stays in"],
    "stand-off": ["A tie on the last cards: you each keep yours"],
    "who-won-counted": ["Who won?", *"12345123"],
    "who-won-ladder": ["A", "K", "Q", "J", "10", "2"],
    "ladder": ["9", "9", ">", "4", "4"],
    "sums": ["7 × 8 = ?", "10 × 10 = ?", "8", "16", "24", "32", "40", "48", "56"],
    "ratscrew-challenge": ["2 chances left", "J Q K A"],
    "ratscrew-wrong-slap": ["K and 7 do not match: pay a card"],
    "ratscrew-slap-2": ["Sandwich!"],
    "result": ["Sam wins!", "Every card is in one pile.", "Biggest war", "Well played!"],
    "result-draw": ["A draw: you both win!"],
}


class Reader(Canvas):
    def __init__(self):
        super().__init__((160, 100))
        self.words = []

    def text(self, words, *args, **kwargs):
        self.words.append(words)

    headline = text


def read(driver):
    driver.scene.draw(reader := Reader())
    return reader.words


def test_each_key_moment_says_its_piece(launch):
    driver, missing, checked = launch(dt=1 / 60, size=(640, 400)), {}, set()
    for chapter in tour.CHAPTERS:
        driver.dt = 0.25 if chapter is tour.menus else 1 / 60
        for stop in chapter(driver):
            words, expected = read(driver), SAID.get(stop, [])
            checked.add(stop)
            if lacking := {word for word in expected if words.count(word) < expected.count(word)}:
                missing[stop] = lacking
    assert missing == {}
    assert checked >= set(SAID)


def seconds_said_while_mashing(driver, line):
    seconds = 0
    for _ in range(900):
        if not isinstance(driver.scene, Result):
            driver.press(pygame.K_SPACE)
            seconds += driver.dt * (line in read(driver))
    return seconds


@pytest.mark.parametrize(
    ("rules", "piles", "line"),
    [
        (Rules(flips=2), ("AS KS", "2S 3S"), "Last flip!"),
        (PRESETS["quick"].rules, ("AS KS.", "2S 3S."), "Last flip!"),
        (Rules(), ("2S 3S.", "AS KS QS."), "Last card!"),
        (Rules(), ("9S.", "9H 2H KH."), "No cards left: the 9 stays in"),
        (Rules(short="lose"), ("9S 2S.", "9H 3H 4H."), "Only Bear has cards left to fight with"),
        (Rules(flips=1), ("9S 2S AS", "9H 3H 4H"), "Finish this one!"),
        (Rules(underdog=True, flips=1), ("2S", "AS"), "The underdog wins!"),
    ],
)
def test_a_child_who_mashes_still_sees_why(launch, rules, piles, line):
    sit(driver := launch(size=TINY), rules, SOLO, *piles)
    assert seconds_said_while_mashing(driver, line) >= 0.5


def test_no_card_is_said_to_stay_in_when_the_rule_is_that_it_loses(launch):
    sit(driver := launch(size=TINY), Rules(short="lose"), SOLO, "9S 2S.", "9H 3H 4H.")
    assert seconds_said_while_mashing(driver, "No cards left: the 9 stays in") == 0


def test_a_kept_tap_plays_no_card_after_the_end(launch):
    sit(driver := launch(size=TINY), Rules(flips=1), SOLO, "AS", "2S")
    match = match_of(driver)
    while not match.over:
        driver.press(pygame.K_SPACE)
    driver.press(pygame.K_SPACE)
    assert not driver.scene.view.sprites.lying


def test_going_home_in_the_last_flip_loses_neither_the_pot_nor_the_result(launch):
    sit(driver := launch(size=TINY), Rules(flips=1), SOLO, "AS", "2S")
    play_to(driver, "show", 0)
    for control in "pause", "home", "play":
        driver.click(control)
    play_to(driver, "sweep", 0)
    assert "+2" in read(driver)
    driver.until(lambda: isinstance(driver.scene, Result))


def test_in_fast_forward_cards_fly_to_the_seat_that_won_them(launch):
    driver = launch(Setup(Rules(), SOLO, 3), 1 / 60, TINY)
    match, view, winners, flights = match_of(driver), driver.scene.view, {}, 0
    driver.click("fast")
    for _ in range(300):
        if match.beat.rushing:
            winners |= {id(sprite): (sprite, match.beat.taker) for sprite in view.sprites.lying.values()}
        driver.frame()
        for sprite in view.sprites.leaving:
            if id(sprite) in winners:
                flights += 1
                assert view.layout.places[winners[id(sprite)][1]].pile.collidepoint(
                    sprite.goal.x, sprite.goal.y
                )
    assert flights > 100


def test_once_the_table_is_painted_no_animal_blinks_out(launch, monkeypatch):
    driver, blank = launch(Setup(Rules(), SOLO, 1), size=(1366, 768)), []
    monkeypatch.setattr(gallery, "patient", False)
    driver.resize((1400, 790))
    while gallery.unfinished:
        driver.app.frame(0)
    draw = Canvas.art

    def watch(canvas, name, *args, **kwargs):
        if canvas.drawing(name, *args, **kwargs) is BLANK and name.startswith("animals"):
            blank.append(name)
        draw(canvas, name, *args, **kwargs)

    monkeypatch.setattr(Canvas, "art", watch)
    play_to(driver, "loot", 0)
    assert blank == []


def test_the_keyboard_goes_to_the_question_and_back(launch):
    sit(driver := launch(size=TINY), PRESETS["first"].rules, SOLO, "5H", "3S")
    play_to(driver, "ask")
    driver.press(pygame.K_RETURN)
    assert (match_of(driver).beat.kind, driver.scene.focus) == ("show", "flip")


def test_two_fingers_on_the_right_card_are_one_right_answer(launch, monkeypatch):
    sit(driver := launch(size=TINY), PRESETS["first"].rules, SOLO, "5H", "3S")
    play_to(driver, "ask")
    monkeypatch.setattr(driver.app.context.speaker, "play", (heard := []).append)
    for finger in 1, 2:
        driver.finger(pygame.FINGERDOWN, finger, driver.scene.controls["card-0"].rect.center)
    driver.frame()
    assert heard == ["right", "win"]


def test_a_dozing_game_wakes_for_a_tap(launch):
    driver = launch(Setup(Rules(), SOLO, 1), 0.25, TINY)
    driver.wait(10)
    game, app = match_of(driver).game, driver.app

    def tap_and_quit():
        driver.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, scancode=0)
        driver.post(pygame.QUIT)

    threading.Timer(0.15, tap_and_quit).start()
    app.loop()
    assert game.flips == 1


@pytest.mark.parametrize("ending", ["flag", "skip"])
def test_a_waiting_card_goes_back_when_its_flip_is_called_off(launch, ending):
    driver = launch(Setup(Rules(), tour.PAIR, 1), size=TINY)
    play_to(driver, "rest")
    sprites = driver.scene.view.sprites
    driver.press(pygame.K_SPACE)
    assert len(sprites.lying) == 1
    driver.click("pause")
    driver.mouse(pygame.MOUSEBUTTONDOWN, (pause := driver.scene).controls[ending].rect.center)
    driver.until(lambda: driver.scene is not pause)
    assert not sprites.lying

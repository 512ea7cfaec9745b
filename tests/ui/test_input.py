"""Keys on every layout, with modifiers, and held down."""

# ruff: noqa: RUF001

from collections import defaultdict
from string import ascii_lowercase

import pygame
import pytest

from war.engine.rules import Rules
from war.engine.setup import Setup
from war.ui import input as keyboard

AMERICAN = "qwertyuiopasdfghjkl;zxcvbnm,./[]"
PUNCTUATION = {
    ";": "SEMICOLON",
    ",": "COMMA",
    ".": "PERIOD",
    "/": "SLASH",
    "[": "LEFTBRACKET",
    "]": "RIGHTBRACKET",
}
PLACES = [getattr(pygame, f"KSCAN_{PUNCTUATION.get(key, key.upper())}") for key in AMERICAN]
LATIN = {
    "american": AMERICAN,
    "azerty": "azertyuiopqsdfghjklmwxcvbn,;:!^$",
    "dvorak": "',.pyfgcrlaoeuidhtns;qjkxbmwvz/=",
    "turkish-f": "fgğıodrnhpuieaütkmlyjövcçzsb.xqw",
}
OTHERS = {
    "greek": ";ςερτυθιοπασδφγηξκλ΄ζχψωβνμ,./[]",
    "russian": "йцукенгшщзфывапролджячсмитьбю.хъ",
    "hebrew": "/'קראטוןםפשדגכעיחלךףזסבהנמצתץ.][",
    "azerbaijani": "qüertyuiopasdfghjklızxcvbnmçş.öğ",
}


def keys_that_mean(monkeypatch, layout):
    """For each letter, the keys that count as it, named as on an American keyboard."""
    places = defaultdict(int, zip(map(ord, layout), PLACES, strict=True))
    monkeypatch.setattr(keyboard, "_PLACE_OF", places)
    keys = defaultdict(str)
    for american, typed, place in zip(AMERICAN, layout, PLACES, strict=True):
        event = pygame.Event(pygame.KEYDOWN, key=ord(typed), scancode=place, mod=0)
        keys[chr(keyboard.translate(event, (1, 1), (1, 1)).code)] += american
    return [keys[letter] for letter in ascii_lowercase]


@pytest.mark.parametrize("layout", LATIN.values(), ids=LATIN)
def test_on_a_latin_layout_a_letter_is_the_one_key_that_types_it(monkeypatch, layout):
    assert keys_that_mean(monkeypatch, layout) == [
        AMERICAN[layout.index(letter)] for letter in ascii_lowercase
    ]


@pytest.mark.parametrize("layout", OTHERS.values(), ids=OTHERS)
def test_on_any_other_it_is_where_an_american_keyboard_has_it(monkeypatch, layout):
    assert keys_that_mean(monkeypatch, layout) == list(ascii_lowercase)


def test_pygame_tells_where_a_letter_is(launch):
    assert keyboard._PLACE_OF[pygame.K_q] == pygame.KSCAN_Q
    assert keyboard._PLACE_OF[ord("ж")] == 0


@pytest.fixture
def table(launch):
    driver = launch(Setup(Rules(), ("human", "normal"), 7), dt=0.25, size=(400, 400))
    driver.wait(5)
    return driver


@pytest.mark.parametrize("held", [pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_RGUI])
def test_a_shortcut_plays_no_card(table, held):
    for key in pygame.K_SPACE, pygame.K_RETURN:
        table.press(key, modifiers=held)
    table.wait(2)
    assert table.scene.playthrough.game.steps == 0


def test_a_held_flip_key_is_one_flip_whatever_locks_are_on(table):
    table.press(pygame.K_SPACE, hold=8, modifiers=pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert table.scene.playthrough.game.steps == 1


@pytest.fixture
def naming(launch):
    driver = launch(dt=0.1, size=(400, 400))
    driver.click("dress-0")
    driver.click("looks")
    driver.click("name")
    return driver


def name(driver):
    return driver.app.context.settings.cast[0].name


def test_altgr_types_its_letter(naming):
    naming.press(pygame.K_l, modifiers=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    naming.type("ł")
    assert name(naming) == "ł"


def test_a_held_backspace_repeats_after_a_moment_until_it_is_let_go(naming):
    naming.type("Wilhelmina")
    naming.press(pygame.K_BACKSPACE, hold=0.3)
    assert name(naming) == "Wilhelmin"
    naming.press(pygame.K_BACKSPACE, hold=0.8)
    naming.wait(1)
    assert name(naming) == "Wilh"

"""The learning games, their help and their records."""

from dataclasses import replace

import pygame

from tests.support.playing import (
    FOUR,
    MUM,
    PAIR,
    SAM,
    SOLO,
    answer,
    clicks,
    play_to,
    shown,
    sit,
    start_afresh,
)
from tests.support.tour.stops import Stops, pages
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.scenes.play.table import Table
from war.selftest.driver import Driver
from war.storage.family.profile import Profile
from war.storage.family.progress import Progress


def learning(driver: Driver) -> Stops:
    start_afresh(driver, Profile(SAM), Profile(MUM))
    driver.click("learn")
    yield "path"
    clicks(driver, "back family player-mum back learn subtract deck-20 asked-1")
    yield "path-sums"
    start_afresh(driver, Profile(SAM), Profile(MUM))
    sit(driver, PRESETS["first"].rules, SOLO, "5H 2H", "3S 4S")
    play_to(driver, "ask")
    driver.wait(1.4)
    yield "who-won"
    answer(driver)
    driver.wait(0.5)
    yield "who-won-star"
    play_to(driver, "ask")
    answer(driver, right=False)
    driver.wait(4.5)
    yield "who-won-counted"
    answer(driver, right=False)
    driver.wait(0.5)
    yield "who-won-shown"
    answer(driver)
    driver.wait(0.5)
    yield "who-won-right"
    sit(driver, PRESETS["courts"].rules, PAIR, "QH", "10S")
    play_to(driver, "ask")
    driver.click("same")
    driver.wait(1)
    yield "who-won-ladder"
    sit(driver, Rules(), SOLO, "9H", "4S", ladder=True)
    play_to(driver, "show")
    yield "ladder"
    hands = "7H 8S", "10S 10D", "3C 4D", "AH 6C"
    for title, players, beside in (
        ("sums", PAIR, False),
        ("sums-beside", PAIR, True),
        ("sums-four", FOUR, False),
    ):
        sit(driver, PRESETS["multiply"].rules, players, *hands[: len(players)], side_by_side=beside)
        play_to(driver, "ask")
        answer(driver, right=False)
        driver.press(pygame.K_r)
        yield title
    sit(driver, PRESETS["add"].rules, SOLO, "6H 2S", "9S 6D")
    play_to(driver, "ask")
    answer(driver)
    driver.wait(0.5)
    yield "sums-star"


def helping(driver: Driver) -> Stops:
    start_afresh(driver, Profile(SAM), Profile(MUM))
    sit(driver, PRESETS["add"].rules, SOLO, "7H 8S", "9S 6D", first_time=True)
    play_to(driver, "ask")
    yield "example"
    for title, preset, players, hands in (
        ("help-add", "add", SOLO, ("10H 10S", "9S 6D")),
        ("help-subtract", "subtract", SOLO, ("AH 10S", "9S 6D")),
        ("help-multiply", "multiply", SOLO, ("9H 8S", "9S 6D")),
        ("help-tens", "tens", SOLO, ("8H 9S", "9D 8C")),
        ("help-fractions", "fractions", SOLO, ("7H 8S", "9D 8C")),
        ("help-tens-four", "tens", FOUR, ("8H 9S", "9D 8C", "AH AS", "4H 2S")),
        ("help-fractions-four", "fractions", FOUR, ("AH 2S", "2D 4C", "10H 10S", "9H 10D")),
    ):
        sit(driver, PRESETS[preset].rules, players, *hands)
        play_to(driver, "ask")
        answer(driver, right=False)
        driver.press(pygame.K_r)
        driver.wait(0.7)
        yield title
    sit(driver, PRESETS["fractions"].rules, PAIR, "AH 2S 3H 4S", "2D 4C 5D 6C")
    for _ in range(2):
        play_to(driver, "ask")
        answer(driver)
    play_to(driver, "decide")
    yield "fractions-war"


def learnt(driver: Driver) -> Stops:
    knows = Progress("first", 20, 64, 55, (True,) * 20, ((2, 3), (4, 5), (4, 5), (3, 14)))
    muddles = Progress(
        "numbers",
        40,
        140,
        117,
        (True, True, True, False) * 5,
        ((6, 9), (6, 8), (7, 9), (6, 9), (8, 9), (6, 7)) * 3,
    )
    guesses = Progress("subtract", 40, 12, 4, (False, False, True) * 4, ((10, 10), (3, 10), (7, 14)))
    tables = Progress("multiply", 40, 1280, 1024, (True,) * 20, ((7, 8), (6, 7), (7, 10), (7, 7)) * 2)
    tables = replace(tables, learnt=((3, 4), (6, 6), (9, 10)), stars_kept=3)
    tens = Progress("tens", 40, 30, 24, (True, True, True, False) * 5, ((8, 9, 9, 8), (2, 14, 14, 9)))
    halves = ((2, 4, 14, 2), (9, 10, 10, 10))
    fractions = Progress("fractions", 40, 40, 30, (True,) * 9, ((7, 8, 8, 9), *halves[1:]), learnt=halves[:1])
    steps = muddles, guesses, tens, fractions, tables, knows
    start_afresh(driver, Profile(SAM, learning=steps), Profile(MUM))
    clicks(driver, "learn multiply")
    yield "path-stars"
    driver.click("practise")
    play_to(driver, "stacked", 0.3)
    yield "practise"
    clicks(driver, "pause home")
    clicks(driver, "grown-ups progress player-sam")
    yield from pages(driver, "progress")
    sit(driver, PRESETS["first"].rules, SOLO, "2H 3H 5H 2S 2D 2C.", "3S 4S 4H 5S 5D 5C.")
    while isinstance(driver.scene, Table):
        answer(driver) if shown(driver).detail.asking else driver.press(pygame.K_SPACE)
    driver.wait(4.5)
    yield "result-stars"
    start_afresh(driver, Profile(SAM), Profile(MUM))

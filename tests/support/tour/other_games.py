"""Egyptian Ratscrew and Pick War."""

from dataclasses import replace

import pygame

from tests.support.picking import PICK, pick_to, pick_to_the_end
from tests.support.playing import (
    FOX,
    MUM,
    PAIR,
    SAM,
    clicks,
    play_to,
    sit,
    start,
    start_afresh,
)
from tests.support.tour.stops import Stops, pages
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.selftest.driver import Driver
from war.storage.family.profile import Profile
from war.storage.family.record import Record


def ratscrew(driver: Driver) -> Stops:
    rules = Rules(game="ratscrew", minutes=3)
    sit(driver, rules, ("human", "easy"), "2C 7S 3D 9D 3H", "KH 9S 5C")
    play_to(driver, "rest", when=lambda match: match.game.flips == 3)
    yield "ratscrew-challenge"
    driver.press(pygame.K_n)
    driver.wait(0.4)
    yield "ratscrew-wrong-slap"
    for seats in 2, 4:
        piles = ("2C 7S 7H", "5H 3D") if seats == 2 else ("2C 7H", "5H", "7S", "3D")
        sit(driver, rules, ("human",) * seats, *piles)  # type: ignore[arg-type]
        play_to(driver, "rest", when=lambda match: match.game.pattern)
        driver.press(pygame.K_n)
        driver.wait(0.5)
        yield f"ratscrew-slap-{seats}"


def pick_war(driver: Driver) -> Stops:
    start_afresh(driver, Profile(SAM, records=(Record("pick", "easy", medal=True, most_cards=34),)))
    clicks(driver, "games pick")
    yield "games-pick"
    driver.click("done")
    yield "menu-pick"
    driver.click("help")
    yield from pages(driver, "how-to-pick", 5.2)
    sit(driver, PICK, ("human", "matcher"), "9H KS 4D 7C 2H QD", "9S 3C JH 10D 5S 6C")
    pick_to(driver, "rest")
    driver.wait(1)
    yield "pick-first-turn"
    pick_to(driver, "rest", lambda game: game.lead)
    yield "pick-thinking"
    for beat in "war", "rest", "loot":
        pick_to(driver, beat, lambda game: game.wars)
        yield f"pick-{beat}"
    driver.click("pause")
    yield "pick-pause"
    start(driver, Setup(PICK, ("human", "hard"), 4, head_start=0))
    pick_to(driver, "head-start")
    yield "pick-head-start"
    pick_to(driver, "rest", lambda game: game.lead)
    yield "pick-answer"
    sit(driver, PICK, ("human", "hard"), "KS 8H 3D 2C.", "AH 7D 4S 6C.")
    pick_to_the_end(driver)
    yield "pick-result"
    driver.click("idea")
    driver.wait(2.4)
    yield "pick-idea"
    start(driver, Setup(replace(PICK, deck=20), ("human", "normal"), 3))
    pick_to_the_end(driver, like="hard")
    yield "pick-medal"
    start_afresh(driver, Profile(SAM), Profile(MUM), Profile(FOX))
    clicks(driver, "family player-mum player-fox-1 back games pick")
    yield "pick-for-two"
    ties = "9H KS 4D 7C 2H QD 3S AD", "9S KH 4C 10D 5S 6C 8D 2S"
    sit(driver, PICK, PAIR, *ties, side_by_side=True)
    pick_to(driver, "loot")
    yield "pick-triple-war"
    start_afresh(driver, Profile(SAM), Profile(MUM))

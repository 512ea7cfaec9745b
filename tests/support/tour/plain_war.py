"""War: its beats, its hard cases, its moments and its endings."""

from dataclasses import replace

import pygame

from tests.support.playing import (
    FOUR,
    PAIR,
    SOLO,
    THREE_DOWN,
    play_to,
    sit,
    start,
)
from tests.support.tour.stops import Stops
from war.engine.cards import name
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.scenes.play.result import Result
from war.selftest.driver import Driver


def a_war(driver: Driver) -> Stops:
    sit(driver, replace(THREE_DOWN, flips=50), PAIR, "8H 9H 2C AS 5D KH", "5S 9C QD 3H 7C JS")
    driver.wait(0.5)
    yield "deal"
    play_to(driver, "rest")
    yield "first-tap"
    driver.press(pygame.K_SPACE)
    driver.wait(0.3)
    yield "waiting"
    for kind, progress in (
        ("show", 0.9),
        ("lay", 0.7),
        ("throw", 0.8),
        ("war", 0.4),
        ("rest", 0),
        ("drum", 0.9),
    ):
        play_to(driver, kind, progress)
        yield f"war-{kind}"
    for kind, progress in ("slow-turn", 0.6), ("decide", 0.9), ("loot", 0.8):
        play_to(driver, kind, progress)
        yield f"war-{kind}"
    driver.click("pause")
    yield "pause"


def hard_cases(driver: Driver) -> Stops:
    spare = iter(name(card) for card in Rules().cards(2) if name(card)[:-1] not in ("9", "K", "A"))
    ties = [
        " ".join(f"{tie} {next(spare)} {next(spare)} {next(spare)}" for tie in fights) + last
        for fights, last in ((("9S", "9H", "KS", "KH"), " AS"), (("9D", "9C", "KD", "KC"), f" {next(spare)}"))
    ]
    sit(driver, replace(THREE_DOWN, won="aside", minutes=3), SOLO, *ties, ladder=True)
    play_to(driver, "war", 0.5, lambda match: match.beat.middle.wars == 3)
    yield "triple-war"
    play_to(driver, "loot")
    yield "fourfold-war"
    fours = (
        "9S 2S 3S 4S KS 5S 6S 7S AS",
        "9H 2H 3H 4H KH 5H 6H 7H QH",
        "8D 2D 3D 4D JD 5D 6D 7D 10D",
        "8C 2C 3C 4C JC 5C 6C 7C QC",
    )
    for seats in 3, 4:
        sit(
            driver,
            replace(THREE_DOWN, won="aside" if seats == 3 else "under"),
            FOUR[:seats],
            *fours[:seats],
            ladder=seats == 3,
        )
        play_to(driver, "war", 0.5, lambda match: match.beat.middle.wars == 2)
        yield f"seats-{seats}-double-war"
        play_to(driver, "loot")
        yield f"seats-{seats}-loot"
    sit(driver, Rules(jokers="two"), PAIR, "9S 2S JK", "9H 3H QH", side_by_side=True)
    play_to(driver, "loot")
    yield "left-and-right"
    sit(driver, Rules(), SOLO, "9S.", "9H 3H 9D.")
    play_to(driver, "rest")
    yield "last-card"
    play_to(driver, "rest", when=lambda match: match.game.tied)
    yield "stays-in"
    play_to(driver, "explain")
    yield "stand-off"


def moments(driver: Driver) -> Stops:
    start(driver, Setup(Rules(flips=50), ("human", "easy"), 7, head_start=0))
    play_to(driver, "head-start", 0.6)
    yield "head-start"
    start(driver, Setup(Rules(flips=50), FOUR, 7, head_start=0))
    play_to(driver, "head-start", 0.6)
    yield "head-start-four"
    sit(driver, Rules(jokers="two", flips=50), SOLO, "2S 9S AS JK 8S KS", "QH 3H 4H 5H 7H 6H")
    for flips, title in enumerate(("plain", "level", "lead", "joker", "close", "run"), 1):
        play_to(driver, "show", 0.8, lambda match, flips=flips: match.game.flips == flips)
        yield f"moment-{title}"
    driver.wait(29)
    yield "yawning"
    driver.wait(6)
    yield "asleep"
    sit(driver, PRESETS["quick"].rules, SOLO, "AS", "9H")
    play_to(driver, "show", 0.8)
    yield "moment-ace"
    sit(driver, PRESETS["drunkard"].rules, SOLO, "6S", "AH")
    play_to(driver, "decide", 0.4)
    yield "moment-underdog"
    sit(driver, Rules(flips=50), ("human", "human", "easy", "hard"), "5S", "2S.", "KS", "9S")
    play_to(driver, "rest", when=lambda match: match.game.flips == 2)
    yield "out"


def endings(driver: Driver) -> Stops:
    games = (
        ("result", Rules(), SOLO, 12),
        ("result-four", Rules(flips=50), FOUR, 7),
        ("result-draw", PRESETS["first"].rules, PAIR, 0),
    )
    for title, rules, players, deal in games:
        sit(driver, rules, players, *() if deal else ("5H 2S 4D 3C.", "3S 4H AD 5C."), deal=deal)
        if title == "result":
            driver.click("fast")
            driver.wait(5.2)
            yield "fast-forward"
            driver.click("pause")
            driver.click("home")
            yield "menu-continue"
            driver.click("new")
            yield "new-game"
            driver.wait(0.6)
            driver.click("continue")
        driver.click("pause")
        driver.hold("skip")
        driver.until(lambda: isinstance(driver.scene, Result))
        driver.wait(2.6)
        yield title
        driver.click("story")
        yield f"{title}-story"

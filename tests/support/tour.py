"""A walk through every screen and the key moments of play, for the screenshots and the layout tests."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from tests.support.picking import PICK, pick_to, pick_to_the_end
from tests.support.playing import (
    FOUR,
    FOX,
    MUM,
    PAIR,
    SAM,
    SOLO,
    THREE_DOWN,
    answer,
    clicks,
    play_by_hand,
    play_to,
    shown,
    sit,
    start,
    start_afresh,
)
from war.engine.cards import name
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.presents import PRESENTS
from war.scenes.play.result import Result
from war.scenes.play.table import Table
from war.selftest.driver import Driver
from war.storage.family.character import ANIMALS, COLOURS, COMPUTER, Character
from war.storage.family.profile import Profile, Standing
from war.storage.family.progress import Progress
from war.storage.family.record import Record
from war.storage.family.settings import LosingRun

Stops = Iterator[str]  # each is the name of what is on the screen at that moment


def pages(driver: Driver, title: str, seconds: float = 0) -> Stops:
    screen, page = driver.scene, 1
    while driver.scene is screen:
        driver.wait(seconds)
        yield f"{title}-{page}"
        driver.click("next" if "next" in screen.controls else "back")
        page += 1


def menus(driver: Driver) -> Stops:
    yield "menu"
    driver.click("help")
    yield from pages(driver, "how-to-play", 5.2)
    driver.click("grown-ups")
    driver.click("easy")
    yield "grown-ups"
    driver.click("settings")
    yield from pages(driver, "settings")
    driver.click("back")
    clicks(driver, "learn first back")
    yield "menu-head-start"
    clicks(driver, "classic family")
    yield "family-one"
    driver.click("new-player")
    yield "new-player"
    driver.click("keep")
    driver.type("Wilhelmina W")
    yield "name"
    driver.click("done")
    yield "family-pair"
    driver.click("back")
    yield "menu-two-players"
    clicks(driver, "family add-computer back")
    yield "menu-three"
    clicks(driver, "family add-computer")
    yield "family-four"
    clicks(driver, "back grown-ups seats head-start-0")
    yield "seats-four"
    clicks(driver, "done back")
    driver.click("grown-ups")
    driver.click("length")
    driver.type("120")
    yield "length"
    driver.click("done")
    driver.click("rules")
    driver.click("face_down-2")
    yield from pages(driver, "our-rules")
    driver.click("back")
    yield "menu-four"
    driver.click("games")
    driver.click("simple")
    yield "games"
    driver.click("done")
    driver.click(f"player-{driver.app.context.settings.people[0].id}")
    yield "menu-two-children"
    driver.click("games")
    driver.click("ratscrew")
    driver.click("slaps-all")
    yield "games-ratscrew"
    driver.click("done")
    yield "menu-ratscrew"
    driver.click("help")
    yield from pages(driver, "how-to-slap", 4.5)
    driver.click("grown-ups")
    driver.click("rules")
    yield from pages(driver, "our-rules-ratscrew")
    start_afresh(driver)
    lose_twice(driver)
    sit(driver, PRESETS["quick"].rules, SOLO, "2S 3S AS.", "5H 6H 2H.")
    play_by_hand(driver)
    yield "result-head-start"
    start_afresh(driver, Profile(SAM), Profile(MUM))


def lose_twice(driver: Driver) -> None:
    context = driver.app.context
    context.change(losses_running=(LosingRun(context.settings.cast[0].id, 2),))


def family(driver: Driver) -> Stops:
    start_afresh(driver, Profile(SAM))
    clicks(driver, "dress-0 scores")
    yield "scores-empty"
    start_afresh(driver, Profile(SAM), Profile(MUM))
    sit(driver, Rules(flips=1), PAIR, "AS", "2S")
    play_by_hand(driver)
    yield "result-presents"
    driver.click("present-0")
    driver.wait(2)
    yield "present"
    driver.click("thing-0")
    driver.wait(0.5)
    yield "present-tried-on"
    driver.click("keep")
    yield "result-present-picked"
    sit(driver, Rules(flips=1), ("human",) * 4, "2S", "AS", "3S", "4S")
    play_by_hand(driver)
    yield "result-four-presents"
    others = [Character(f"p{n}", ANIMALS[n % 8], COLOURS[n % 6]) for n in range(2, 14)]
    rivals = [COMPUTER, MUM.id, *(who.id for who in others)]
    standings = tuple(Standing(rival, 9 - n % 10, n) for n, rival in enumerate(rivals))
    some = tuple(PRESENTS)[::3]
    everything = tuple(PRESENTS)
    records = tuple(Record("ratscrew", level, medal=True) for level in ("easy", "normal"))
    records += Record("pick", "easy", medal=True, most_cards=38), Record("pick", "normal", most_cards=24)
    start_afresh(
        driver,
        Profile(SAM, 128, 67, 14, standings, len(some) + 1, some, some[:1], records=records),
        Profile(MUM, 9, 4, 10, standings[:1], len(everything), everything, ("wizard", "stars", "whale")),
        *map(Profile, others),
    )
    yield "menu-twelve"
    driver.click("family")
    yield "family-twelve"
    clicks(driver, "back dress-0")
    yield "dressing-room"
    clicks(driver, "back grown-ups players")
    yield "everybody"
    driver.click("player-sam")
    yield "scores"
    driver.click("medals")
    yield "medals"
    driver.click("looks")
    yield "looks"
    clicks(driver, "back player-mum dress")
    yield "dressing-room-full"
    clicks(driver, "back player-sam")
    driver.hold("clear")
    clicks(driver, "looks owl back player-mum looks")
    driver.hold("delete")
    driver.click("back")
    driver.wait(5.1)
    yield "grown-ups-put-back"
    driver.click("put-back")
    yield "put-back"
    driver.click("erase-0")
    yield "erase"
    start_afresh(driver, Profile(SAM), Profile(MUM), *map(Profile, others[:1]))
    yield "menu-three-children"
    start_afresh(driver, Profile(SAM), Profile(MUM), *map(Profile, others[:3]))
    yield "menu-five-children"
    start_afresh(driver, Profile(SAM), Profile(MUM))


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


CHAPTERS = (menus, family, a_war, hard_cases, moments, learning, helping, learnt, ratscrew, pick_war, endings)

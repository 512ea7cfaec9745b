"""The menus and the family’s screens."""

from tests.support.playing import (
    MUM,
    PAIR,
    SAM,
    SOLO,
    clicks,
    play_by_hand,
    sit,
    start_afresh,
)
from tests.support.tour.stops import Stops, pages
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.presents import PRESENTS
from war.selftest.driver import Driver
from war.storage.family.character import ANIMALS, COLOURS, COMPUTER, Character
from war.storage.family.profile import Profile, Standing
from war.storage.family.record import Record
from war.storage.family.settings import LosingRun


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

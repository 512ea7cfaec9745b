"""Sitting down at a table, and playing it through real events."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import Any

from war.engine.cards import rank_of, read_piles, value_of
from war.engine.learning import stage_of
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Player, Setup
from war.engine.war.operations import OPERATIONS
from war.match.description import Description
from war.match.match import Match
from war.match.war.question import SAME
from war.scenes.home.menu import Menu
from war.scenes.play.table import Table
from war.selftest.driver import Driver
from war.storage.family.character import Character
from war.storage.family.parties import seat_people
from war.storage.family.profile import Profile
from war.storage.family.progress import Progress
from war.storage.family.roster import Roster
from war.storage.family.seating import people_for
from war.storage.family.settings import FRESH_SETTINGS
from war.table.keys import FLIP_KEYS

SOLO: tuple[Player, ...] = ("human", "normal")
PAIR: tuple[Player, ...] = ("human", "human")
FOUR: tuple[Player, ...] = ("human", "human", "easy", "hard")
FOX = Character("fox-1", "fox", "red")
SAM = Character("sam", "fox", "red", "Sam")
MUM = Character("mum", "bear", "blue", "Mum")
THREE_DOWN = PRESETS["three-down"].rules


def sit(
    driver: Driver,
    rules: Rules,
    players: tuple[Player, ...],
    *tops: str,
    deal: int = 7,
    first_time: bool = False,
    **settings: Any,
) -> None:
    """Start a game whose piles begin with these cards. The rest of the deck is shared out under them."""
    context = driver.app.context
    seat(driver, players)
    if not first_time:
        have_met(driver, rules)
    context.change(**({"ladder": False, "ask": False, "side_by_side": False} | settings))
    piles = None
    if tops:
        given = read_piles([top.rstrip(".") for top in tops])  # a full stop ends a pile there
        rest = [card for card in rules.cards(len(tops)) if all(card not in pile for pile in given)]
        piles = tuple(
            pile if top.endswith(".") else (*pile, *rest[seat :: len(tops)])
            for seat, (pile, top) in enumerate(zip(given, tops, strict=True))
        )
    start(driver, Setup(rules, players, deal, piles))


def have_met(driver: Driver, rules: Rules) -> None:
    """Everybody has seen the example of this learning game, if it is one."""
    context = driver.app.context
    stage = stage_of(rules, seats=2)
    for profile in context.store.roster.players if stage else ():
        if not profile.progress_at(stage.preset):
            met = profile.with_progress(Progress(stage.preset, rules.deck))
            context.keep_roster(context.store.roster.updating(met))


def start(driver: Driver, setup: Setup) -> None:
    driver.app.context.scenes.go()
    seat(driver, setup.players)
    menu = driver.scene
    assert isinstance(menu, Menu)
    menu.dealer.deal(setup)
    driver.frame()


def seat(driver: Driver, players: tuple[Player, ...]) -> None:
    """The first players take the people's seats, and more are made if need be."""
    context = driver.app.context
    if people := people_for(players, (), context.store.roster):
        context.keep_roster(context.store.roster.welcoming(people))
        context.choose(seat_people, people)


def match_of(driver: Driver) -> Match[Any, Any]:
    assert isinstance(driver.scene, Table)
    return driver.scene.match


def shown(driver: Driver) -> Description[Any]:
    assert isinstance(driver.scene, Table)
    return driver.scene.renderer.shown


def play_to(driver: Driver, beat: str, progress: float = 0.9, when: Callable[[Any], bool] = bool) -> None:
    """Tap whenever the game waits, until it is this far into such a beat."""
    match = match_of(driver)
    waits = beat in ("rest", "ask")

    def there() -> bool:
        kind = match.beat.kind
        if kind.name == beat and (waits or match.beat_time >= progress * kind.seconds) and when(match):
            return True
        for seat, state in enumerate(match.describe().seats if match.resting else ()):
            if state.awaited:
                driver.press(FLIP_KEYS[seat])
        return False

    driver.until(there, 120)
    driver.wait(0.4 if waits else 0)


def right_answer(driver: Driver) -> int:
    """Worked out from the cards on the table, as a child would."""
    asking = shown(driver).detail.asking
    rules = match_of(driver).game.rules
    duel = [card for card in shown(driver).cards if card.spot == "duel"]
    if asking.is_sum:
        return OPERATIONS[rules.compare].result(
            *(value_of(card.card) for card in duel if card.seat == asking.seat)
        )
    rungs = {card.seat: rules.ladder.index(rank_of(card.card)) for card in duel}
    for seat in rungs if rules.cards_turned == 2 else ():
        numbers = [value_of(card.card) for card in duel if card.seat == seat]
        rungs[seat] = Fraction(("" if rules.compare == "digits" else "/").join(map(str, numbers)))
    best = [seat for seat, rung in rungs.items() if rung == max(rungs.values())]
    return best[0] if len(best) == 1 else SAME


def give(driver: Driver, value: int) -> None:
    """Tap that answer, after a moment's thought."""
    driver.wait(0.5)
    asking = shown(driver).detail.asking
    if asking.is_sum:
        driver.click(f"answer-{asking.choices.index(value)}")
    else:
        driver.click("same" if value == SAME else f"card-{value}")


def answer(driver: Driver, right: bool = True) -> None:
    asking = shown(driver).detail.asking
    value = right_answer(driver)
    give(
        driver,
        value if right else next(each for each in asking.choices if each not in (value, *asking.missed)),
    )


def start_afresh(driver: Driver, *profiles: Profile) -> None:
    context = driver.app.context
    context.scenes.go()
    context.store.keep_roster(Roster(counted_games=context.store.roster.counted_games))
    context.store.keep_roster(replace(context.store.roster, players=profiles or (Profile(FOX),)))
    context.store.keep_settings(replace(FRESH_SETTINGS, language=context.settings.language))
    context.store.fill_seats()
    context.scenes.go()


def play_by_hand(driver: Driver) -> None:
    """Until the result has come to rest."""
    while isinstance(driver.scene, Table):
        for key in FLIP_KEYS:
            driver.press(key)
    driver.wait(2.6)


def clicks(driver: Driver, controls: str) -> None:
    for control in controls.split():
        driver.click(control)

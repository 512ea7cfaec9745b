"""Long games against Hard, and folders that hold them, for the benchmark's large inputs."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from war.engine.rules import Rules
from war.engine.setup import Player, Setup
from war.engine.starting import new_game
from war.playthrough.autosave import Autosave
from war.playthrough.playthrough import Playthrough
from war.storage.family.parties import seat_people
from war.storage.family.seating import cast_for, newcomer
from war.storage.store import Store

HARD: tuple[Player, ...] = ("human", "hard")
LONGEST_RULES = Rules(face_down=0)


def long_setups(flips: int, rules: Rules) -> Iterator[Setup]:
    """Those that last beyond this many flips."""
    for deal in count(1):
        game = new_game(Setup(rules, HARD, deal))
        while not game.outcome and game.flips < flips:
            game.step()
        if not game.outcome:
            yield game.setup


def leave_unfinished_games(folder: Path, players: int, flips: int) -> None:
    """Make each of these players, with a game of their own that has gone this far."""
    store = Store(folder)
    setups = long_setups(flips, LONGEST_RULES)
    for _ in range(players):
        who = newcomer(store.roster)
        store.keep_roster(store.roster.welcoming([who]))
        store.keep_settings(seat_people(store.settings, [who]))
        playthrough = Playthrough.dealt(next(setups), cast_for(store.settings, store.roster, HARD))
        while playthrough.game.flips < flips:
            playthrough.game.step()
        Autosave(store, playthrough).leave()
    store.writer.close()

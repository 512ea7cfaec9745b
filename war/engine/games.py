"""The games there are. Nothing else in the engine asks which game it is."""

from typing import TYPE_CHECKING

from war.engine.declarations import GameType
from war.engine.game import Game
from war.engine.ratscrew.declaration import RATSCREW
from war.engine.war.declaration import WAR

if TYPE_CHECKING:
    from war.engine.setup import Setup

GAMES: dict[str, GameType] = {"war": WAR, "ratscrew": RATSCREW}  # by `Rules.game`


def new_game(setup: Setup) -> Game:
    return GAMES[setup.rules.game].start(setup)

"""The games there are."""

from war.engine.game import Game
from war.engine.ratscrew.game import Ratscrew
from war.engine.setup import Setup
from war.engine.war.game import War


def new_game(setup: Setup) -> Game:
    return Ratscrew(setup) if setup.rules.game == "ratscrew" else War(setup)

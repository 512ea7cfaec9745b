"""The games there are. Nothing else in the engine asks which game it is."""

from war.engine.declarations import GameType
from war.engine.ratscrew.declaration import RATSCREW
from war.engine.war.declaration import WAR

GAMES: dict[str, GameType] = {"war": WAR, "ratscrew": RATSCREW}  # by `Rules.game`

"""What each game declares. Nothing else in the engine asks which game it has."""

from war.engine.declarations import GameType
from war.game_list import DECLARATION, import_for_each_game

GAMES: dict[str, GameType] = {game: found.GAME for game, found in import_for_each_game(DECLARATION).items()}

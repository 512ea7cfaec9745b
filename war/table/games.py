"""The parts of each game. Beyond these, the screens treat the games alike."""

from war.game_list import PARTS, import_for_each_game
from war.table.parts import GameParts

GAME_PARTS: dict[str, GameParts] = {game: found.PARTS for game, found in import_for_each_game(PARTS).items()}
PLAYING_KEYS = frozenset(key for parts in GAME_PARTS.values() for key in parts.keys)  # at any table

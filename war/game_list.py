"""The one list of games, and the modules in which each of them is found."""

from importlib import import_module
from types import ModuleType
from typing import Literal, get_args

GameName = Literal["war", "pick", "ratscrew"]  # in the order of the menus

# They are imported by name, a layer at a time, so that the command line never loads a game's pictures.
DECLARATION = "war.engine.{game}.declaration"
PARTS = "war.table.{game}.parts"
WORDING = "war.cli.{game}_wording"


def import_for_each_game(module: str) -> dict[str, ModuleType]:
    return {game: import_module(module.format(game=game)) for game in get_args(GameName)}


def every_game_module() -> list[str]:
    """For a packager, which cannot see an import by name."""
    modules = DECLARATION, PARTS, WORDING
    return [module.format(game=game) for game in get_args(GameName) for module in modules]

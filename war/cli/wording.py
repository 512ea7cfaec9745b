"""How `replay` and `simulate` speak of each game. Nothing else in the command line asks which game it is."""

from collections.abc import Iterator
from typing import Any, Protocol, cast

from war.cli.totals import Totals
from war.engine.setup import Setup
from war.game_list import WORDING, import_for_each_game


class Wording(Protocol):
    """What each game's module provides. A `game` is one of that module's own kind."""

    FLIP: str  # what `Game.flips` counts

    def title(self, setup: Setup) -> str: ...

    def last_step(self, game: Any) -> str:
        """What just happened, in one width for all of a game. Nothing, if the next step will tell it."""

    def statistics(self, game: Any) -> list[str]:
        """How much happened in one game."""

    def summary_section(self, totals: Totals) -> Iterator[str]:
        """The lines of a summary that only this game has."""


WORDINGS = cast(dict[str, Wording], import_for_each_game(WORDING))  # by `Rules.game`

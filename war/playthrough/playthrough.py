"""A game, and who is playing it."""

import random
from functools import cached_property

from war.engine.game import Game
from war.engine.learning import stage_of
from war.engine.setup import Setup
from war.engine.starting import new_game
from war.match.bookmark import Bookmark
from war.match.story import Story, tell
from war.storage.family.character import Character
from war.storage.saved_game import SavedGame
from war.table.games import GAME_PARTS


class Playthrough:
    def __init__(self, game_id: str, game: Game, cast: tuple[Character, ...], bookmark: Bookmark) -> None:
        self.id = game_id
        self.game = game
        self.cast = cast
        self.stage = stage_of(game.rules, len(cast))
        self.parts = GAME_PARTS[game.rules.game]
        self.match = self.parts.match(game, bookmark)

    @classmethod
    def dealt(cls, setup: Setup, cast: tuple[Character, ...]) -> Playthrough:
        return cls(random.randbytes(8).hex(), new_game(setup), cast, Bookmark())

    @classmethod
    def stored(cls, saved: SavedGame, restored: Game) -> Playthrough:
        bookmark = Bookmark(**{field: getattr(saved, field) for field in Bookmark._fields})
        return cls(saved.id, restored, saved.cast, bookmark)

    @cached_property
    def story(self) -> Story:
        """Of a finished game."""
        return tell(self.game, self.parts.highlight)

    @property
    def counts_for_nobody(self) -> bool:
        """A game of skill whose end was skipped."""
        return self.match.skipped and not self.parts.skipped_win_counts(self.game.rules)

    @property
    def winners(self) -> tuple[int, ...]:
        outcome = self.game.outcome
        return outcome.winners if outcome and not self.counts_for_nobody else ()

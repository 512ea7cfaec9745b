"""A game, and who is playing it."""

import random
from collections import Counter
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
    def takes_skill(self) -> bool:
        return not self.parts.skipped_win_counts(self.game.rules)

    @property
    def counts_for_nobody(self) -> bool:
        return self.match.skipped and self.takes_skill

    @property
    def was_cut_short(self) -> bool:
        """By "Three more flips"."""
        game = self.game
        ended_at_a_limit = game.outcome is not None and game.outcome.reason == "limit"
        return ended_at_a_limit and game.limit != game.rules.flips and self.match.seconds_left != 0

    def was_all_by_hand(self, seat: int) -> bool:
        """Whether that seat made every flip that it had, in a whole game."""
        again = new_game(self.game.setup)
        flips = Counter[int]()
        for _ in again.retrace(self.game.history()):
            flips.update(self.parts.flipped(again))
        return not self.was_cut_short and self.match.flips_by_hand[seat] >= flips[seat]

    @property
    def winners(self) -> tuple[int, ...]:
        outcome = self.game.outcome
        return outcome.winners if outcome and not self.counts_for_nobody else ()

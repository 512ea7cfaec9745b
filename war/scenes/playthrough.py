"""One game from its deal to the scoreboard, stored as it goes."""

import random
from functools import cached_property

from war.engine.game import Game
from war.engine.games import new_game
from war.engine.setup import Setup
from war.match.match import Bookmark
from war.match.story import Story, tell
from war.scenes.games import GAME_PARTS
from war.storage.chosen_players import count_losses
from war.storage.saved_game import LONGEST_CLOCK, MOST_STEPS, SavedGame, written_piles
from war.storage.scoreboard import Score
from war.storage.settings import Character
from war.storage.store import Store

STORE_MOVES_EVERY = 0.2  # seconds, at most
STORE_CLOCK_EVERY = 0.5  # which leaves the disk half of the second that a kill may lose
WELL_UNDER_WAY = 5  # flips


class Playthrough:
    def __init__(
        self, store: Store, game_id: str, game: Game, cast: tuple[Character, ...], bookmark: Bookmark
    ) -> None:
        self._store = store
        self._id = game_id
        self.game = game
        self.cast = cast
        self.parts = GAME_PARTS[game.rules.game]
        self.match = self.parts.match(game, bookmark)
        self._stored_steps = game.steps
        self._stored_limit = game.limit
        self._stored_bookmark = bookmark

    @classmethod
    def deal(cls, store: Store, setup: Setup) -> "Playthrough":
        cast = store.settings.cast[: len(setup.players)]
        playthrough = cls(store, random.randbytes(8).hex(), new_game(setup), cast, Bookmark())
        playthrough.store()
        return playthrough

    @classmethod
    def stored(cls, store: Store) -> "Playthrough | None":
        saved = store.saved
        if not (saved and store.restored):
            return None
        bookmark = Bookmark(saved.clock, saved.since_step, saved.asking)
        return cls(store, saved.id, store.restored, saved.cast, bookmark)

    @property
    def can_continue(self) -> bool:
        """From its first step until its result has been seen, which is when it is counted."""
        result_seen = self.game.outcome and self._store.scoreboard.has_counted(self._id)
        return self.game.steps > 0 and not result_seen

    @property
    def well_under_way(self) -> bool:
        return not self.game.outcome and self.game.flips >= WELL_UNDER_WAY

    @cached_property
    def story(self) -> Story:
        return tell(self.game, self.parts.highlight)

    def keep_up(self) -> None:
        """Store the game if that is due."""
        bookmark = self.match.bookmark
        if self.game.limit != self._stored_limit or bookmark.asking != self._stored_bookmark.asking:
            self.store()
            return
        waited = bookmark.clock - self._stored_bookmark.clock
        if self.game.steps != self._stored_steps:
            due = self.game.outcome is not None or waited > STORE_MOVES_EVERY
        else:
            due = waited > STORE_CLOCK_EVERY and self.match.ticking
        if due:
            self.store()

    def store(self) -> None:
        game = self.game
        bookmark = self.match.bookmark
        self._stored_steps = game.steps
        self._stored_limit = game.limit
        self._stored_bookmark = bookmark
        if max(game.steps, game.limit or 0) > MOST_STEPS:  # only a timed game that goes round in a circle
            return
        self._store.keep_game(
            SavedGame(
                id=self._id,
                setup=game.setup,
                cast=self.cast,
                history=game.history(),
                piles=written_piles(game),
                clock=min(bookmark.clock, LONGEST_CLOCK),
                since_step=min(bookmark.since_step, LONGEST_CLOCK),
                asking=bookmark.asking,
            )
        )

    def count(self) -> None:
        """Put a finished game on the scoreboard, unless it is there already."""
        outcome = self.game.outcome
        if not outcome or self._store.scoreboard.has_counted(self._id):
            return
        scores = [
            Score(
                self.cast[seat],
                games=1,
                wins=1 if seat in outcome.winners else 0,
                biggest_war=self.story.biggest(seat) if self.parts.biggest_is_scored else 0,
            )
            for seat in self.match.people
        ]
        self._store.count_game(self._id, scores)
        self._store.keep_settings(count_losses(self._store.settings, self.game))

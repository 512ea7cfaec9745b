"""One game from its deal to the scoreboard, stored as it goes."""

import random
from dataclasses import replace
from functools import cached_property

from war.engine.game import Game
from war.engine.games import new_game
from war.engine.setup import Setup
from war.match.story import Story, tell
from war.scenes.kinds import KINDS
from war.storage.saved_game import LONGEST_CLOCK, MOST_STEPS, SavedGame, written_piles
from war.storage.scoreboard import Score
from war.storage.settings import Character
from war.storage.store import Store

STORE_MOVES_EVERY = 0.2  # seconds, at most
STORE_CLOCK_EVERY = 0.5  # which leaves the disk half of the second that a kill may lose
WELL_UNDER_WAY = 5  # flips


class Playthrough:
    def __init__(
        self, store: Store, game_id: str, game: Game, cast: tuple[Character, ...], clocks: tuple[float, float]
    ) -> None:
        self._store, self._id = store, game_id
        self.game, self.cast, self.kind = game, cast, KINDS[game.rules.game]
        self.match = self.kind.match(game, *clocks)
        self._history, self._piles = game.history(), written_piles(game)  # as last stored
        self._stored_at = self.match.clock

    @classmethod
    def deal(cls, store: Store, setup: Setup) -> "Playthrough":
        cast = store.settings.cast[: len(setup.players)]
        playthrough = cls(store, random.randbytes(8).hex(), new_game(setup), cast, (0, 0))
        playthrough.store()
        return playthrough

    @classmethod
    def stored(cls, store: Store) -> "Playthrough | None":
        saved, game = store.saved, store.restored
        if not (saved and game):
            return None
        return cls(store, saved.id, game, saved.cast, (saved.clock, saved.since_step))

    @property
    def can_continue(self) -> bool:
        """From its first step until its result has been seen, which is when it is counted."""
        return self.game.steps > 0 and not (
            self.game.outcome and self._store.scoreboard.has_counted(self._id)
        )

    @property
    def well_under_way(self) -> bool:
        return not self.game.outcome and self.game.flips >= WELL_UNDER_WAY

    @cached_property
    def story(self) -> Story:
        return tell(self.game, self.kind.highlight)

    def keep_up(self) -> None:
        """Store the game if that is due."""
        game, match = self.game, self.match
        waited = match.clock - self._stored_at  # it stands still in the deal and after the end
        moved = game.steps != self._history.steps and not match.undecided
        due = moved and (game.outcome or waited > STORE_MOVES_EVERY)
        if due or game.limit != self._history.limit or (waited > STORE_CLOCK_EVERY and match.ticking):
            self.store()

    def store(self) -> None:
        game, match = self.game, self.match
        self._stored_at = match.clock
        if match.undecided:  # stored as it was before the flip, so that the question is asked again
            self._history = replace(self._history, limit=game.limit)
        else:
            self._history, self._piles = game.history(), written_piles(game)
        if max(game.steps, game.limit or 0) > MOST_STEPS:  # only a timed game that goes round in a circle
            return
        self._store.keep_game(
            SavedGame(
                id=self._id,
                setup=game.setup,
                cast=self.cast,
                history=self._history,
                piles=self._piles,
                clock=min(match.clock, LONGEST_CLOCK),
                since_step=min(match.since_step, LONGEST_CLOCK),
            )
        )

    def count(self) -> None:
        """Put a finished game on the scoreboard, unless it is there already."""
        board, outcome = self._store.scoreboard, self.game.outcome
        if outcome and not board.has_counted(self._id):
            scores = []
            for seat in self.match.people:
                biggest_war = self.story.biggest(seat) if self.kind.has_wars else 0
                scores.append(Score(self.cast[seat], 1, int(seat in outcome.winners), biggest_war))
            self._store.count_game(self._id, scores)

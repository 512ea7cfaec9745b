"""Storing a game as it goes: often enough that a kill loses no play, and seldom enough for the disk."""

from war.match.bookmark import Bookmark
from war.playthrough.learning_record import record_first_tries
from war.playthrough.playthrough import Playthrough
from war.storage.saved_game import LONGEST_CLOCK, MOST_STEPS, SavedGame, written_piles
from war.storage.store import Store

STORE_MOVES_EVERY = 0.2  # seconds, at most
STORE_CLOCK_EVERY = 0.5  # which leaves the disk half of the second that a kill may lose
IDLE_AFTER = 30  # seconds with no move: then a kill can lose no play, and the disk may rest
STORE_IDLE_CLOCK_EVERY = 30


class Autosave:
    def __init__(self, store: Store, playthrough: Playthrough) -> None:
        self._store = store
        self._playthrough = playthrough
        self._moved_at = playthrough.match.clock
        self._stored_steps = playthrough.game.steps
        self._save()

    def keep_up(self) -> None:
        record_first_tries(self._store, self._playthrough)
        if self._is_due():
            self._save()

    def leave(self) -> None:
        record_first_tries(self._store, self._playthrough)
        self._save()
        self._store.keep_shelf()

    def _is_due(self) -> bool:
        game = self._playthrough.game
        match = self._playthrough.match
        bookmark = match.bookmark
        if game.limit != self._stored_limit or _question_in(bookmark) != _question_in(self._stored_bookmark):
            return True
        waited = bookmark.clock - self._stored_bookmark.clock
        if game.steps != self._stored_steps:
            is_busiest_frame = not match.beat_time  # of a beat
            has_waited = waited > STORE_MOVES_EVERY or not game.flips  # the clock starts with the first flip
            return game.outcome is not None or (has_waited and not is_busiest_frame)
        is_idle = bookmark.clock - self._moved_at > IDLE_AFTER
        return match.ticking and waited > (STORE_IDLE_CLOCK_EVERY if is_idle else STORE_CLOCK_EVERY)

    def _save(self) -> None:
        game = self._playthrough.game
        bookmark = self._playthrough.match.bookmark
        if game.steps != self._stored_steps:
            self._moved_at = bookmark.clock
        self._stored_steps = game.steps
        self._stored_limit: int | None = game.limit
        self._stored_bookmark: Bookmark = bookmark
        if max(game.steps, game.limit or 0) > MOST_STEPS:  # only a timed game that goes round in a circle
            return
        bookmark = bookmark._replace(
            clock=min(bookmark.clock, LONGEST_CLOCK), since_step=min(bookmark.since_step, LONGEST_CLOCK)
        )
        self._store.keep_game(
            SavedGame(
                id=self._playthrough.id,
                setup=game.setup,
                cast=self._playthrough.cast,
                history=game.history(),
                piles=written_piles(game),
                **bookmark._asdict(),
            )
        )


def _question_in(bookmark: Bookmark) -> object:
    return bookmark.asking, bookmark.answered, bookmark.missed

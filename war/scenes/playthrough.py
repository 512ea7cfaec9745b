"""One game from its deal to the scores, stored as it goes."""

# The menu needs no table.
__lazy_modules__ = ["war.match.match", "war.match.story", "war.scenes.games", "war.table.parts"]

import random
from collections import Counter
from functools import cached_property
from typing import Any

from war.engine.game import Game
from war.engine.learning import Stage, stage_after, stage_of
from war.engine.setup import Setup
from war.engine.starting import new_game
from war.match.bookmark import Bookmark
from war.match.match import Match
from war.match.story import Story, tell
from war.scenes.games import GAME_PARTS
from war.storage.family.character import Character
from war.storage.family.chosen_players import count_losses
from war.storage.family.profile import Score
from war.storage.family.progress import Progress
from war.storage.family.roster import GameScores
from war.storage.family.seating import cast_for
from war.storage.saved_game import FLIPS_FOR_A_PRESENT, LONGEST_CLOCK, MOST_STEPS, SavedGame, written_piles
from war.storage.store import Store
from war.table.parts import GameParts

STORE_MOVES_EVERY = 0.2  # seconds, at most
STORE_CLOCK_EVERY = 0.5  # which leaves the disk half of the second that a kill may lose
IDLE_AFTER = 30  # seconds with no move: then a kill can lose no play, and the disk may rest
STORE_IDLE_CLOCK_EVERY = 30
WELL_UNDER_WAY = 5  # flips


class Playthrough:
    def __init__(
        self, store: Store, game_id: str, game: Game, cast: tuple[Character, ...], bookmark: Bookmark
    ) -> None:
        self._store = store
        self._id = game_id
        self.game = game
        self.cast = cast
        self.stage = stage_of(game.rules, len(cast))
        self._stored_steps = game.steps
        self._stored_limit = game.limit
        self._stored_bookmark = bookmark
        self._moved_at = bookmark.clock

    @classmethod
    def deal(cls, store: Store, setup: Setup) -> Playthrough:
        store.fill_seats(setup.players)
        cast = cast_for(store.settings, store.roster, setup.players)
        playthrough = cls(store, random.randbytes(8).hex(), new_game(setup), cast, Bookmark())
        playthrough.store()
        return playthrough

    @classmethod
    def stored(cls, store: Store) -> Playthrough | None:
        saved = store.saved
        if not (saved and store.restored):
            return None
        bookmark = Bookmark(**{field: getattr(saved, field) for field in Bookmark._fields})
        return cls(store, saved.id, store.restored, saved.cast, bookmark)

    @cached_property
    def parts(self) -> GameParts:
        return GAME_PARTS[self.game.rules.game]

    @cached_property
    def match(self) -> Match[Any, Any]:
        return self.parts.match(self.game, self._stored_bookmark)

    @property
    def can_continue(self) -> bool:
        """From its first step until its result has been seen, which is when it is counted."""
        result_seen = self.game.outcome and self._store.roster.has_counted(self._id)
        return self.game.steps > 0 and not result_seen

    @property
    def well_under_way(self) -> bool:
        return not self.game.outcome and self.game.flips >= WELL_UNDER_WAY

    @cached_property
    def story(self) -> Story:
        return tell(self.game, self.parts.highlight)

    def keep_up(self) -> None:
        """Store the game if that is due."""
        self._record_first_tries()
        bookmark = self.match.bookmark
        if self.game.limit != self._stored_limit or _question_in(bookmark) != _question_in(
            self._stored_bookmark
        ):
            self.store()
            return
        waited = bookmark.clock - self._stored_bookmark.clock
        if self.game.steps != self._stored_steps:
            is_busiest_frame = not self.match.beat_time  # of a beat
            due = self.game.outcome is not None or (waited > STORE_MOVES_EVERY and not is_busiest_frame)
        else:
            is_idle = bookmark.clock - self._moved_at > IDLE_AFTER
            every = STORE_IDLE_CLOCK_EVERY if is_idle else STORE_CLOCK_EVERY
            due = waited > every and self.match.ticking
        if due:
            self.store()

    def store(self) -> None:
        self._record_first_tries()
        game = self.game
        bookmark = self.match.bookmark
        if game.steps != self._stored_steps:
            self._moved_at = bookmark.clock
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
                flips_by_hand=bookmark.flips_by_hand,
                stars=bookmark.stars,
                answered=bookmark.answered,
                missed=bookmark.missed,
                skipped=bookmark.skipped,
            )
        )

    def count(self) -> None:
        """Add a finished game to its players' scores, unless it is there already."""
        outcome = self.game.outcome
        if not outcome or self._store.roster.has_counted(self._id):
            return
        scores = tuple(
            Score(
                who,
                won=seat in outcome.winners,
                biggest_war=self.story.biggest(seat) if self.parts.biggest_is_scored else 0,
                earned_present=seat in self.match.people and self._played_by_hand(seat),
            )
            for seat, who in enumerate(self.cast)
        )
        self._store.count_game(GameScores(self._id, scores))
        if outcome.winners:
            self._store.keep_settings(count_losses(self._store.settings, scores))

    def suggest_next_stage(self) -> Stage | None:
        """If somebody at this table is ready for it. Nobody is told so twice."""
        if not self.stage:
            return None
        suggestion = None
        for who in self.cast:
            progress = self._progress_of(who)
            if progress and progress.deck == self.stage.rules.deck and progress.is_ready_to_move_on:
                self._keep_progress(who, progress.told_to_move_on())
                suggestion = stage_after(self.stage)
        return suggestion

    def _record_first_tries(self) -> None:
        """At once, so that a game which is never finished counts too."""
        for seat, ranks, right in self.match.take_first_tries():
            progress = self._progress_of(self.cast[seat])
            if self.stage and progress:
                self._keep_progress(self.cast[seat], progress.after(self.stage, ranks, right))

    def _progress_of(self, who: Character) -> Progress | None:
        """None outside the learning games, and for anybody who is not in the roster."""
        roster = self._store.roster
        if not self.stage or who.id not in roster:
            return None
        preset, rules = self.stage
        return roster[who.id].progress_at(preset) or Progress(preset, rules.deck)

    def _keep_progress(self, who: Character, progress: Progress) -> None:
        roster = self._store.roster
        self._store.keep_roster(roster.updating(roster[who.id].with_progress(progress)))

    def _played_by_hand(self, seat: int) -> bool:
        """Enough flips for a present, or else every one that the seat had."""
        by_hand = self.match.flips_by_hand[seat]
        return by_hand >= FLIPS_FOR_A_PRESENT or (by_hand > 0 and by_hand >= self._flips_of_each()[seat])

    def _flips_of_each(self) -> Counter[int]:
        again = new_game(self.game.setup)
        flips = Counter[int]()
        for _ in again.retrace(self.game.history()):
            flips.update(self.parts.flipped(again))
        return flips


def _question_in(bookmark: Bookmark) -> object:
    return bookmark.asking, bookmark.answered, bookmark.missed

"""What a learning game adds to each player's record."""

from typing import NamedTuple

from war.engine.learning import Stage, stage_after
from war.playthrough.playthrough import Playthrough
from war.storage.family.progress import Progress
from war.storage.store import Store


class Learner(NamedTuple):
    """A player at one stage."""

    store: Store
    player: str
    stage: Stage

    @property
    def record(self) -> Progress | None:
        return self.store.roster[self.player].progress_at(self.stage.preset)

    @property
    def progress(self) -> Progress:
        return self.record or Progress(self.stage.preset, self.stage.rules.deck)

    def keep(self, progress: Progress) -> None:
        roster = self.store.roster
        self.store.keep_roster(roster.updating(roster[self.player].with_progress(progress)))


def record_first_tries(store: Store, playthrough: Playthrough) -> None:
    """At once, so that a game which is never finished counts too."""
    for first_try in playthrough.match.take_first_tries():
        if learner := _learners(store, playthrough).get(first_try.seat):
            progress = learner.progress
            if not first_try.was_example:
                progress = progress.after(
                    learner.stage, first_try.fact, playthrough.id, right=first_try.right
                )
            learner.keep(progress)


def beginners(store: Store, playthrough: Playthrough) -> tuple[int, ...]:
    """The seats of those who have no record of this learning game. Seeing its example begins one."""
    return tuple(seat for seat, learner in _learners(store, playthrough).items() if not learner.record)


def suggest_next_stage(store: Store, playthrough: Playthrough) -> Stage | None:
    """If somebody at this table is ready for it. Nobody is told so twice."""
    suggestion = None
    for learner in _learners(store, playthrough).values():
        progress = learner.progress
        if progress.deck == learner.stage.rules.deck and progress.is_ready_to_move_on:
            learner.keep(progress.told_to_move_on())
            suggestion = stage_after(learner.stage)
    return suggestion


def progress_to_practise(store: Store, playthrough: Playthrough) -> Progress | None:
    """That of a child who has played this step alone, and has misses at it."""
    people = playthrough.match.people
    learner = _learners(store, playthrough).get(people[0]) if len(people) == 1 else None
    return learner.progress if learner and learner.progress.misses else None


def _learners(store: Store, playthrough: Playthrough) -> dict[int, Learner]:
    """By seat. The computer is none, and nor is anybody outside a learning game."""
    stage = playthrough.stage
    seats = enumerate(playthrough.cast)
    return {seat: Learner(store, who.id, stage) for seat, who in seats if stage and who.id in store.roster}

"""What a learning game adds to each player's record."""

from war.engine.learning import Stage, stage_after
from war.playthrough.playthrough import Playthrough
from war.storage.family.character import Character
from war.storage.family.progress import Progress
from war.storage.store import Store


def record_first_tries(store: Store, playthrough: Playthrough) -> None:
    """At once, so that a game which is never finished counts too."""
    stage = playthrough.stage
    for first_try in playthrough.match.take_first_tries():
        who = playthrough.cast[first_try.seat]
        if stage and who.id in store.roster:
            progress = _progress(store, who, stage)
            if not first_try.was_example:
                progress = progress.after(stage, first_try.fact, playthrough.id, right=first_try.right)
            _keep(store, who, progress)


def beginners(store: Store, playthrough: Playthrough) -> tuple[int, ...]:
    """The seats of those who have no record of this learning game. Seeing its example begins one."""
    stage = playthrough.stage
    return tuple(
        seat
        for seat, who in enumerate(playthrough.cast)
        if stage and who.id in store.roster and not store.roster[who.id].progress_at(stage.preset)
    )


def suggest_next_stage(store: Store, playthrough: Playthrough) -> Stage | None:
    """If somebody at this table is ready for it. Nobody is told so twice."""
    stage = playthrough.stage
    suggestion = None
    for who in playthrough.cast:
        if stage and who.id in store.roster:
            progress = _progress(store, who, stage)
            if progress.deck == stage.rules.deck and progress.is_ready_to_move_on:
                _keep(store, who, progress.told_to_move_on())
                suggestion = stage_after(stage)
    return suggestion


def progress_to_practise(store: Store, playthrough: Playthrough) -> Progress | None:
    """That of a child who has played this step alone, and has misses at it."""
    stage = playthrough.stage
    people = [playthrough.cast[seat] for seat in playthrough.match.people]
    if not stage or len(people) != 1 or people[0].id not in store.roster:
        return None
    progress = _progress(store, people[0], stage)
    return progress if progress.misses else None


def _progress(store: Store, who: Character, stage: Stage) -> Progress:
    return store.roster[who.id].progress_at(stage.preset) or Progress(stage.preset, stage.rules.deck)


def _keep(store: Store, who: Character, progress: Progress) -> None:
    store.keep_roster(store.roster.updating(store.roster[who.id].with_progress(progress)))

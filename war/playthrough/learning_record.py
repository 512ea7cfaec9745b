"""What a learning game adds to each player's record."""

from war.engine.learning import Stage, stage_after
from war.playthrough.playthrough import Playthrough
from war.storage.family.character import Character
from war.storage.family.progress import Progress
from war.storage.store import Store


def record_first_tries(store: Store, playthrough: Playthrough) -> None:
    """At once, so that a game which is never finished counts too."""
    stage = playthrough.stage
    for seat, ranks, right in playthrough.match.take_first_tries():
        who = playthrough.cast[seat]
        if stage and who.id in store.roster:
            _keep(store, who, _progress(store, who, stage).after(stage, ranks, right))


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


def _progress(store: Store, who: Character, stage: Stage) -> Progress:
    return store.roster[who.id].progress_at(stage.preset) or Progress(stage.preset, stage.rules.deck)


def _keep(store: Store, who: Character, progress: Progress) -> None:
    store.keep_roster(store.roster.updating(store.roster[who.id].with_progress(progress)))

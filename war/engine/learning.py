"""The learning games, in order from the easiest."""

from typing import NamedTuple

from war.engine.options import PRESETS, preset_of
from war.engine.rules import Rules

LEARNING_GAMES = tuple(key for key, preset in PRESETS.items() if preset.learning)


class Stage(NamedTuple):
    """A learning game with one of its decks. Only those of two cards each have two."""

    preset: str
    rules: Rules


STAGES = tuple(
    Stage(preset, rules) for preset in LEARNING_GAMES for rules in PRESETS[preset].from_the_easiest
)


def stages_of(preset: str) -> list[Stage]:
    return [stage for stage in STAGES if stage.preset == preset]


def stage_with(preset: str, deck: int) -> Stage:
    """With that deck if the game can have it, or else with its usual one."""
    stages = stages_of(preset)
    return next((stage for stage in stages if stage.rules.deck == deck), stages[-1])


def stage_of(rules: Rules, seats: int) -> Stage | None:
    """None for any game but a learning game."""
    key = preset_of(rules, seats)
    return stage_with(key, rules.deck) if key in LEARNING_GAMES else None


def stage_after(stage: Stage) -> Stage | None:
    later = STAGES[STAGES.index(stage) + 1 :]
    return later[0] if later else None

"""Ratscrew's house rules and presets. The flags, the rules screen and the checks are made from these."""

from dataclasses import replace

from war.engine.declarations import UNTIL, GameType, Option, Preset
from war.engine.ratscrew.game import Ratscrew
from war.engine.rules import Rules
from war.words import N_

OPTIONS = (
    Option(
        "slaps",
        N_("Slaps"),
        N_("Which cards may be slapped."),
        {
            "standard": N_("Doubles and sandwiches"),
            "doubles": N_("Doubles only"),
            "all": N_("Every slap"),
            "none": N_("No slaps"),
        },
    ),
    UNTIL,
)

_STANDARD = Rules(game="ratscrew")

PRESETS = {
    "slaps-standard": Preset(N_("Doubles and sandwiches"), _STANDARD, 245),
    "slaps-doubles": Preset(N_("Doubles only"), replace(_STANDARD, slaps="doubles"), 200),
    "slaps-all": Preset(N_("Every slap"), replace(_STANDARD, slaps="all"), 300),
    "slaps-none": Preset(N_("No slaps"), replace(_STANDARD, slaps="none"), 185),
}


GAME = GameType(
    title=N_("Egyptian War"),
    start=lambda setup: Ratscrew(setup),  # so that the menu need not load the engine
    options=OPTIONS,
    presets=PRESETS,
    named_after_presets=False,
    conflict=lambda rules: None,
    own_players=(),
    has_head_start=False,
    seconds_a_flip=1,
    most_flips=lambda rules, seats: None,
    levels_differ=lambda rules, seats: rules.slaps != "none",
    easy_needs_head_start=lambda rules, seats: False,
)

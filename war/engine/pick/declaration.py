"""Pick War's house rules and presets. The flags, the rules screen and the checks are made from these."""

from war.engine.declarations import DECK, HIGHEST, GameType, Preset, deck_conflict
from war.engine.pick.game import Pick
from war.engine.rules import Rules
from war.words import N_

PRESETS = {
    "pick-52": Preset(N_("All the cards"), Rules("pick"), 24),
    "pick-36": Preset(N_("Kings and queens"), Rules("pick", deck=36), 16),
    "pick-40": Preset(N_("Numbers to 10"), Rules("pick", deck=40), 18),
    "pick-20": Preset(N_("Numbers to 5"), Rules("pick", deck=20), 9),
}

GAME = GameType(
    title=N_("Pick War"),
    start=lambda setup: Pick(setup),  # so that the menu need not load the engine
    options=(DECK, HIGHEST),
    presets=PRESETS,
    named_after_presets=False,
    conflict=deck_conflict,
    own_players=("leftmost", "thrifty", "matcher"),
    has_head_start=True,
    seconds_a_flip=5,  # with the time to think
    most_flips=lambda rules, seats: len(rules.cards(seats)) // seats,
    levels_differ=lambda rules, seats: True,
    easy_needs_head_start=lambda rules, seats: False,
    seats=range(2, 3),
    has_limits=False,
    needs_equal_piles=True,
)

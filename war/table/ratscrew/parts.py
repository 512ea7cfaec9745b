"""Ratscrew, as the screens see it."""

from war.engine.ratscrew.game import Ratscrew
from war.match.ratscrew.commentary import RatscrewCommentator
from war.match.ratscrew.highlights import slap_won
from war.match.ratscrew.match import RatscrewMatch
from war.table.parts import GameParts
from war.table.ratscrew.keys import KEYS, about_keys
from war.table.ratscrew.lessons import lessons
from war.table.ratscrew.scenery import RatscrewScenery
from war.words import N_

PARTS = GameParts(
    match=RatscrewMatch,
    scenery=RatscrewScenery,
    commentator=RatscrewCommentator,
    lessons=lessons,
    keys=KEYS,
    about_keys=about_keys,
    flipped=Ratscrew.just_flipped,
    highlight=slap_won,
    highlight_name=N_("a slap"),
    biggest=N_("Biggest slap"),
    biggest_is_scored=False,
    skipped_win_counts=lambda rules: rules.slaps == "none",
    levels={
        "easy": N_("Slaps after two seconds or so, and often misses."),
        "normal": N_("Slaps in under two seconds, most times, and often misses."),
        "hard": N_("Can slap in half a second, but misses one in three."),
    },
    levels_alike=N_("With no slaps, every level plays alike."),
    has_learning_aids=False,
)

"""War, as the screens see it."""

from war.engine.war.game import War
from war.match.war.commentary import WarCommentator
from war.match.war.highlights import war_won
from war.match.war.match import WarMatch
from war.table.parts import GameParts
from war.table.war.keys import KEYS, about_keys
from war.table.war.lessons import lessons
from war.table.war.scenery import WarScenery
from war.words import N_

PARTS = GameParts(
    match=WarMatch,
    scenery=WarScenery,
    commentator=WarCommentator,
    lessons=lessons,
    keys=KEYS,
    about_keys=about_keys,
    flipped=War.just_flipped,
    highlight=war_won,
    highlight_name=N_("a war"),
    biggest=N_("Biggest war"),
    biggest_is_scored=True,
    skipped_win_counts=lambda rules: True,
    levels={
        "easy": N_("Puts the cards it wins back in a silly order."),
        "normal": N_("Shuffles the cards it wins, as you do. Pure luck."),
        "hard": N_("Remembers the cards it has seen, but never peeks."),
    },
    levels_alike=N_("Won cards are not played again, so this game is pure luck."),
    has_learning_aids=True,
)

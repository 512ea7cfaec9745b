"""Pick War, as the screens see it."""

from war.engine.pick.game import Pick
from war.engine.rules import Rules
from war.match.pick.commentary import PickCommentator
from war.match.pick.highlights import war_won
from war.match.pick.match import PickMatch
from war.table.parts import GameParts
from war.table.pick.idea import idea_for
from war.table.pick.keys import KEYS, about_keys
from war.table.pick.lessons import lessons
from war.table.pick.scenery import PickScenery
from war.words import N_

PARTS = GameParts(
    match=PickMatch,
    scenery=PickScenery,
    commentator=PickCommentator,
    lessons=lessons,
    keys=KEYS,
    about_keys=about_keys,
    flipped=Pick.just_played,
    highlight=war_won,
    highlight_name=N_("a war"),
    biggest=N_("Biggest war"),
    biggest_is_scored=True,
    skipped_win_counts=lambda rules: False,
    levels={
        "easy": N_("Wastes its big cards, and often misses a win."),
        "normal": N_("Wins with its smallest card, but never looks at yours."),
        "hard": N_("Thinks ahead and counts the cards, but never peeks."),
    },
    has_learning_aids=False,
    keeps_most_cards=lambda rules: rules.deck == Rules().deck,
    idea=idea_for,
    one_finger_at_a_time=True,
)

"""How to play Pick War, under the rules in force."""

from functools import partial

from war.engine.rules import Rules
from war.table.lesson import ANY, MOST_CARDS_WIN, Caption, Lesson, arranged
from war.table.war.lessons import draw_stairs, order_caption, stairs_in_words
from war.words import N_

LEAD = Caption(N_("One player picks a card. Then the other picks one."), "lesson-lead")
WINNER_LEADS = Caption(N_("The higher card takes both. The winner goes first."), "lesson-winner-leads")
WAR = Caption(N_("The same? War! One card goes face down, and you both pick again."), "lesson-pick-war")


def lessons(rules: Rules) -> list[Lesson]:
    """Each pile is played in its order."""
    lowest, low, middle, high, top = (rules.ranks[(len(rules.ranks) - 1) * n // 4] for n in range(5))
    play = partial(arranged, rules, ("human", "human"))
    more = [ANY] * 3
    return [
        Lesson(LEAD, play([low, top, lowest, *more], [middle, lowest, high, *more])),
        Lesson(WINNER_LEADS, play([middle, high, lowest, *more], [high, low, top, *more]), battles=2),
        Lesson(WAR, play([middle, top, lowest, *more], [middle, low, high, *more])),
        Lesson(order_caption(rules), poster=draw_stairs, poster_words=stairs_in_words),
        Lesson(MOST_CARDS_WIN, play([top, low, high], [lowest, middle, low]), battles=3),
    ]

"""How to play War, under the rules in force."""

from functools import partial
from itertools import accumulate

from pygame import FRect

from war.engine.cards import ACE, JACK, JOKER, JOKERS, KING, Card, make
from war.engine.rules import Rules
from war.engine.war.operations import OPERATIONS
from war.match.wording import card_name
from war.table.card_art import ASPECT, CORNER, card_rect
from war.table.lesson import ANY, MOST_CARDS_WIN, WIN_THEM_ALL, Caption, Lesson, arranged
from war.table.look import Look, card_image
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most
from war.ui.motion import arch
from war.ui.theme import SHADOW
from war.words import N_

STAIR = 0.42  # of a card's width, on average
PICTURE_STAIR = 2.1  # a picture card gets a wider one, so that its face shows
CROWN_ROOM = 44


def lessons(rules: Rules) -> list[Lesson]:
    ranks = rules.ranks
    high, middle, low = (ranks[len(ranks) * tenths // 10] for tenths in (6, 4, 2))
    operation = OPERATIONS.get(rules.compare)
    is_fraction = operation and operation.order == "smaller-first"  # and the first card must go on top
    second = [ranks[-1] if is_fraction else ranks[0]] * (rules.cards_turned - 1)
    win = [high, *second]
    lose = [low, *second]
    tie = [middle, *second, *[ANY] * rules.face_down]
    play = partial(arranged, rules, ("human", "normal"))
    return [
        Lesson(_comparing_caption(rules), play(win + lose + [ANY] * 2, lose + win + [ANY] * 2), battles=2),
        Lesson(_war_caption(rules), play(tie + win + [ANY] * 2, tie + lose + [ANY] * 2)),
        Lesson(order_caption(rules), poster=draw_stairs, poster_words=stairs_in_words),
        Lesson(_goal_caption(rules), play(win + [ANY] * 7, lose)),
    ]


def _comparing_caption(rules: Rules) -> Caption:
    operation = OPERATIONS.get(rules.compare)
    words = operation.lesson if operation else N_("The higher card takes both.")
    return Caption(words, f"lesson-{rules.compare}")


def _war_caption(rules: Rules) -> Caption:
    if rules.face_down:
        return Caption(N_("The same? War! Lay cards face down, then flip again."), "lesson-war-down")
    return Caption(N_("The same? War! Flip again."), "lesson-war")


def order_caption(rules: Rules) -> Caption:
    if rules.underdog:
        return Caption(N_("The lowest card beats the highest: it is the underdog."), "lesson-underdog")
    return Caption(N_("Low to high. Suits do not count."), "lesson-order")


def _goal_caption(rules: Rules) -> Caption:
    if rules.flips or rules.minutes:
        return MOST_CARDS_WIN
    return (
        WIN_THEM_ALL
        if rules.won == "under"
        else Caption(N_("When the piles run out, most cards wins."), "lesson-most-cards")
    )


def stairs_in_words(rules: Rules) -> str:
    return ", ".join(card_name(_card_of(rank, suit=0), rules) for rank in rules.ladder)


def _card_of(rank: int, suit: int) -> Card:
    return JOKERS[1] if rank == JOKER else make(rank, suit)


def draw_stairs(canvas: Canvas, area: FRect, look: Look, seconds: float) -> None:
    """Each rank hops in turn, up to the one that wears the crown."""
    ranks = look.rules.ladder
    height = min(area.h * 0.46, area.w / (1 + STAIR * (len(ranks) - 1)) / ASPECT)
    width = height * ASPECT
    centres = at_most(area, width * len(ranks) * 1.05, height * 4).inflate(-width, -height)
    stairs = [PICTURE_STAIR if JACK <= rank <= KING else 1 for rank in ranks[:-1]]
    climbed = list(accumulate(stairs, initial=0.0))
    for number, rank in enumerate(ranks):
        way = climbed[number] / climbed[-1]
        hop = 0 if look.reduced_motion else 22 * arch((seconds - 0.4) * 4.4 - number)
        x = centres.x + centres.w * way
        y = centres.bottom - (centres.h - CROWN_ROOM) * way - hop
        card = _card_of(rank, suit=number % 4)
        canvas.box(card_rect((x - 2, y + 2), height), SHADOW, height * CORNER)
        canvas.put(card_image(canvas, look.face(card), height), (x, y))
    if ranks[-1] != ACE:  # which has a crown of its own
        canvas.art("brand/crown", around((x, y - height / 2 - 18), 68, 48))

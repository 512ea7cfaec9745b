"""How to play Ratscrew, under the rules in force."""

from functools import partial

from pygame import FRect

from war.engine.cards import ACE, KING, QUEEN, read_pile
from war.engine.ratscrew.slaps import ALLOWED
from war.engine.rules import Rules
from war.match.ratscrew.describing import PATTERN_NAMES, SLAP, TAKE
from war.match.wording import card_name
from war.table.card_art import ASPECT
from war.table.lesson import MOST_CARDS_WIN, WIN_THEM_ALL, Caption, Lesson, arranged
from war.table.look import Look, card_image
from war.ui.canvas import Canvas
from war.ui.geometry import columns, cut, grid, rows
from war.ui.lettering import text
from war.ui.motion import arch
from war.ui.theme import CREAM, NIGHT
from war.words import N_, _

_EXAMPLES = {
    "double": "7S 7H",
    "sandwich": "7S 3D 7H",
    "top-bottom": "8C 2H 5S 8D",
    "marriage": "KS QH",
    "ten": "6C 4D",
    "run": "3S 4H 5C 6D",
}
OVERLAP_STEP = 0.42  # of a card's width


def lessons(rules: Rules) -> list[Lesson]:
    play = partial(arranged, rules, ("human", "human"))
    challenges = [
        Lesson(
            Caption(
                N_("Take turns. A jack, queen, king or ace gives 1, 2, 3 or 4 chances to play another."),
                "lesson-chances",
            ),
            play([5, QUEEN, 6, 6], [9, 2, 7, 8, 8]),
            ends_on=TAKE,
        ),
        Lesson(
            Caption(N_("Play one in time, and the challenge passes on."), "lesson-challenge"),
            play([KING, 2, 9, 6, 6], [4, QUEEN, 8, 8]),
            ends_on=TAKE,
        ),
    ]
    slaps = [
        Lesson(
            Caption(N_("Two the same? Slap first, and the cards are yours!"), "lesson-slap"),
            play([2, 7, 6, 6], [9, 7, 8, 8]),
            ends_on=SLAP,
        ),
        Lesson(
            Caption(N_("Slap these. A wrong slap costs a card."), "lesson-patterns"),
            poster=_draw_patterns,
            poster_words=_patterns_in_words,
        ),
    ]
    limited = rules.flips or rules.minutes
    goal = Lesson(MOST_CARDS_WIN if limited else WIN_THEM_ALL, play([ACE, 5, 5, 6, 6], [2, 9]))
    return [*challenges, goal] if rules.slaps == "none" else [*challenges, *slaps, goal]


def _patterns_in_words(rules: Rules) -> str:
    examples = []
    for pattern in ALLOWED[rules.slaps]:
        cards = ", ".join(card_name(card, rules) for card in read_pile(_EXAMPLES[pattern]))
        examples.append(f"{_(PATTERN_NAMES[pattern])} {cards}.")
    return " ".join(examples)


def _draw_patterns(canvas: Canvas, area: FRect, look: Look, seconds: float) -> None:
    patterns = ALLOWED[look.rules.slaps]
    for number, (place, pattern) in enumerate(zip(_places(area, len(patterns)), patterns, strict=True)):
        canvas.box(place, NIGHT + "38", 20)
        room = place.inflate(-20, -16)
        canvas.text(_(PATTERN_NAMES[pattern]), cut(room, "bottom", 28, 4), 22, CREAM, text.BLACK)
        cards = read_pile(_EXAMPLES[pattern])
        height = min(room.h, room.w / 2.3 / ASPECT)
        hop = 0 if look.reduced_motion else 12 * arch(seconds * 1.5 - number - 0.5)
        for nth, card in enumerate(cards):
            x = room.centerx + (nth - (len(cards) - 1) / 2) * height * ASPECT * OVERLAP_STEP
            y = room.centery - hop if card == cards[-1] else room.centery
            canvas.put(card_image(canvas, look.face(card), height), (x, y))


def _places(area: FRect, count: int) -> list[FRect]:
    wide = area.w > area.h
    if count > 2:
        return grid(area, 3, 2) if wide else grid(area, 2, 3)
    return columns(area, count, 12, 380) if wide else rows(area, count, 12, 300)

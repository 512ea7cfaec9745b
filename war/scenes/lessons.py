"""What How to play shows: little games arranged to make one point each, under the rules in force."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate

from pygame import FRect

from war.engine.cards import ACE, JACK, JOKER, JOKERS, KING, QUEEN, Card, make, rank_of, read_pile
from war.engine.ratscrew.slaps import ALLOWED
from war.engine.rules import Rules
from war.engine.setup import Player, Setup
from war.table import card_art
from war.table.look import Look
from war.table.ratscrew_view import PATTERNS
from war.ui import text
from war.ui.canvas import Canvas
from war.ui.geometry import arch, around, at_most, columns, cut, grid, rows
from war.ui.theme import CREAM, NIGHT, SHADOW
from war.words import N_, _

POSTER_SECONDS = 5  # a poster moves for this long
LIMITED = N_("Whoever has the most cards at the end wins.")
_COMPARING = {
    "rank": N_("The higher card takes both."),
    "sum": N_("Add your two cards. The bigger total takes all."),
    "difference": N_("Take the small card from the big one. More left takes all."),
    "product": N_("Multiply your two cards. The bigger answer takes all."),
}
_EXAMPLES = {
    "double": "7S 7H",
    "sandwich": "7S 3D 7H",
    "top-bottom": "8C 2H 5S 8D",
    "marriage": "KS QH",
    "ten": "6C 4D",
    "run": "3S 4H 5C 6D",
}


@dataclass(frozen=True)
class Lesson:
    caption: str
    game: Setup | None = None  # shown until its first battle is won
    poster: Callable[[Canvas, FRect, Look, float], None] | None = None  # or else this, given the seconds


def war_lessons(rules: Rules) -> list[Lesson]:
    ranks = rules.ranks
    high, middle, low = (ranks[len(ranks) * tenths // 10] for tenths in (6, 4, 2))
    second, down = [ranks[0]] * (rules.cards_turned - 1), [0] * rules.face_down
    win, lose, tie = [high, *second], [low, *second], [middle, *second]
    play = partial(_arranged, rules, ("human", "normal"))
    war = (
        N_("The same? War! Lay cards face down, then flip again.")
        if down
        else N_("The same? War! Flip again.")
    )
    order = (
        N_("The lowest card beats the highest: it is the underdog.")
        if rules.underdog
        else N_("Low to high. Suits do not count.")
    )
    goal = (
        N_("Win all the cards to win the game.")
        if rules.won == "under"
        else N_("When the piles run out, most cards wins.")
    )
    if rules.flips or rules.minutes:
        goal = LIMITED
    return [
        Lesson(_COMPARING[rules.compare], play([*win, 0, 0, 0], [*lose, 0, 0, 0])),
        Lesson(war, play([*tie, *down, *win, 0, 0], [*tie, *down, *lose, 0, 0])),
        Lesson(order, poster=_draw_ladder),
        Lesson(goal, play([*win, *[0] * 7], lose)),
    ]


def ratscrew_lessons(rules: Rules) -> list[Lesson]:
    play = partial(_arranged, rules, ("human", "human"))
    lessons = [
        Lesson(
            N_("Take turns. A jack, queen, king or ace gives 1, 2, 3 or 4 chances to play another."),
            play([5, QUEEN, 6, 6], [9, 2, 7, 8, 8]),
        ),
        Lesson(
            N_("Play one in time, and the challenge passes on."), play([KING, 2, 9, 6, 6], [4, QUEEN, 8, 8])
        ),
    ]
    if rules.slaps != "none":
        lessons += [
            Lesson(
                N_("Two the same? Slap first, and the cards are yours!"), play([2, 7, 6, 6], [9, 7, 8, 8])
            ),
            Lesson(N_("Slap these. A wrong slap costs a card."), poster=_draw_patterns),
        ]
    goal = LIMITED if rules.flips or rules.minutes else N_("Win all the cards to win the game.")
    return [*lessons, Lesson(goal, play([ACE, 5, 5, 6, 6], [2, 9]))]


def _arranged(rules: Rules, players: tuple[Player, ...], *piles: list[int]) -> Setup:
    """A game whose piles have these ranks. A 0 is any card that is left."""
    deck = rules.cards(len(players))

    def take(rank: int) -> Card:
        card = next(card for card in deck if rank_of(card) == rank) if rank else deck[len(deck) * 3 // 7]
        deck.remove(card)
        return card

    named = [[take(rank) if rank else None for rank in pile] for pile in piles]
    cards = tuple(tuple(take(0) if card is None else card for card in pile) for pile in named)
    return Setup(replace(rules, flips=None, minutes=None), players, piles=cards)


def _draw_ladder(canvas: Canvas, area: FRect, look: Look, seconds: float) -> None:
    """The ranks as stairs. Each hops in turn, up to the one that wears the crown."""
    ranks = look.rules.ladder
    height = min(area.h * 0.46, area.w / (1 + 0.42 * (len(ranks) - 1)) / card_art.ASPECT)
    room = at_most(area, height * card_art.ASPECT * len(ranks) * 1.05, height * 4).inflate(
        -height * card_art.ASPECT, -height
    )
    # A picture card gets a wider step, so that its face shows.
    steps = list(accumulate((2.1 if JACK <= rank <= KING else 1 for rank in ranks[:-1]), initial=0.0))
    for number, rank in enumerate(ranks):
        way = steps[number] / steps[-1]
        hop = 0 if look.calm else 22 * arch((seconds - 0.4) * 4.4 - number)
        at = room.x + room.w * way, room.bottom - (room.h - 44) * way - hop
        card = JOKERS[1] if rank == JOKER else make(rank, number % 4)
        canvas.box(card_art.card_rect((at[0] - 2, at[1] + 2), height), SHADOW, height * card_art.CORNER)
        canvas.put(look.face(canvas, card, height), at)
    if ranks[-1] != ACE:  # which has a crown of its own
        canvas.art("brand/crown", around((at[0], at[1] - height / 2 - 18), 68, 48))


def _draw_patterns(canvas: Canvas, area: FRect, look: Look, seconds: float) -> None:
    patterns = ALLOWED[look.rules.slaps]
    if len(patterns) > 2:
        places = grid(area, 3, 2) if area.w > area.h else grid(area, 2, 3)
    else:
        places = (
            columns(area, len(patterns), 12, 380) if area.w > area.h else rows(area, len(patterns), 12, 300)
        )
    for number, (place, pattern) in enumerate(zip(places, patterns, strict=True)):
        canvas.box(place, NIGHT + "38", 20)
        room, cards = place.inflate(-20, -16), read_pile(_EXAMPLES[pattern])
        canvas.text(_(PATTERNS[pattern]), cut(room, "bottom", 28, 4), 22, CREAM, text.BLACK)
        height = min(room.h, room.w / 2.3 / card_art.ASPECT)
        for nth, card in enumerate(cards):
            hop = 0 if look.calm or nth < len(cards) - 1 else 12 * arch(seconds * 1.5 - number - 0.5)
            x = room.centerx + (nth - (len(cards) - 1) / 2) * height * card_art.ASPECT * 0.42
            canvas.put(look.face(canvas, card, height), (x, room.centery - hop))

"""Help for a child who is learning to compare: the ladder, counted pips, sums and the voice's words."""

from itertools import pairwise

from pygame import FRect

from war.engine.cards import ACE, JACK, Card, rank_of, value_of
from war.engine.rules import Rules
from war.engine.war.game import Flip
from war.match.staging import Battlefield
from war.table import props
from war.table.card_art import index, pips
from war.table.look import Look
from war.ui import text
from war.ui.canvas import Canvas
from war.ui.geometry import around, rows
from war.ui.theme import CREAM, GOLD, INK, SEAT_COLOURS, SHADE, WHITE

SECONDS_A_PIP = 0.36
SIGNS = {"sum": "+", "difference": "−", "product": "×"}
_SPOKEN_SIGNS = {"sum": "plus", "difference": "minus", "product": "times"}
_SPOKEN = "one two three four five six seven eight nine ten jack queen king ace joker".split()  # noqa: SIM905

Hands = dict[int, list[Card]]  # the cards that each seat shows


def draw_ladder(canvas: Canvas, rect: FRect, look: Look, shown: Hands) -> None:
    ranks = look.rules.ladder[::-1]
    rungs = rows(rect.inflate(-6, -8), len(ranks), 1, 44)
    canvas.box(rungs[0].union(rungs[-1]).inflate(6, 8), SHADE, 14)
    for rank, rung in zip(ranks, rungs, strict=True):
        seats = [seat for seat, cards in shown.items() if rank_of(cards[0]) == rank]
        for number, seat in enumerate(seats):  # a tie shares its rung
            share = FRect(rung.x + rung.w * number / len(seats), rung.y, rung.w / len(seats), rung.h)
            canvas.box(share, SEAT_COLOURS[seat].main, 6)
        if seats:
            canvas.ring(rung.inflate(2, 2), CREAM, 7, 2)
        if len(seats) == 1:
            look.sitters[seats[0]].draw(canvas, around((rung.right - 3, rung.centery), 26))
            rung.w -= 14
        canvas.text(index(rank, look.rules), rung, 19, WHITE if seats else CREAM, text.BLACK)


def draw_comparison(canvas: Canvas, rect: FRect, rules: Rules, flip: Flip, shown: Hands) -> None:
    """A plain 9 > 4, best first."""
    seats = sorted(flip.scores, key=lambda seat: (seat not in flip.best, -flip.scores[seat]))
    step = min(92, rect.w / len(seats))
    places = {seat: rect.centerx + step * (n - (len(seats) - 1) / 2) for n, seat in enumerate(seats)}
    for seat, x in places.items():
        words = index(rank_of(shown[seat][0]), rules) if rules.cards_turned == 1 else str(flip.scores[seat])
        props.tag(canvas, words, (x, rect.centery), 25, SEAT_COLOURS[seat].main, WHITE, step - 26)
    for one, other in pairwise(seats):
        sign = "=" if flip.scores[one] == flip.scores[other] else ">"
        canvas.text(sign, around((places[one] + step / 2, rect.centery), 26, 46), 36, GOLD, text.BLACK)


def in_order(rules: Rules, cards: list[Card]) -> list[Card]:
    """As a sum is written: the larger card first in a difference."""
    return sorted(cards, key=value_of, reverse=True) if rules.compare == "difference" else cards


def written_sum(rules: Rules, cards: list[Card]) -> str:
    return f" {SIGNS[rules.compare]} ".join(str(value_of(card)) for card in in_order(rules, cards))


def spoken(rules: Rules, cards: list[Card]) -> list[str]:
    ranks = [value_of(card) if rules.number_deck else rank_of(card) for card in in_order(rules, cards)]
    words = [_SPOKEN[rank - 1] for rank in ranks]
    return [words[0], _SPOKEN_SIGNS[rules.compare], words[1]] if words[1:] else words


def pips_explain(rules: Rules, field: Battlefield) -> bool:
    """Whether counting shows who won. If not, the ladder must."""
    ranks = [rank_of(cards[0]) for cards in field.shown.values()]
    countable = all(rank < JACK or (rank == ACE and rules.ranks[0] == ACE) for rank in ranks)
    return countable and not (field.flip and field.flip.upset) and not (rules.highest == "two" and 2 in ranks)


def counting(rules: Rules, cards: list[Card]) -> list[tuple[Card, int, str]]:
    """How to count a hand aloud: a card, which of its pips, and what to write on that."""
    first, last = (in_order(rules, cards)[n] for n in (0, -1))
    one, other = value_of(first), value_of(last)
    if len(cards) == 2 and rules.compare == "product":
        return [(first, pip, str(other * (pip + 1))) for pip in range(one)]
    if len(cards) == 2 and rules.compare == "difference":  # take some away, and count what is left
        return [(first, pip, "–" if pip < other else str(pip - other + 1)) for pip in range(one)]
    marks = [(card, pip) for card in cards for pip in range(value_of(card))]
    return [(card, pip, str(number)) for number, (card, pip) in enumerate(marks, 1)]


def draw_counting(
    canvas: Canvas, marks: list[tuple[Card, int, str]], rects: dict[Card, FRect], done: int
) -> None:
    for number, (card, pip, words) in enumerate(marks[:done], 1):
        place, last = pips(card, rects[card])[pip], number == len(marks)
        disc = around(place.center, max(17, min(place.w * 1.05, 40)) * (1.25 if last else 1))
        canvas.box(disc, GOLD if last else CREAM, rim=INK, width=1.5)
        canvas.text(words, disc.inflate(-3, 0), disc.h * 0.66, INK, text.BLACK)

"""Help for a child who is learning to compare: the ladder, 9 > 4, a fraction's line, and counted pips."""

from pygame import FRect

from war.engine.cards import Card, value_of
from war.engine.war.operations import OPERATIONS
from war.match.description import TableCard
from war.match.war.describing import DUEL, Compared, Rung
from war.table.card_art import LIT_PIP, card_rect, lit_pip, pips, waist_of
from war.table.look import Look
from war.table.props import labels
from war.table.war.layout import WarLayout
from war.ui.canvas import Canvas
from war.ui.geometry import around, columns, rows
from war.ui.lettering import text
from war.ui.motion import Pose
from war.ui.theme import CREAM, GOLD, INK, SHADE, WHITE

SIGN = 26  # its width
FRACTION_LINE = 9  # its thickness
# Shares of a counted pip.
NUMERAL_SIZE = 0.7
NUMERAL_WIDTH = 0.76


def draw_ladder(canvas: Canvas, rect: FRect, look: Look, ladder: tuple[Rung, ...]) -> None:
    places = rows(rect.inflate(-6, -8), len(ladder), 1, 44)
    canvas.box(places[0].union(places[-1]).inflate(6, 8), SHADE, 14)
    for rung, place in zip(ladder, places, strict=True):
        if rung.seats:
            for seat, share in zip(rung.seats, columns(place, len(rung.seats), 0), strict=True):
                canvas.box(share, look.colours(seat).main, 6)
            canvas.ring(place.inflate(2, 2), CREAM, 7, 2)
        if len(rung.seats) == 1:
            look.avatars[rung.seats[0]].draw(canvas, around((place.right - 3, place.centery), 26))
            place.w -= 14
        _draw_rank(canvas, rung, place, look)


def _draw_rank(canvas: Canvas, rung: Rung, place: FRect, look: Look) -> None:
    """No one ink can be read on both a light colour and a dark one, so there it gets a ground of its own."""
    inks = {look.colours(seat).ink for seat in rung.seats} or {CREAM}
    if len(inks) > 1:
        labels.tag(canvas, rung.label, place.center, 15, CREAM, INK, place.w - 12)
    else:
        canvas.text(rung.label, place, 19, inks.pop(), text.BLACK)


def draw_comparison(canvas: Canvas, rect: FRect, look: Look, terms: tuple[Compared, ...]) -> None:
    for term, place in zip(terms, columns(rect, len(terms), 0, 92), strict=True):
        colours = look.colours(term.seat)
        labels.tag(canvas, term.label, place.center, 25, colours.main, colours.ink, place.w - SIGN)
        if term.sign:
            canvas.text(term.sign, around(place.midright, SIGN, 46), 36, GOLD, text.BLACK)


def draw_fraction_lines(canvas: Canvas, layout: WarLayout, look: Look, cards: tuple[TableCard, ...]) -> None:
    """Between two cards that lie one above the other."""
    operation = OPERATIONS.get(look.rules.compare)
    for seat, place in enumerate(layout.places if operation and operation.stacked else ()):
        if sum(card.seat == seat and card.spot == DUEL for card in cards) == 2:
            canvas.box(around(place.tower.center, place.tower.w + 4, FRACTION_LINE), GOLD, rim=INK, width=1.5)


def draw_counted_pips(canvas: Canvas, card: Card, pose: Pose, count: int) -> None:
    """Lit and numbered as far as `count`."""
    for number, pip in enumerate(pips_on(card, pose)[:count], 1):
        is_total = number == value_of(card)
        lit = canvas.images.get(lit_pip, canvas.size_of(pip.scale_by(LIT_PIP)), card, is_total)
        canvas.put(lit, pip.center)
        room = around(waist_of(card, pip), pip.w * NUMERAL_WIDTH, pip.h * 2)
        canvas.text(str(number), room, pip.h * NUMERAL_SIZE, INK if is_total else WHITE, text.BLACK)


def pips_on(card: Card, pose: Pose) -> list[FRect]:
    """Where they are on the table. A card that is asked about lies straight."""
    return pips(card, card_rect((pose.x, pose.y), pose.size))

"""Help for a child who is learning to compare: the ladder, 9 > 4, and counted pips."""

from pygame import FRect, Vector2

from war.engine.cards import Card
from war.engine.war.operations import Mark
from war.match.war.describing import Compared, Rung
from war.table.card_art import card_rect, pips
from war.table.look import Look
from war.table.props import labels
from war.ui.canvas import Canvas
from war.ui.geometry import around, columns, rows
from war.ui.lettering import text
from war.ui.motion import Pose
from war.ui.theme import CREAM, GOLD, INK, SHADE

SIGN = 26  # its width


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


def draw_counting(canvas: Canvas, marks: tuple[Mark, ...], poses: dict[Card, Pose]) -> None:
    for mark in marks:
        pose = poses[mark.card]
        pip = pips(mark.card, card_rect((0, 0), pose.size))[mark.pip]
        at = Vector2(pose.x, pose.y) + Vector2(pip.center).rotate(-pose.angle)
        side = max(17, min(pip.w * 1.15, 54))
        disc = around((at.x, at.y), side * 1.1 if mark.is_total else side)
        canvas.box(disc, GOLD if mark.is_total else CREAM, rim=INK, width=1.5)
        canvas.text(mark.words, disc.inflate(-3, 0), disc.h * 0.66, INK, text.BLACK)

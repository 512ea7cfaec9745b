"""A seat's cards stacked up, seen from above one corner. A few images serve for every height."""

from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from war.table import card_art
from war.table.look import Look
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import Size
from war.ui.geometry import Point, around
from war.ui.theme import PAPER, SHADOW, Colours

LAYER = 4.5  # from one card to the next
DEPTH = 0.54  # from its back to its front, in its width
CARD_WIDTH = 0.72  # in the tower's
TURN = 20  # degrees, so that two of its sides show
FORESHORTENING = 0.48
PACKET = (0, 2, -1, 1, -3, 1, -1, 3)  # how many degrees askew each card lies, over and over


def top_of_tower(rect: FRect, fullness: float) -> Point:
    """The middle of its top card. `fullness` is 1 for a tower that fills `rect`."""
    depth = rect.w * DEPTH
    return rect.centerx, rect.bottom - depth / 2 - max(0, rect.h - depth) * min(1, fullness)


def draw_tower(canvas: Canvas, rect: FRect, look: Look, seat: int, fullness: float) -> None:
    if not fullness:
        return
    x, bottom = top_of_tower(rect, 0)
    _, top = top_of_tower(rect, fullness)
    card = card_art.pixels(canvas, rect.w * CARD_WIDTH / card_art.ASPECT)
    canvas.put(canvas.images.get_soon(_shadow, card, SHADOW), (x, bottom + LAYER))
    stack = (x, bottom), card, look.colours(seat), int((bottom - top) * canvas.scale / canvas.px(LAYER)) + 1
    canvas.group(("tower", seat), stack, partial(_draw_packets, canvas, *stack))
    canvas.put(canvas.images.get_soon(_top_card, card, look.back(seat)), (x, top))


def _draw_packets(canvas: Canvas, foot: Point, card: Size, colours: Colours, cards: int) -> None:
    x, y = foot
    step = canvas.px(LAYER)
    layers = tuple(canvas.images.get_if_ready(_layer, card, colours, askew, step) for askew in PACKET)
    if None in layers:
        return
    for below in range(0, cards, len(PACKET)):
        count = min(len(PACKET), cards - below)
        image = canvas.images.get(packet, card, layers[:count], step)
        canvas.put(image, (x, y - step / canvas.scale * (below + (count - 1) / 2)))


def packet(card: Size, layers: tuple[Surface, ...], step: int) -> Surface:
    """Some cards, from the lowest, `step` pixels apart. One image is far quicker to show than its layers."""
    rise = step * (len(layers) - 1)
    image = Surface((layers[0].width, layers[0].height + rise), pygame.SRCALPHA)
    for number, layer in enumerate(layers):
        image.blit(layer, (0, rise - step * number))
    return image


def _layer(card: Size, colours: Colours, askew: float, step: int) -> Surface:
    """One card, which shows its paper edge and a little of its back."""
    width, height = _room_for(card)
    height += 2 * step
    rim = max(1, step / 6)
    sheets = (step, colours.dark), (step - rim, PAPER), (step / 4, colours.main)
    elements = (_flat_card(card, (width / 2, height / 2 + drop), TURN + askew, ink) for drop, ink in sheets)
    return paint.shapes((width, height), "".join(elements))


def _shadow(card: Size, colour: str) -> Surface:
    larger = round(card[0] * 1.14), round(card[1] * 1.1)
    room = _room_for(larger)
    return paint.shapes(room, _flat_card(larger, (room[0] / 2, room[1] / 2), TURN, colour))


def _top_card(card: Size, back: card_art.Back) -> Surface:
    return pygame.transform.smoothscale_by(card_art.lying(card, back, TURN), (1, FORESHORTENING))


def _flat_card(card: Size, centre: Point, angle: float, colour: str) -> str:
    shape = paint.rounded(around((0, 0), *card), colour, card[1] * card_art.CORNER)
    lying = f"translate({centre[0]} {centre[1]}) scale(1 {FORESHORTENING}) rotate({-angle})"
    return f'<g transform="{lying}">{shape}</g>'


def _room_for(card: Size) -> Size:
    """However askew it lies. Any more would be empty pixels to blend in every frame of a race."""
    right, down = card
    corners = [Vector2(right, y).rotate(TURN + askew) for y in (down, -down) for askew in PACKET]
    return round(max(abs(x) for x, _y in corners)), round(max(abs(y) for _x, y in corners) * FORESHORTENING)

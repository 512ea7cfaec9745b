"""The chart of a game: the bar of shares, drawn out over time, with a dot for each highlight."""

from itertools import pairwise
from math import ceil

from pygame import FRect, Surface

from war.match.story import Story
from war.table.animals.avatar import Avatar
from war.table.props.bar import apart, from_the_top
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import Size
from war.ui.geometry import Point, around, cut
from war.ui.theme import GOLD, INK, WHITE

MOST_POINTS = 120
MOST_DOTS = 40  # the biggest; more would hide the chart
HALFWAY_DOTS = 44
PORTRAIT = 52


def draw_chart(story: Story, avatars: tuple[Avatar, ...], canvas: Canvas, rect: FRect) -> None:
    """Each band has its animal where it starts."""
    rect = rect.copy()
    fills = tuple(avatar.colours.light for avatar in avatars)
    side = min(PORTRAIT, rect.h / len(avatars))
    margin = cut(rect, "left", side, 4)
    canvas.put(canvas.images.get_soon(_chart, canvas.size_of(rect), story, fills), rect.center)
    middles = [margin.y + margin.h * (top + bottom) / 2 for top, bottom in pairwise(_edges(story.counts[0]))]
    for seat, y in zip(from_the_top(len(avatars)), apart(middles, side, margin), strict=True):
        avatars[seat].draw(canvas, around((margin.centerx, y), side))


def _edges(counts: tuple[int, ...]) -> list[float]:
    """Between the bands, from 0 at the top to 1 at the bottom."""
    order = from_the_top(len(counts))
    return [sum(counts[seat] for seat in order[:above]) / sum(counts) for above in range(len(order) + 1)]


def _chart(size: Size, story: Story, fills: tuple[str, ...]) -> Surface:
    width, height = size
    last = len(story.counts) - 1
    line = height / 120
    pen = f'stroke="{INK}" stroke-width="{line}"'
    order = from_the_top(len(story.counts[0]))
    highlights = sorted(story.highlights, key=lambda won: won.cards)[-MOST_DOTS:]
    sampled = range(0, last, max(1, ceil(last / MOST_POINTS)))
    battles = sorted({*sampled, last, *(won.battle for won in highlights)})

    def point(battle: int, edge: int) -> Point:
        return width * battle / max(1, last), height * _edges(story.counts[battle])[edge]

    shapes = []
    for edge, seat in enumerate(order):
        points = [point(battle, edge) for battle in battles]
        top = " ".join(f"{x:.1f},{y:.1f}" for x, y in [*points, (width, points[-1][1])])
        shapes.append(f'<polygon points="0,{height} {top} {width},{height}" fill="{fills[seat]}"/>')
        if edge:
            shapes.append(f'<polyline points="{top}" fill="none" stroke-linejoin="round" {pen}/>')
    for dot in range(HALFWAY_DOTS):
        shapes.append(_dot((width * (dot + 0.5) / HALFWAY_DOTS, height / 2), line * 0.8, f'fill="{WHITE}"'))
    for won in highlights:
        x, y = point(won.battle, min(order.index(won.seat) + 1, len(order) - 1))
        radius = line * (4.6 if won is highlights[-1] else 2.5)
        dot_area = around((x, y), 4 * radius).clamp(FRect((0, 0), size))
        shapes.append(_dot(dot_area.center, radius, f'fill="{GOLD}" {pen}'))
    image = paint.svg(size, f'<svg width="{width}" height="{height}">{"".join(shapes)}</svg>')
    return paint.round_off(image, height // 20)


def _dot(centre: Point, radius: float, style: str) -> str:
    return f'<circle cx="{centre[0]}" cy="{centre[1]}" r="{radius}" {style}/>'

"""The chart of a game: the bar of shares, drawn out over time as a quilt, with a star for each highlight."""

from bisect import bisect
from itertools import pairwise
from math import ceil

from pygame import FRect, Surface

from war.match.story import Story
from war.table.animals.avatar import Avatar
from war.table.props import labels
from war.table.props.bar import from_the_top
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import Size
from war.ui.geometry import Point, around, cut
from war.ui.theme import CREAM, INK, SUIT_RED, WHITE, Colours

HIGHLIGHT = "brand/star"
MOTIFS = ("cards/hearts", "cards/spades", "cards/clubs", "cards/diamonds")  # by seat
MOST_POINTS = 40
MOST_STARS = 20  # the biggest; more would hide the chart
HALFWAY_DOTS = 44
PORTRAIT = 64
COUNT = 44  # the width of their column
# In the chart's width.
SEAM = 1 / 110
MOTIF_SPACING = 1 / 16


def draw_chart(story: Story, avatars: tuple[Avatar, ...], canvas: Canvas, rect: FRect) -> None:
    """Each band has its animal where it starts, and its count where it ends."""
    rect = rect.copy()
    side = min(PORTRAIT, rect.h / len(avatars))
    starts, ends = cut(rect, "left", side, 4), cut(rect, "right", COUNT, 4)
    colours = tuple(avatar.colours for avatar in avatars)
    canvas.put(canvas.images.get_soon(_chart, canvas.size_of(rect), story, colours), rect.center)
    for seat, at in _beside_bands(story.counts[-1], ends, min(COUNT, side)).items():
        labels.tag(canvas, str(story.counts[-1][seat]), at, 20, colours[seat].dark, colours[seat].ink, COUNT)
    for seat, at in _beside_bands(story.counts[0], starts, side).items():
        avatars[seat].draw(canvas, around(at, side), "delighted")


def _beside_bands(counts: tuple[int, ...], margin: FRect, distance: float) -> dict[int, Point]:
    """By the middle of each, but moved just enough to keep that far apart and inside the margin."""
    places = {}
    highest = margin.y + distance / 2
    for number, (top, bottom) in enumerate(pairwise(_edges(counts))):
        lowest = margin.bottom - distance * (len(counts) - number - 0.5)
        y = min(max(margin.y + margin.h * (top + bottom) / 2, highest), lowest)
        places[from_the_top(len(counts))[number]] = margin.centerx, y
        highest = y + distance
    return places


def _edges(counts: tuple[int, ...]) -> list[float]:
    """Between the bands, from 0 at the top to 1 at the bottom."""
    order = from_the_top(len(counts))
    return [sum(counts[seat] for seat in order[:above]) / sum(counts) for above in range(len(order) + 1)]


def _chart(size: Size, story: Story, colours: tuple[Colours, ...]) -> Surface:
    width, height = size
    last = len(story.counts) - 1
    seam = width * SEAM
    order = from_the_top(len(colours))
    highlights = sorted(story.highlights, key=lambda won: won.cards)[-MOST_STARS:]
    sampled = range(0, last, max(1, ceil(last / MOST_POINTS)))
    lows = (held.index(min(held)) for held in zip(*story.counts, strict=True))
    battles = sorted({*sampled, *lows, last, *(won.battle for won in highlights)})

    def point(battle: int, edge: int) -> Point:
        """The seam of a band that has run out lies just outside the picture."""
        return width * battle / max(1, last), (height + 2 * seam) * _edges(story.counts[battle])[edge] - seam

    shapes = []
    for edge, seat in enumerate(order):  # each is laid over the one before, like a blanket
        points = [point(battle, edge) for battle in battles]
        hills = _hills([*points, (width, points[-1][1])])
        shapes.append(f'<path d="{hills} V{height} H0 Z" fill="{colours[seat].light}"/>')
        shapes += _motifs(size, points, MOTIFS[seat], colours[seat].main)
        if edge:
            shapes.append(_stitched(hills, seam))
    for dot in range(HALFWAY_DOTS):
        halfway = around((width * (dot + 0.5) / HALFWAY_DOTS, height / 2), seam * 0.6)
        shapes.append(paint.rounded(halfway, WHITE, seam))
    for won in highlights:
        at = point(won.battle, min(order.index(won.seat) + 1, len(order) - 1))
        star = around(at, seam * (7 if won is highlights[-1] else 4))
        shapes.append(paint.placed(HIGHLIGHT, star.clamp(FRect((0, 0), size))))
    return paint.round_off(paint.shapes(size, "".join(shapes)), round(3 * seam))


def _hills(points: list[Point]) -> str:
    """A path that is level at each point, so that it never overshoots a count."""
    path = f"M{points[0][0]:.1f} {points[0][1]:.1f}"
    for (x0, y0), (x1, y1) in pairwise(points):
        between = (x0 + x1) / 2
        path += f" C{between:.1f} {y0:.1f} {between:.1f} {y1:.1f} {x1:.1f} {y1:.1f}"
    return path


def _stitched(path: str, seam: float) -> str:
    line = f'<path d="{path}" fill="none" stroke-linejoin="round" stroke-linecap="round"'
    return (
        f'{line} stroke="{INK}" stroke-width="{seam * 1.4}"/>'
        f'{line} stroke="{CREAM}" stroke-width="{seam}"/>'
        f'{line} stroke="{INK}" stroke-width="{seam / 5}" stroke-dasharray="{seam * 0.7} {seam * 0.9}"/>'
    )


def _motifs(size: Size, edge: list[Point], name: str, colour: str) -> list[str]:
    """A blanket's print, wherever it is wholly below the blanket's edge."""
    spacing = size[0] * MOTIF_SPACING
    dye = (INK, colour), (SUIT_RED, colour)
    motifs = []
    for row in range(ceil(size[1] / spacing)):
        for column in range(round(1 / MOTIF_SPACING) - row % 2):
            x = spacing * (column + 0.5 + row % 2 / 2)
            motif = around((x, spacing * (row + 0.5)), spacing * 0.4)
            if motif.top > max(y for _x, y in _about(edge, motif)):
                motifs.append(f'<g opacity="0.3">{paint.placed(name, motif, dye)}</g>')
    return motifs


def _about(edge: list[Point], rect: FRect) -> list[Point]:
    """The points over a rectangle, and the next one to each side."""
    first = bisect(edge, rect.topleft) - 1
    return edge[max(0, first) : bisect(edge, rect.topright) + 1]

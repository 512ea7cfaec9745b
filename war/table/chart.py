"""The chart of a game: the bar of shares, drawn out over time, with a dot for each war."""

from pygame import FRect, Surface

from war.match.story import Story
from war.ui import paint
from war.ui.canvas import Canvas
from war.ui.image_cache import Size, gallery
from war.ui.theme import GOLD, INK, SEAT_COLOURS, WHITE

MOST_POINTS = 120
MOST_DOTS = 40  # the biggest; more would hide the chart


def draw_chart(story: Story, canvas: Canvas, rect: FRect) -> None:
    canvas.put(gallery.get_soon(_chart, canvas.size_of(rect), story), rect.center)


def _chart(size: Size, story: Story) -> Surface:
    width, height = size
    last, line = max(1, len(story.counts) - 1), height / 90
    pen = f'stroke="{INK}" stroke-width="{line}"'
    seats = len(story.counts[0])
    upwards = [0, *range(seats - 1, 0, -1)]  # as in the bar: red at the bottom, blue at the top
    dots = sorted(story.highlights, key=lambda won: won.cards)[-MOST_DOTS:]
    battles = sorted({*range(0, last, -(-last // MOST_POINTS)), last, *(won.battle for won in dots)})

    def point(battle: int, layers: int) -> tuple[float, float]:
        counts = story.counts[min(battle, len(story.counts) - 1)]
        share = sum(counts[seat] for seat in upwards[:layers]) / sum(counts)
        return width * battle / last, height * (1 - share)

    def dot(x: float, y: float, radius: float, style: str) -> str:
        return f'<circle cx="{x}" cy="{y}" r="{radius}" {style}/>'

    shapes = []
    for layers in range(seats, 0, -1):
        edge = " ".join("{:.1f},{:.1f}".format(*point(battle, layers)) for battle in battles)
        colour = SEAT_COLOURS[upwards[layers - 1]].light
        shapes.append(f'<polygon points="0,{height} {edge} {width},{height}" fill="{colour}"/>')
        if layers < seats:
            shapes.append(f'<polyline points="{edge}" fill="none" stroke-linejoin="round" {pen}/>')
    shapes += (dot(width * (n + 0.5) / 44, height / 2, line * 0.8, f'fill="{WHITE}"') for n in range(44))
    for won in dots:
        x, y = point(won.battle, max(1, upwards.index(won.seat)))
        radius = line * (4.6 if won is dots[-1] else 2.5)
        x, y = (max(radius * 2, min(side - radius * 2, at)) for at, side in ((x, width), (y, height)))
        shapes.append(dot(x, y, radius, f'fill="{GOLD}" {pen}'))
    image = gallery.svg(size, f'<svg width="{width}" height="{height}">{"".join(shapes)}</svg>')
    return paint.round_off(image, height // 14)

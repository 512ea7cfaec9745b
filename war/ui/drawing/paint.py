"""Painters for the image cache: art from SVG, and smooth-edged shapes."""

from collections.abc import Iterator
from functools import cache, lru_cache
from io import BytesIO
from math import ceil, cos, radians, sin

import pygame
from pygame import Color, FRect, Rect, Surface

from war.asset_folder import ASSETS
from war.ui.drawing.image_cache import Size

Dye = tuple[tuple[str, str], ...]  # colours to replace in an SVG

MARGIN = 2  # clear pixels, into which a rotated edge can fade


@cache
def _source(name: str) -> str:
    return (ASSETS / f"{name}.svg").read_text(encoding="utf-8")


@cache
def view_box(name: str) -> FRect:
    """Where a drawing lies, in its own measures."""
    numbers = _source(name).split('viewBox="')[1].split('"')[0]
    return FRect([float(number) for number in numbers.split()])


def svg(size: Size, source: str) -> Surface:
    return pygame.image.load_sized_svg(BytesIO(source.encode()), size).convert_alpha()


def art(size: Size, name: str, dye: Dye = (), mirrored: bool = False, angle: float = 0) -> Surface:
    if angle:
        image = shapes(size, placed(name, FRect((0, 0), size), dye), -angle if mirrored else angle)
    else:
        image = svg(size, _dyed(name, dye))
    return pygame.transform.flip(image, flip_x=True, flip_y=False) if mirrored else image


def shapes(size: Size, elements: str, angle: float = 0) -> Surface:
    """SVG elements that are measured in pixels. They are rotated before they are painted, so stay sharp."""
    width, height = _room_to_rotate(size, angle)
    turn = f"translate({width / 2} {height / 2}) rotate({-angle}) translate({-size[0] / 2} {-size[1] / 2})"
    source = f'<svg width="{width}" height="{height}"><g transform="{turn}">{elements}</g></svg>'
    return svg((width, height), source)


def placed(name: str, place: FRect, dye: Dye = (), angle: float = 0) -> str:
    """A drawing, as large as fits in `place`, as an element for `shapes`."""
    own = view_box(name)
    elements = _dyed(name, dye).partition("<svg")[2].partition(">")[2].rpartition("</svg>")[0]
    to_its_place = f"translate({place.centerx:f} {place.centery:f}) rotate({-angle})"
    to_its_size = f"scale({min(place.w / own.w, place.h / own.h):f}) translate({-own.centerx} {-own.centery})"
    return f'<g transform="{to_its_place} {to_its_size}">{elements}</g>'


def rounded(place: FRect, colour: str, radius: float) -> str:
    """A rounded rectangle as an element for `shapes`."""
    red, green, blue, alpha = Color(colour)
    where = f'x="{place.x}" y="{place.y}" width="{place.w}" height="{place.h}" rx="{radius}"'
    return f'<rect {where} fill="rgb({red},{green},{blue})" opacity="{alpha / 255}"/>'


def pill(size: Size, colour: str, radius: float, angle: float) -> Surface:
    return shapes(size, rounded(FRect((0, 0), size), colour, radius), angle)


def _dyed(name: str, dye: Dye) -> str:
    source = _source(name)
    for old, new in dye:
        source = source.replace(old, new)
    return source


def _room_to_rotate(size: Size, angle: float) -> Size:
    """It grows alike on both sides, so that its middle stays on the same pixel."""
    width, height = size
    along, across = abs(cos(radians(angle))), abs(sin(radians(angle)))
    wider = width * along + height * across - width
    higher = height * along + width * across - height
    return width + 2 * ceil(wider / 2), height + 2 * ceil(higher / 2)


def wallpaper(size: Size, name: str) -> Surface:
    # Painted a little large, because the SVG's last row and column of pixels are only partly covered.
    tile = art((size[0] + 1, size[1] + 1), name).subsurface((0, 0), size).convert()
    tile.set_alpha(None)  # a Mac's window has alpha, so the tile would be blended where a copy will do
    return tile


def rotated(image: Surface, angle: float) -> Surface:
    """Quickly, with smooth edges but a little soft: so it is for what moves."""
    padded = Surface((image.width + 2 * MARGIN, image.height + 2 * MARGIN), pygame.SRCALPHA)
    padded.blit(image, (MARGIN, MARGIN), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.rotozoom(padded, angle, 1)


def clear(size: Size, colour: str) -> Surface:
    """An empty image. Whatever is blurred into it fades only in opacity, and gets no dark fringe."""
    image = Surface(size, pygame.SRCALPHA)
    image.fill((*Color(colour)[:3], 0))
    return image


@lru_cache(64)
def _white_disc(radius: int) -> Surface:
    """Of one quarter and its reflections, which is four times as quick."""
    disc = clear((radius * 2, radius * 2), "white")
    black = svg((radius, radius), '<svg width="100" height="100"><circle cx="100" cy="100" r="100"/></svg>')
    for corner, _quarter in _corners(disc.get_rect(), radius):
        reflection = pygame.transform.flip(black, flip_x=corner.x > 0, flip_y=corner.y > 0)
        disc.blit(reflection, corner, special_flags=pygame.BLEND_RGBA_MAX)
    return disc


def _corners(rect: Rect, radius: int) -> Iterator[tuple[Rect, Rect]]:
    """Each corner's square, and the quarter of a disc that belongs in it."""
    for x, from_x in (rect.x, 0), (rect.right - radius, radius):
        for y, from_y in (rect.y, 0), (rect.bottom - radius, radius):
            yield Rect(x, y, radius, radius), Rect(from_x, from_y, radius, radius)


def round_off(image: Surface, radius: int) -> Surface:
    """Fade out the corners, in place. It costs next to nothing however large the image is."""
    radius = min(radius, min(image.size) // 2)
    if radius > 0:
        disc = _white_disc(radius)
        for corner, quarter in _corners(image.get_rect(), radius):
            image.blit(disc, corner, quarter, pygame.BLEND_RGBA_MULT)
    return image


def box(size: Size, colour: str, radius: int, rim: str = "", rim_width: int = 0, lip: int = 0) -> Surface:
    """A rounded rectangle. `lip` thickens the rim's lower edge, which makes it look raised."""
    image = Surface(size, pygame.SRCALPHA)
    image.fill(rim or colour)
    inner = Rect(rim_width, rim_width, size[0] - 2 * rim_width, size[1] - 2 * rim_width - lip)
    if rim and inner.w > 0 and inner.h > 0:
        image.fill(colour, inner)
        inner_radius = min(radius - rim_width, min(inner.size) // 2)
        if inner_radius > 0:
            disc = _white_disc(inner_radius).copy()
            disc.fill(Color(colour)[:3], special_flags=pygame.BLEND_RGB_MIN)
            for corner, quarter in _corners(inner, inner_radius):
                image.fill(rim, corner)
                image.blit(disc, corner, quarter)
    return round_off(image, radius)


def ring(size: Size, colour: str, radius: int, width: int) -> Surface:
    image = box(size, colour, radius)
    inside = max(0, size[0] - 2 * width), max(0, size[1] - 2 * width)
    hole = box(inside, "#000000", radius - width)
    image.blit(hole, (width, width), special_flags=pygame.BLEND_RGBA_SUB)
    return image


def blur(size: Size, colour: str) -> Surface:
    """A soft glow or shadow that fills `size`, for something four fifths as large."""
    small = clear((40, 52), colour)
    pygame.draw.rect(small, colour, (4, 4, 32, 44), border_radius=4)
    soft = pygame.transform.box_blur(pygame.transform.box_blur(small, 2), 1)
    return pygame.transform.smoothscale(soft, size)

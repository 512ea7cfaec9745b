"""A frame is a list of stamps. Only where two frames differ is the screen repainted."""

from collections import Counter
from collections.abc import Iterable, Iterator

from pygame import Rect, Surface

Place = tuple[int, int, int, int]  # like a Rect, but it can be kept in a set
Stamp = tuple[Surface, Place, int, int]  # an image, where it goes, the row that it starts from, its opacity

OPAQUE = 255
MOST_CHANGES = 300  # beyond which it is quicker to repaint everything than to work out what to


def repaint(screen: Surface, old: list[Stamp], new: list[Stamp]) -> list[Rect]:
    """Turn a screen that shows `old` into one that shows `new`, and return the parts repainted."""
    if new == old:
        return []
    bounds = _bounds(new)
    whole = screen.get_rect()
    patches = [patch.clip(whole) for patch in _patches(old, new) or [whole] if patch.colliderect(whole)]
    for patch in patches:
        screen.set_clip(patch)
        _blit(screen, [new[index] for index in patch.collidelistall(bounds)])
    screen.set_clip(None)
    return patches


def _blit(surface: Surface, stamps: list[Stamp]) -> None:
    for image, place, first_row, opacity in stamps:
        part = 0, first_row, place[2], place[3]
        if opacity == OPAQUE:
            surface.blit(image, place, part)
        else:
            image.set_alpha(opacity)
            surface.blit(image, place, part)
            image.set_alpha(OPAQUE)


def cropped(stamps: list[Stamp], top: int, bottom: int) -> Iterator[Stamp]:
    for image, (x, y, width, height), first_row, opacity in stamps:
        start = max(y, top)
        end = min(y + height, bottom)
        if start < end:
            yield image, (x, start, width, end - start), first_row + start - y, opacity


def _bounds(stamps: Iterable[Stamp]) -> list[Rect]:
    return [Rect(place) for _image, place, _first_row, _opacity in stamps]


def _crossings(old: list[Stamp], new: list[Stamp]) -> Iterator[Rect]:
    """Where an image that keeps still has passed over or under another."""
    moved = [depth for depth, stamp in enumerate(new) if stamp != old[depth]]
    if not moved:
        return
    old = old[moved[0] : moved[-1] + 1]
    new = new[moved[0] : moved[-1] + 1]
    depth_before = {stamp: depth for depth, stamp in enumerate(old)}
    bounds = _bounds(new)
    for depth, stamp in enumerate(new):
        for under in bounds[depth].collidelistall(bounds[:depth]):
            if depth_before[new[under]] > depth_before[stamp]:
                yield bounds[depth].clip(bounds[under])


def _differences(old: list[Stamp], new: list[Stamp]) -> set[Stamp]:
    """One image can lie twice in the same place, as a card does before it leaves its pile."""
    before, now = set(old), set(new)
    if len(before) == len(old) and len(now) == len(new):
        return before ^ now
    return {stamp for stamp, _times in Counter(old).items() ^ Counter(new).items()}


def _patches(old: list[Stamp], new: list[Stamp]) -> list[Rect]:
    """Rectangles that cover every difference between two frames, or none to repaint it all."""
    changed = _differences(old, new)
    if not old or len(changed) > MOST_CHANGES:
        return []
    old_order = [stamp for stamp in old if stamp not in changed]
    new_order = [stamp for stamp in new if stamp not in changed]
    patches: list[Rect] = []
    changes = [*_bounds(changed), *_crossings(old_order, new_order)]
    for patch in sorted(changes, key=lambda rect: -rect.w * rect.h):
        while other := _worth_merging(patch, patches):
            patches.remove(other)
            patch.union_ip(other)
        patches.append(patch)
    return patches


def _worth_merging(patch: Rect, patches: list[Rect]) -> Rect | None:
    """One that overlaps it so much that painting both would be more work than painting their union."""
    for index in patch.collidelistall(patches):
        other = patches[index]
        union = patch.union(other)
        if union.w * union.h <= patch.w * patch.h + other.w * other.h:
            return other
    return None

"""A frame is a list of stamps. Only where two frames differ is the screen repainted."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import takewhile
from operator import eq

from pygame import Rect, Surface

PixelRect = tuple[int, int, int, int]  # like a Rect, but it can be kept in a set
Stamp = tuple[Surface, PixelRect, int, int]  # an image, where it goes, its first row, and its opacity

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
    old, new = _between_the_like_ends(old, new)
    depth_before = {stamp: depth for depth, stamp in enumerate(old)}
    bounds = _bounds(new)
    for depth, stamp in enumerate(new):
        for under in bounds[depth].collidelistall(bounds[:depth]):
            if depth_before[new[under]] > depth_before[stamp]:
                yield bounds[depth].clip(bounds[under])


def _differences(old: list[Stamp], new: list[Stamp]) -> set[Stamp]:
    """One that is there twice counts too, as there is no telling which is which."""
    before, now = Counter(old), Counter(new)
    twins = (stamp for counts in (before, now) for stamp, times in counts.items() if times > 1)
    return (before.keys() ^ now.keys()).union(twins)


def _between_the_like_ends(old: list[Stamp], new: list[Stamp]) -> tuple[list[Stamp], list[Stamp]]:
    first = _alike_at_first(old, new)
    old, new = old[first:], new[first:]
    last = _alike_at_first(old[::-1], new[::-1])
    return old[: len(old) - last], new[: len(new) - last]


def _alike_at_first(old: list[Stamp], new: list[Stamp]) -> int:
    return len(list(takewhile(bool, map(eq, old, new, strict=False))))


def _patches(old: list[Stamp], new: list[Stamp]) -> list[Rect]:
    """Rectangles that cover every difference between two frames, or none to repaint it all."""
    if not old:
        return []
    old, new = _between_the_like_ends(old, new)
    changed = _differences(old, new)
    if len(changed) > MOST_CHANGES:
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

"""Which control Tab or an arrow key leads to."""

import pygame
from pygame import FRect, Vector2

from war.ui.input import Key

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
SIDEWAYS_COST = 2.5  # straying counts this much more than distance


def next_focus(places: dict[str, FRect], focus: str, key: Key) -> str:
    """`places` are those of the controls that can have the focus, in Tab's order."""
    if key.code in ARROWS:
        return _nearest_ahead(places, focus, Vector2(ARROWS[key.code]))
    order = list(places)
    step = -1 if key.shift else 1
    return order[(order.index(focus) + step) % len(order)]


def _nearest_ahead(places: dict[str, FRect], focus: str, direction: Vector2) -> str:
    here = places[focus]
    own_edge = abs(direction.dot(here.size)) / 2
    costs = {}
    for name, there in places.items():
        offset = Vector2(there.center) - here.center
        if offset.dot(direction) > own_edge:
            costs[name] = offset.dot(direction) + SIDEWAYS_COST * abs(offset.cross(direction))
    return min(costs, key=costs.__getitem__, default=focus)

"""The key that flips for each seat. A game's other keys are in its own folder."""

import pygame

from war.match.description import Action
from war.words import pgettext

FLIP_KEYS = (pygame.K_SPACE, pygame.K_f, pygame.K_p, pygame.K_q)  # far enough apart for four hands


def key_for_each_seat(keys: tuple[int, ...], action: str) -> dict[int, Action]:
    return {key: Action(action, seat) for seat, key in enumerate(keys)}


def key_name(key: int) -> str:
    return pgettext("the space bar", "Space") if key == pygame.K_SPACE else chr(key).upper()


def key_names(keys: tuple[int, ...]) -> str:
    return ", ".join(map(key_name, keys))

"""Each seat's keys."""

import pygame

from war.words import pgettext

# Far enough apart for four hands. Each seat's second key, for slapping, lies next to its first.
FLIP_KEYS = (pygame.K_SPACE, pygame.K_f, pygame.K_p, pygame.K_q)
SLAP_KEYS = (pygame.K_n, pygame.K_g, pygame.K_o, pygame.K_w)


def key_name(key: int) -> str:
    return pgettext("the space bar", "Space") if key == pygame.K_SPACE else chr(key).upper()

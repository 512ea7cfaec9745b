"""Ratscrew's keys."""

import pygame

from war.table.keys import FLIP_KEYS, key_for_each_seat, key_names
from war.words import _

SLAP_KEYS = (pygame.K_n, pygame.K_g, pygame.K_o, pygame.K_w)  # each lies next to its seat's flip key
KEYS = key_for_each_seat(FLIP_KEYS, "flip") | key_for_each_seat(SLAP_KEYS, "slap")


def about_keys() -> str:
    return _("In Egyptian War they slap with {slaps}.").format(slaps=key_names(SLAP_KEYS))

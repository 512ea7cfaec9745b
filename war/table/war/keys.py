"""War's keys."""

import pygame

from war.match.war.match import DIGITS, RUB_OUT
from war.table.keys import FLIP_KEYS, key_for_each_seat, key_names
from war.words import _

KEYS = {
    **key_for_each_seat(FLIP_KEYS, "flip"),
    **{pygame.K_0 + digit.value: digit for digit in DIGITS},
    pygame.K_BACKSPACE: RUB_OUT,
}


def about_keys() -> str:
    return _("Players 1 to 4 flip with {flips}.").format(flips=key_names(FLIP_KEYS))

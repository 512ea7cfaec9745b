"""War's keys."""

import pygame

from war.match.war.match import DIGITS, REPEAT, RUB_OUT
from war.table.keys import FLIP_KEYS, key_for_each_seat, key_name, key_names
from war.words import _

REPEAT_KEY = pygame.K_r
KEYS = {
    **key_for_each_seat(FLIP_KEYS, "flip"),
    **{pygame.K_0 + digit.value: digit for digit in DIGITS},
    pygame.K_BACKSPACE: RUB_OUT,
    REPEAT_KEY: REPEAT,
}


def about_keys() -> str:
    flipping = _("Players 1 to 4 flip with {flips}.").format(flips=key_names(FLIP_KEYS))
    repeating = _("{key} repeats a question.").format(key=key_name(REPEAT_KEY))
    return f"{flipping} {repeating}"

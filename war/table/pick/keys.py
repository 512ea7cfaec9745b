"""One key for each place in a hand. Under a card, a digit or a J or K would be taken for its rank."""

import pygame

from war.match.description import Action
from war.match.pick.match import HURRY, PICK
from war.table.keys import key_names
from war.words import _

HAND_KEYS = (pygame.K_i, pygame.K_o, pygame.K_p), (pygame.K_s, pygame.K_d, pygame.K_f)  # by seat
KEYS = {
    **{
        key: Action(PICK, seat, place)
        for seat, keys in enumerate(HAND_KEYS)
        for place, key in enumerate(keys)
    },
    pygame.K_SPACE: HURRY,
}


def about_keys() -> str:
    first, second = map(key_names, HAND_KEYS)
    return _("In Pick War, player 1 picks with {first} and player 2 with {second}.").format(
        first=first, second=second
    )

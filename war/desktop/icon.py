"""The game's icon. pygame gives each new window its own, which a Mac shows in the Dock at once."""

import pygame

from war.asset_folder import ASSETS

SIZE = (128, 128)


def paint_icon() -> pygame.Surface:
    """Before the window is made, so that it can take the place of pygame's in the very next call."""
    return pygame.image.load_sized_svg(ASSETS / "brand/icon.svg", SIZE)

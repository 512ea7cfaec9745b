"""The offer of a game of Practise, on the learning path and after a learning game."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from war.engine.chance import fresh_deal
from war.engine.setup import Setup
from war.engine.war.practice import practice_game
from war.scenes import pictures, wording
from war.storage.family.progress import Progress
from war.table.props import labels
from war.ui.canvas import Canvas
from war.ui.geometry import around, fitted
from war.ui.theme import MINT
from war.ui.widgets import PICTURE_ASPECT, Tile
from war.words import _

BADGE_SHARE = 0.62  # of the picture's height


def practise_tile(rect: FRect, progress: Progress, deal: Callable[[Setup], None]) -> Tile:
    """`progress` has misses."""
    stage, missed = progress.to_practise()
    return Tile(
        rect,
        "practise",
        lambda: deal(practice_game(stage.rules, missed, fresh_deal())),
        _("Practise"),
        picture=partial(_draw_picture, stage.preset),
        size=17,
        hint=wording.stage_name(stage),
    )


def _draw_picture(preset: str, canvas: Canvas, rect: FRect) -> None:
    """The step's own, with the sign for once more."""
    side = rect.h * BADGE_SHARE
    picture = fitted(rect, PICTURE_ASPECT).move(-side / 2, 0)
    canvas.art(pictures.preset_picture(preset), picture)
    labels.badge(canvas, "again", around((picture.right + side / 2, picture.centery), side), MINT)

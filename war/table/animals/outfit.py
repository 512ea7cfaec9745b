"""Where presents go on each animal. One is drawn about (0, 0), and that point is put on its slot's place."""

from functools import cache
from typing import NamedTuple

from pygame import FRect, Vector2

from war.presents import PRESENTS, Slot
from war.ui.drawing import paint
from war.ui.geometry import around

MIDDLE = 60
HEADROOM = 14  # how far a hat may rise above the figure


class Fit(NamedTuple):
    y: float
    scale: float = 1
    x: float = MIDDLE
    angle: float = 0


def _fits(hat: Fit, glasses: Fit, neck: Fit) -> dict[Slot, Fit]:
    return {"hat": hat, "glasses": glasses, "neck": neck, "pillow": Fit(200)}


# The brow, the point between the eyes, and the chin. The frog has no brow, so its hat perches on one eye.
FITS = {
    "bear": _fits(hat=Fit(35), glasses=Fit(60, 1.04), neck=Fit(108)),
    "cat": _fits(hat=Fit(37), glasses=Fit(62), neck=Fit(106)),
    "fox": _fits(hat=Fit(37, 0.96), glasses=Fit(62), neck=Fit(106)),
    "frog": _fits(hat=Fit(25, 0.72, x=89, angle=-14), glasses=Fit(41, 1.24), neck=Fit(107)),
    "lion": _fits(hat=Fit(35), glasses=Fit(62, 0.92), neck=Fit(104, 0.96)),
    "owl": _fits(hat=Fit(34, 0.98), glasses=Fit(62, 1.06), neck=Fit(108)),
    "panda": _fits(hat=Fit(35), glasses=Fit(62, 1.04), neck=Fit(108)),
    "rabbit": _fits(hat=Fit(46, 0.76), glasses=Fit(69, 0.96), neck=Fit(110, 0.96)),
}


class Part(NamedTuple):
    drawing: str
    place: FRect  # in the figure's measures, before it is turned about its middle
    angle: float = 0


@cache
def outfit(animal: str, wearing: tuple[str, ...]) -> dict[Slot, Part]:
    return {PRESENTS[present]: _fitted(animal, present) for present in wearing}


def pillow_of(wearing: tuple[str, ...]) -> str | None:
    """Its drawing, if one of these presents is a pillow."""
    return next((_drawing(present) for present in wearing if PRESENTS[present] == "pillow"), None)


def _drawing(present: str) -> str:
    return f"presents/{present}"


def _fitted(animal: str, present: str) -> Part:
    fit = FITS[animal][PRESENTS[present]]
    shape = paint.view_box(_drawing(present))
    centre = Vector2(shape.center).rotate(-fit.angle) * fit.scale + (fit.x, fit.y)
    place = around((centre.x, centre.y), shape.w * fit.scale, shape.h * fit.scale)
    return Part(_drawing(present), place, fit.angle)

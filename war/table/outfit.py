"""Where presents go on each animal. One is drawn about (0, 0), and that point is put on its slot's place."""

from functools import cache
from typing import NamedTuple

from pygame import FRect

from war.presents import PRESENTS, Slot
from war.ui import paint

MIDDLE = 60
HEADROOM = 14  # how far a hat may rise above the figure


class Fit(NamedTuple):
    y: float
    scale: float = 1


def _fits(hat: Fit, glasses: Fit, neck: Fit) -> dict[Slot, Fit]:
    return {"hat": hat, "glasses": glasses, "neck": neck, "pillow": Fit(200)}


# The brow, the point between the eyes, and the chin.
FITS = {
    "bear": _fits(hat=Fit(35), glasses=Fit(60, 1.04), neck=Fit(108)),
    "cat": _fits(hat=Fit(37), glasses=Fit(62), neck=Fit(106)),
    "fox": _fits(hat=Fit(37, 0.96), glasses=Fit(62), neck=Fit(106)),
    "frog": _fits(hat=Fit(26, 0.8), glasses=Fit(41, 1.24), neck=Fit(107)),
    "lion": _fits(hat=Fit(35), glasses=Fit(62, 0.92), neck=Fit(104, 0.96)),
    "owl": _fits(hat=Fit(34, 0.98), glasses=Fit(62, 1.06), neck=Fit(108)),
    "panda": _fits(hat=Fit(35), glasses=Fit(62, 1.04), neck=Fit(108)),
    "rabbit": _fits(hat=Fit(46, 0.88), glasses=Fit(69, 0.96), neck=Fit(110, 0.96)),
}


class Part(NamedTuple):
    drawing: str
    place: FRect  # in the figure's measures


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
    place = FRect([measure * fit.scale for measure in shape]).move(MIDDLE, fit.y)
    return Part(_drawing(present), place)

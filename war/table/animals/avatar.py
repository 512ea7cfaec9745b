"""Somebody as they are shown: their animal, name and colours."""

from typing import NamedTuple

from pygame import FRect

from war.table.animals.figure import portrait
from war.ui.canvas import Canvas
from war.ui.geometry import around
from war.ui.theme import CREAM, Colours


class Avatar(NamedTuple):
    seat: int
    animal: str
    name: str
    colours: Colours
    level: str = ""  # of a computer, whose animal is a robot; a person has none
    key: str = ""  # that flips for it, as printed on the keyboard
    wearing: tuple[str, ...] = ()  # presents, at most one a slot

    def draw(self, canvas: Canvas, rect: FRect, expression: str = "calm") -> None:
        """Its portrait, in a ring of its colour."""
        side = min(rect.size)
        head = around(rect.center, side * 0.92).move(0, -side * 0.04)
        canvas.box(around(rect.center, side), CREAM, rim=self.colours.main, width=max(2, side * 0.07))
        looks = self.animal, expression, self.wearing, self.level
        canvas.put(canvas.images.get_soon(portrait, canvas.size_of(head), *looks), head.center)

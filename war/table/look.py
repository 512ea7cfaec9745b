"""Who sits at the table and how they like it, and the pictures that go with that."""

from dataclasses import dataclass
from typing import Literal, get_args

from pygame import FRect, Surface

from war.engine.cards import Card, rank_of
from war.engine.rules import Rules
from war.engine.setup import LEVELS
from war.table import card_art
from war.ui.canvas import Canvas
from war.ui.geometry import around
from war.ui.image_cache import gallery
from war.ui.theme import CREAM, INK, SEAT_COLOURS

Mood = Literal["calm", "hopeful", "delighted", "surprised", "sad"]


@dataclass(frozen=True)
class Sitter:
    seat: int
    player: str
    animal: str
    name: str
    key: str = ""  # as printed on the keyboard; a computer has none
    slap_key: str = ""

    def draw(self, canvas: Canvas, rect: FRect, mood: Mood = "calm", moody: bool = False) -> None:
        """A `moody` animal has all its faces painted ahead, so that it never blinks out between two."""
        side = min(rect.size)
        disc, head = around(rect.center, side), around(rect.center, side * 0.92).move(0, -side * 0.04)
        for other in get_args(Mood) if moody else ():
            canvas.drawing(f"animals/{self.animal}-{other}", head)
        canvas.box(disc, CREAM, rim=SEAT_COLOURS[self.seat].main, width=max(2, side * 0.07))
        canvas.art(f"animals/{self.animal}-{mood}", head)
        if self.player != "human" and side > 44:
            badge = around((disc.right - side * 0.12, disc.bottom - side * 0.14), side * 0.4)
            canvas.box(badge, CREAM, rim=INK, width=1)
            level = self.player if self.player in LEVELS else "normal"
            canvas.art(f"pictures/{level}", badge.inflate(-side * 0.09, -side * 0.09))


@dataclass(frozen=True)
class Look:
    rules: Rules
    sitters: tuple[Sitter, ...]
    back_style: str
    calm: bool = False  # reduced motion
    ladder: bool = False
    voice: bool = False
    side_by_side: bool = False
    teaching: bool = False

    def face(self, canvas: Canvas, card: Card, height: float) -> Surface:
        size = canvas.size_of(card_art.card_rect((0, 0), height))
        corner = card_art.index(rank_of(card), self.rules)
        return gallery.get_soon(card_art.face, size, card, corner, self.rules)

    def back(self, canvas: Canvas, seat: int, height: float) -> Surface:
        size = canvas.size_of(card_art.card_rect((0, 0), height))
        return gallery.get_soon(card_art.back, size, self.back_style, seat, self.sitters[seat].animal)

"""Who sits at the table, and how they like it to look."""

from typing import NamedTuple

from pygame import Surface

from war.engine.cards import ACE, Card, rank_of
from war.engine.rules import Rules
from war.match.wording import rank_label
from war.table import card_art
from war.table.animals.avatar import Avatar
from war.ui.canvas import Canvas
from war.ui.theme import Colours


class Look(NamedTuple):
    rules: Rules
    avatars: tuple[Avatar, ...]
    back_style: str
    reduced_motion: bool = False
    side_by_side: bool = False
    ladder: bool = False
    asked: tuple[int, ...] = ()  # the seats that are put questions
    by_hand_only: bool = False  # a learning game
    has_fast_forward: bool = False
    voiced: bool = False  # the host can be heard
    teaching: bool = False  # a lesson, which plays itself and has no buttons

    @property
    def people(self) -> list[int]:
        return [avatar.seat for avatar in self.avatars if not avatar.level]

    def face(self, card: Card) -> card_art.Face:
        rank = rank_of(card)
        return card_art.Face(
            card,
            rank_label(rank, self.rules),
            crowned=rank == ACE == self.rules.ranks[-1],
            for_counting=self.rules.number_deck or self.by_hand_only,
        )

    def back(self, seat: int) -> card_art.Back:
        avatar = self.avatars[seat]
        return card_art.Back(self.back_style, avatar.colours, avatar.animal, avatar.level)

    def colours(self, seat: int) -> Colours:
        return self.avatars[seat].colours


def card_image(canvas: Canvas, side: card_art.CardSide, height: float) -> Surface:
    """Upright, and with no shadow."""
    return canvas.images.get_soon(card_art.upright, card_art.pixels(canvas, height), side)

"""What a game adds to the table: where its cards go, and the things that only it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from pygame import FRect

from war.engine.cards import Card
from war.match.description import Action, Description
from war.table.animals.avatar import Avatar
from war.table.cards.loose_cards import Cards
from war.table.layout import Layout
from war.table.look import Look
from war.ui.canvas import Canvas
from war.ui.motion import Pose, Timeline
from war.ui.widgets import Control, Widget
from war.words import _

Do = Callable[[Action], None]


def tap_zone(rect: FRect, key: str, action: Callable[[], None], spoken: str = "") -> Control:
    """A part of the table that acts as soon as it is touched. The keyboard has its own way to do the same.

    So has a screen reader, unless the zone is given a name.
    """
    return Control(rect, key, action, instant=True, focusable=False, spoken=spoken)


def tickle_zone(rect: FRect, who: Avatar, poke: Callable[[int], None]) -> Control:
    return tap_zone(
        rect, f"pet-{who.seat}", partial(poke, who.seat), _("Tickle {name}").format(name=who.name)
    )


class Scenery[Detail](ABC):
    """Like the renderer that it serves, it knows a game only by its description."""

    def __init__(self, timeline: Timeline) -> None:
        """`timeline` keeps time with the cards."""
        self.timeline = timeline
        self.cards = Cards(timeline)  # which the renderer lays and draws

    @abstractmethod
    def lay_out(self, window: FRect, look: Look) -> Layout: ...

    @abstractmethod
    def poses(self, shown: Description[Detail]) -> dict[Card, Pose]:
        """Where the cards lie. One that is left out is covered by others."""

    @abstractmethod
    def controls(self, shown: Description[Detail], do: Do) -> list[Widget]:
        """For the actions that are this game's own."""

    @abstractmethod
    def follow(self, shown: Description[Detail]) -> None:
        """Start whatever is new in this description."""

    def let_go(self) -> None:  # noqa: B027
        """Of any card that its own controls have in a finger's grip."""

    def hand_moves(self, shown: Description[Detail]) -> bool:
        """Whether a hand of its own, which came after a wait, needs every frame."""
        return False

    def hidden_cards(self, shown: Description[Detail]) -> set[Card]:
        """Those that make way for something, and would otherwise stick out from under it."""
        return set()

    @abstractmethod
    def draw_markings(self, canvas: Canvas, shown: Description[Detail]) -> None:
        """What lies on the cloth, under everything else."""

    @abstractmethod
    def draw_over_cards(
        self, canvas: Canvas, shown: Description[Detail], poses: dict[Card, Pose]
    ) -> None: ...

"""A finger on a card of the hand. It may tap it, carry it to the middle, or think better of it."""

from dataclasses import dataclass
from math import dist

from pygame import FRect

from war.match.pick.match import DROP, PICK
from war.table.cards.loose_cards import HAND_TILT
from war.table.fingers import LONGEST_TAP
from war.ui.geometry import Point
from war.ui.motion import Pose

# In card heights.
WOBBLE = 0.25  # a tap may slide this far
TOWARDS_THE_MIDDLE = 0.35  # a card that is let go this far in is played


@dataclass
class Grip:
    place: FRect  # from which the card was taken
    middle: FRect
    took_hold_at: Point
    since: float
    at: Point
    furthest: float = 0

    def move(self, to: Point) -> None:
        self.at = to
        self.furthest = max(self.furthest, dist(to, self.took_hold_at))

    @property
    def pose(self) -> Pose:
        across = self.at[0] - self.took_hold_at[0]
        down = self.at[1] - self.took_hold_at[1]
        tilt = max(-HAND_TILT, min(HAND_TILT, -across / self.place.h * HAND_TILT))
        return Pose(
            self.place.centerx + across, self.place.centery + down, self.place.h, tilt, lift=1, turn=1
        )

    def meaning(self, now: float) -> str | None:
        """The name of the action, if letting go now is one."""
        inwards = 1 if self.middle.centery > self.place.centery else -1
        if (self.at[1] - self.took_hold_at[1]) * inwards >= TOWARDS_THE_MIDDLE * self.place.h:
            return DROP
        is_a_tap = self.furthest <= WOBBLE * self.place.h and now - self.since <= LONGEST_TAP
        return PICK if is_a_tap else None

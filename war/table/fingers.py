"""Telling a tap that is meant from a hand that is laid on the screen.

The first finger of a hand lands just like a tap, so that can be told only when it lifts.
"""

from dataclasses import dataclass
from math import dist, inf

from war.match.description import Action
from war.ui.geometry import Point
from war.ui.input import Pointer

TOGETHER = 0.35  # seconds: fingers that land this soon after each other are a hand, or drumming
LONGEST_TAP = 2  # seconds: a small child presses for longer than one would think
HAND_SPAN = 250  # fingers that are down this close together are of one hand
LONGEST_SLIDE = 80  # any further is a wipe


@dataclass
class _Finger:
    landed_at: Point
    at: Point
    since: float
    alone: bool = True
    has_neighbour: bool = False
    action: Action | None = None


class Fingers:
    def __init__(self) -> None:
        self._down: dict[object, _Finger] = {}
        self._last_landing = -inf

    def follow(self, event: Pointer, now: float) -> Action | None:
        """If this ends a tap, the action that was put off for it."""
        if event.action == "down":
            self._land(event, now)
        elif event.id in self._down:
            self._down[event.id].at = event.at
            if event.action == "up":
                return _meant_by(self._down.pop(event.id), now)
        return None

    def is_of_a_hand(self, finger: object) -> bool:
        """Whether another has been down beside it."""
        return finger in self._down and self._down[finger].has_neighbour

    def put_off(self, finger: object, action: Action) -> None:
        """Until this finger, which has just landed, lifts."""
        self._down[finger].action = action

    def forget_actions(self) -> None:
        for finger in self._down.values():
            finger.action = None

    def _land(self, event: Pointer, now: float) -> None:
        self._down.pop(event.id, None)  # its lifting was lost
        new = _Finger(event.at, event.at, now, alone=now - self._last_landing >= TOGETHER)
        for other in self._down.values():
            is_near = dist(other.at, new.at) < HAND_SPAN
            if is_near:
                other.has_neighbour = new.has_neighbour = True
            if is_near or now - other.since < TOGETHER:
                other.alone = new.alone = False
        self._down[event.id] = new
        self._last_landing = now


def _meant_by(finger: _Finger, now: float) -> Action | None:
    rested = now - finger.since > LONGEST_TAP
    wiped = dist(finger.landed_at, finger.at) > LONGEST_SLIDE
    return finger.action if finger.alone and not rested and not wiped else None

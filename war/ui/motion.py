"""The one way in which things move: as a function of the time on a timeline.

Whatever starts to move tells its timeline for how long. So nothing needs updating, and the timeline alone
knows whether another frame is worth drawing, and how soon.
"""

from collections.abc import Callable, Iterable, Iterator
from math import inf, pi, sin
from typing import NamedTuple

type Route[Value] = Callable[[Value, Value, float], Value]  # from a start to a goal, as 0 goes to 1

FRAMES_A_SECOND = 60
GENTLE_FRAME = 1 / 10  # seconds: often enough for breathing and blinking


class Pose(NamedTuple):
    x: float
    y: float
    size: float  # the height
    angle: float = 0  # degrees, anticlockwise
    lift: float = 0  # 0 lies on the table, 1 is held above it
    turn: float = 0  # 0 is face down, 1 face up


class Timeline:
    def __init__(self) -> None:
        self.now = 0.0
        self.reduced_motion = False  # every tween is at its goal at once
        self._last_frame = 0.0
        self._busy_until = 0.0
        self._brisk_until = 0.0

    @property
    def moving(self) -> bool:
        """Whether anything has moved since the last frame."""
        return self._last_frame <= self._busy_until

    @property
    def can_wait(self) -> float:
        """The seconds that may pass before the next frame."""
        if self.now <= self._brisk_until:
            return 0
        return GENTLE_FRAME if self.now <= self._busy_until else inf

    def advance(self, dt: float) -> None:
        self._last_frame = self.now
        self.now += dt

    def keep_moving(self, seconds: float = 0) -> None:
        """With no seconds, this asks for a single frame."""
        self._brisk_until = max(self._brisk_until, self.now + seconds)
        self.keep_stirring(seconds)

    def keep_stirring(self, seconds: float) -> None:
        """For a movement so gentle that a few frames a second will do."""
        self._busy_until = max(self._busy_until, self.now + seconds)


class Tween[Value]:
    """A value that makes its own way to each new goal."""

    def __init__(self, timeline: Timeline, value: Value, route: Route[Value]) -> None:
        self.goal = value
        self.route = route
        self._timeline = timeline
        self._start = value
        self._begins = -inf
        self._ends = -inf

    @property
    def moving(self) -> bool:
        return self._timeline.now < self._ends

    @property
    def waiting(self) -> bool:
        """Whether its delay is still running."""
        return self._timeline.now < self._begins

    @property
    def progress(self) -> float:
        return between(self._timeline.now, self._begins, self._ends) if self.moving else 1

    @property
    def value(self) -> Value:
        if not self.moving:
            return self.goal
        return self._start if self.waiting else self.route(self._start, self.goal, self.progress)

    def go(self, goal: Value, seconds: float, delay: float = 0) -> None:
        if not seconds or self._timeline.reduced_motion:
            self.jump(goal)
        elif goal != self.goal:
            self._start = self.value
            self.goal = goal
            self._begins = self._timeline.now + delay
            self._ends = self._begins + seconds
            self._timeline.keep_moving(delay + seconds)

    def jump(self, goal: Value) -> None:
        if goal != self.value:
            self._timeline.keep_moving()
        self.goal = goal
        self._begins = self._ends = -inf


class Stopwatch:
    """Times something that is drawn as a formula of its age, and moves for `lasting` seconds."""

    def __init__(self, timeline: Timeline, lasting: float, gentle: bool = False) -> None:
        self._timeline = timeline
        self._keep_going = timeline.keep_stirring if gentle else timeline.keep_moving
        self._lasting = lasting
        self._started = -inf
        self._followed: object = None

    @property
    def seconds(self) -> float:
        return self._timeline.now - self._started

    @property
    def running(self) -> bool:
        return self.seconds < self._lasting

    @property
    def progress(self) -> float:
        return clamp(self.seconds / self._lasting)

    @property
    def grown(self) -> float:
        """Its progress, for something that grows into place: with reduced motion, it is simply there."""
        return 1 if self._timeline.reduced_motion else self.progress

    def start(self) -> None:
        self._started = self._timeline.now
        self._keep_going(self._lasting)

    def follow(self, thing: object) -> None:
        """Start again whenever there is a thing, and it is another than last time."""
        if thing != self._followed:
            self._followed = thing
            if thing is not None:
                self.start()


def mix(start: float, goal: float, share: float) -> float:
    return start + (goal - start) * share


def mix_each(start: Iterable[float], goal: Iterable[float], share: float) -> Iterator[float]:
    return (one + (other - one) * share for one, other in zip(start, goal, strict=True))


def glide(start: float, goal: float, progress: float) -> float:
    """The route of a number."""
    return mix(start, goal, ease_out(progress))


def glide_each(start: tuple[float, ...], goal: tuple[float, ...], progress: float) -> tuple[float, ...]:
    """The route of several numbers."""
    return tuple(mix_each(start, goal, ease_out(progress)))


def clamp(progress: float) -> float:
    return max(0.0, min(1.0, progress))


def between(now: float, start: float, end: float) -> float:
    """How far `now` is through that stretch, from 0 to 1."""
    return clamp((now - start) / (end - start))


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress)) ** 3


def ease_both(progress: float) -> float:
    progress = clamp(progress)
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float, springiness: float = 1.7) -> float:
    """Past 1, and back to it. The usual springiness goes a tenth too far."""
    left = 1 - clamp(progress)
    return 1 + left * left * (springiness - (springiness + 1) * left)


def arch(progress: float) -> float:
    """Up from 0 to 1 and down again."""
    return sin(pi * progress) if 0 < progress < 1 else 0

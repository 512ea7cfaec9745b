"""An animal that is alive: it breathes, blinks, watches, acts out its mood, giggles and falls asleep."""

from collections import deque
from math import sin, tau
from typing import NamedTuple

from pygame import FRect, Vector2

from war.table.animals.acts import ACTS, FEATURES
from war.table.animals.avatar import Avatar
from war.table.animals.figure import Expression, Figure, Medal, Posture
from war.ui.audio.speaker import Speaker
from war.ui.canvas import Canvas
from war.ui.geometry import Point, around
from war.ui.motion import FRAMES_A_SECOND, Stopwatch, Timeline, Tween, between, ease_out, glide_each, mix_each

# Seconds of being left alone.
YAWNS_AFTER = 28
SLEEPS_AFTER = 30
STILL_AFTER = 34  # and then the program can sleep too

STILLS_A_SECOND = 30
GIGGLE_SECONDS = 0.9
CHANGE_SECONDS = 0.2  # from one posture to the next
TILT_STEP = 4  # degrees: between postures a head takes only the angles that it rests at, which are kept sharp
BREATH_SECONDS = 3.4
BREATH_DEPTH = 1.3
BLINK_SECONDS = 0.13
GLANCE_EVERY = 5  # seconds: it looks up from the cards at the child
GLANCE_SECONDS = 1.6
GAZE_REACH = 3
SNORES = 3
_OPEN_EYES = ("calm", "hopeful", "determined", "shrug")


class Still(NamedTuple):
    """One picture of its movement."""

    posture: Posture
    held: Posture  # which it swings about
    expression: Expression
    gaze: Point


class Puppet:
    def __init__(self, timeline: Timeline, speaker: Speaker, seat: int) -> None:
        self._timeline = timeline
        self._speaker = speaker
        self._seat = seat
        self._mood = "calm"
        self._mood_age = Stopwatch(timeline, 0)
        self._left_alone = Stopwatch(timeline, STILL_AFTER, gentle=True)
        self._giggle = Stopwatch(timeline, GIGGLE_SECONDS)
        self._posture = Tween(timeline, Posture(), _change_posture)
        self._gaze: Tween[tuple[float, ...]] = Tween(timeline, (0, 0), glide_each)
        self._act = "calm"
        self._act_age = Stopwatch(timeline, CHANGE_SECONDS)
        self._mood_age.start()
        self._act_age.start()
        self.wake()
        self._still = self._still_now()
        self._still_number: int | None = None
        self._features = deque(FEATURES)

    @property
    def act(self) -> str:
        """What it is doing, as named in `ACTS`."""
        return self._act

    def feel(self, mood: str) -> None:
        if mood != self._mood:
            self._mood = mood
            self._mood_age.start()

    def wake(self) -> None:
        self._left_alone.start()

    def poke(self) -> None:
        self._giggle.start()
        self._still_number = None  # a poke is answered in the very next frame
        self._speaker.play("giggle")
        self.wake()

    def update(self, box: FRect, watching: Point | None) -> None:
        """Go on to whatever is due, and look at a place, or out at the child."""
        act = self._due_act()
        if act != self._act:
            self._posture.jump(self._swayed())  # go on from where the old movement had got to
            self._act = act
            if act == "yawning" and self._seat == 0:  # one is heard, however many are seen
                self._speaker.play("yawn")
            self._act_age.start()
            self._posture.go(ACTS[act].posture, CHANGE_SECONDS)
        if ACTS[act].is_vigorous and not self._timeline.reduced_motion:
            self._timeline.keep_moving()
        direction = Vector2()
        if watching and not self._glancing and act != "asleep":
            direction = Vector2(watching) - (box.centerx, box.y + box.h / 3)
        if direction.length():
            direction.scale_to_length(GAZE_REACH)
        darts = self._left_alone.seconds > GLANCE_EVERY  # which needs one frame, and not a dozen
        self._gaze.go(
            (round(direction.x * 2) / 2, round(direction.y * 2) / 2), 0 if darts else CHANGE_SECONDS
        )
        # Like a cartoon, it moves on every other frame. Neighbours take turns, which evens out the work.
        number = int((self._timeline.now + (self._seat + 0.5) / FRAMES_A_SECOND) * STILLS_A_SECOND)
        if number != self._still_number:
            self._still = self._still_now()
            self._still_number = number

    def draw(
        self,
        canvas: Canvas,
        box: FRect,
        avatar: Avatar,
        facing: int,
        cushion: bool = True,
        crown: float = 0,
        medal: Medal | None = None,
    ) -> None:
        def draw_figure() -> None:
            figure = Figure(
                canvas, box, avatar.animal, avatar.colours.dye, facing, avatar.wearing, avatar.level
            )
            if cushion:
                figure.draw_cushion()
            figure.draw(*self._still, crown, medal)

        canvas.group(self, (self._still, tuple(box), avatar, facing, crown, medal), draw_figure)
        if self._act == "asleep":
            asleep_for = STILL_AFTER if self._timeline.reduced_motion else self._act_age.seconds
            draw_snores(canvas, box, facing, asleep_for)

    def rehearse(self, canvas: Canvas, box: FRect, avatar: Avatar) -> None:
        """Keep its eyes and mouths painted, one a frame. New ones are wanted in the busiest frames."""
        if Figure(canvas, box, avatar.animal, (), 1, (), avatar.level).has_painted(self._features[0]):
            self._features.rotate()

    @property
    def _own_time(self) -> float:
        """So that no two animals breathe or blink together."""
        return self._timeline.now * (1 + self._seat / 9) + self._seat * 1.3 + 0.5

    @property
    def _glancing(self) -> bool:
        waiting = self._left_alone.seconds > GLANCE_EVERY and not self._timeline.reduced_motion
        return waiting and self._own_time % GLANCE_EVERY < GLANCE_SECONDS

    def _still_now(self) -> Still:
        x, y = self._gaze.value
        held = self._posture.goal._replace(tilt=self._posture.value.tilt)
        return Still(self._swayed(), held, self._expression(), (x, y))

    def _due_act(self) -> str:
        alone = self._left_alone.seconds + self._seat * 0.6  # yawns are catching
        if self._giggle.running:
            return "giggling"
        if alone > YAWNS_AFTER:
            return "asleep" if alone > SLEEPS_AFTER else "yawning"
        act = self._mood
        age = self._mood_age.seconds
        while age > ACTS[act].seconds:
            age -= ACTS[act].seconds
            act = ACTS[act].then
        return act

    def _swayed(self) -> Posture:
        if self._timeline.reduced_motion or not self._left_alone.running:
            return self._posture.value
        act = ACTS[self._act]
        swing = sin(self._act_age.seconds * act.swings * tau)
        held = self._posture.value
        posture = Posture(*(measure + swing * sway for measure, sway in zip(held, act.sway, strict=True)))
        breath = BREATH_DEPTH * sin(self._own_time / BREATH_SECONDS * tau)
        # It cannot sink into its cushion, so both halves of a swing are a hop.
        return posture._replace(hop=abs(posture.hop), droop=posture.droop + breath)

    def _expression(self) -> Expression:
        expression = ACTS[self._act].expression
        blinking = self._own_time % (BREATH_SECONDS + 0.5) < BLINK_SECONDS
        if blinking and expression.eyes in _OPEN_EYES:
            return expression._replace(eyes="closed")
        return expression


def draw_snores(canvas: Canvas, box: FRect, facing: int, asleep_for: float = STILL_AFTER) -> None:
    for number in range(SNORES):
        grown = ease_out(between(asleep_for, number * 0.8, number * 0.8 + 0.8))
        side = box.w * (0.1 + 0.035 * number)
        x = box.centerx + facing * box.w * (0.36 + 0.05 * number)
        y = box.y + box.h * (0.3 - 0.11 * number) + side * (1 - grown)
        snore = canvas.drawing("brand/zzz", around((x, y), side))
        canvas.put(snore, (x, y), grown)


def _change_posture(start: Posture, goal: Posture, progress: float) -> Posture:
    posture = Posture(*mix_each(start, goal, ease_out(progress)))
    return posture._replace(tilt=round(posture.tilt / TILT_STEP) * TILT_STEP)

"""The pace of a game: taps, auto-flip, fast-forward and the clock."""

from abc import ABC, abstractmethod
from collections import deque
from dataclasses import dataclass, replace
from typing import Generic

from war.engine.game import Game
from war.match.beats import TIMING, Beat, Kind, Spread, Tally

RUSH_FLIPS_A_SECOND = 150
RUSH_RUN_UP = 1.6  # seconds to full speed: time enough to stop one that was started by accident
RUSH_DOUBLES_AFTER = 10  # wars: a long game speeds up, so that no game outstays its welcome
RUSH_TOP_SPEED = 6
SKIP_STEPS_A_FRAME = 6000  # all of nearly any game


@dataclass(frozen=True)
class PlayOptions:
    """How this family likes to play. A game that has no use for one ignores it."""

    pace: float = 1
    count_in: bool = False
    ask: bool = False


class Match(ABC, Generic[Spread]):
    def __init__(self, game: Game, clock: float = 0, since_step: float = 0) -> None:
        self.game = game
        self.people = tuple(seat for seat in game.seats if game.setup.players[seat] == "human")
        self.clock = clock  # seconds of play
        self.since_step = since_step
        self.habits = PlayOptions()
        self.auto = not self.people
        self.fast = self.skipped = False
        self.ready: set[int] = set()  # who has tapped for the next flip: one tap each is kept, no more
        self.beat = self._still("rest" if game.steps else "deal")
        self.begun = [self.beat]  # beats that the table has yet to hear of
        self.time = 0.0  # into the beat, in its own seconds
        self._queue: deque[Beat[Spread]] = deque()
        self._hurried = False
        self._rush_credit = self._rush_time = 0.0
        self._rush_wars = 0

    @abstractmethod
    def _spread(self) -> Spread:
        """The middle of the table as the engine has it."""

    @abstractmethod
    def _step(self) -> list[Beat[Spread]]:
        """Step the engine, and say how that looks."""

    @abstractmethod
    def _proceed(self) -> None:
        """Make the next move, if its time has come."""

    @abstractmethod
    def _may_play(self, seat: int) -> bool:
        """Whether a tap by this seat is worth keeping."""

    @abstractmethod
    def _is_out(self, seat: int) -> bool: ...

    @property
    def can_rush(self) -> bool:
        return True

    @property
    def ticking(self) -> bool:
        """Whether time itself is part of the position."""
        return self.game.rules.minutes is not None

    @property
    def undecided(self) -> bool:
        """The last step waits on a question, so to the people it has not happened yet."""
        return any(beat.kind == "ask" for beat in (self.beat, *self._queue))

    @property
    def resting(self) -> bool:
        return self.beat.kind == "rest"

    @property
    def over(self) -> bool:
        """The game has ended, and all of it has been shown."""
        return self.game.outcome is not None and self.resting

    @property
    def seconds_left(self) -> float | None:
        minutes = self.game.rules.minutes
        return None if minutes is None else max(0.0, minutes * 60 - self.clock)

    @property
    def progress(self) -> float:
        return min(1.0, self.time / TIMING[self.beat.kind][0])

    @property
    def tempo(self) -> float:
        """How much faster than normal the present beat runs."""
        seconds, least = TIMING[self.beat.kind]
        if self.beat.rushing:
            return self._rush_speed if self.beat.kind == "rush-war" else 1
        pace = self.habits.pace
        return max(pace, seconds / least) if least < seconds and self._in_haste else pace

    @property
    def _in_haste(self) -> bool:
        return self._hurried or (self.fast and self.beat.kind == "deal")

    def tap(self, seat: int) -> None:
        """Any tap hurries what is moving, and takes the game back from fast-forward."""
        self._hurried, self.fast = not self.resting, self.fast and self._only_computers_left
        if seat in self.people and not self.fast and self._may_play(seat):
            self.ready.add(seat)

    def forget_taps(self) -> None:
        self.ready.clear()
        self._hurried = False

    def three_more_flips(self) -> None:
        self.game.stop_at(self.game.flips + 3)

    def skip_to_end(self) -> None:
        self.skipped = True

    def skip_deal(self) -> None:
        self.begun.clear()
        self._next_beat()

    def update(self, dt: float) -> None:
        if self.beat.kind != "deal" and not self.game.outcome:
            self.clock += dt
            self.since_step += dt
            if self.seconds_left == 0:
                self.game.stop_at(self.game.flips)
        if self.skipped:
            return self._skip()
        self.time += dt * self.tempo
        if self.time >= TIMING[self.beat.kind][0]:
            self._next_beat()
        if self.game.outcome:
            return None
        self._rush_time = self._rush_time + dt if self.fast else 0
        if self.resting and self.people and self._only_computers_left:
            self.fast = True
        if self.fast and self.beat.kind in ("rest", "rush"):
            return self._rush(dt)
        return self._proceed()

    @property
    def _only_computers_left(self) -> bool:
        return all(map(self._is_out, self.people))

    def _still(self, kind: Kind, number: int = 0) -> Beat[Spread]:
        return Beat(kind, Tally.of(self.game), self._spread(), number=number)

    def _perform(self, beats: list[Beat[Spread]]) -> None:
        self._queue = deque(beats)
        self._hurried = False
        self._next_beat()

    def _next_beat(self) -> None:
        self.beat = self._queue.popleft() if self._queue else self._still("rest")
        self.begun.append(self.beat)
        self.time = 0
        self._hurried &= not self.resting

    def _skip(self) -> None:
        for _ in range(SKIP_STEPS_A_FRAME):
            if self.game.outcome:
                break
            self.game.step()
        self._perform([self._still("rest")])

    @property
    def _rush_speed(self) -> float:
        return min(RUSH_TOP_SPEED, 1 + self._rush_wars / RUSH_DOUBLES_AFTER)

    def _rush(self, dt: float) -> None:
        """Play whole battles, a batch a frame. The engine runs ahead, so the last one is known in time."""
        self.ready.clear()
        run_up = min(1, self._rush_time / RUSH_RUN_UP) ** 4
        self._rush_credit += dt * RUSH_FLIPS_A_SECOND * run_up * self._rush_speed**0.5
        while self._rush_credit > 0:
            wars, beats = self.game.wars, self._step()
            self._rush_credit -= 1
            while self.game.at_stake:
                beats += self._step()
                self._rush_credit -= 1
            if self.game.outcome:
                return self._perform(beats)
            *_, verdict, sweep = (beat for beat in beats if beat.kind != "loot")
            glimpse = Beat("rush", sweep.tally, verdict.spread, sweep.taker)
            if self.game.wars > wars:
                self._rush_wars += 1
                return self._perform([replace(glimpse, kind="rush-war")])
            if self.resting:
                self._perform([glimpse])
            self.beat = replace(self.beat, tally=sweep.tally)
        return None

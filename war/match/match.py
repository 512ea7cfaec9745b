"""The pace of a game: taps, auto-flip, fast-forward and the clock."""

from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Iterable
from math import inf

from war.engine.game import Game
from war.match.beats import DEAL, REST, RUSH, Beat, Counts
from war.match.bookmark import Bookmark, FirstTry
from war.match.description import (
    MODE_ACTIONS,
    Action,
    BeatKind,
    Description,
    Mode,
    Seat,
    Speech,
    TableCard,
    awaited_seats,
)
from war.match.journey import journey
from war.match.options import PlayOptions

TWO_FINGERS = 0.1  # seconds: a second tap this soon is the same hand coming down
SKIP_STEPS_A_FRAME = 6000  # all of nearly any game
JUST_AFTER = 0.005  # seconds: a nap that ended too soon would need a second frame
MOST_RUSHED_A_FRAME = 200  # battles
HANDED_BACK = 3  # flips: the last ones before a limit are the people's own to make


def battles_rushed(seconds: float) -> int:
    """How many battles fast-forward has played by then.

    It starts slowly, so that one started by accident can be stopped, and speeds up, so that no game outstays
    its welcome: 500 battles take eight and a half seconds.
    """
    return int(2.4 * seconds + 0.8 * seconds**3)


class Match[Middle, Detail](ABC):
    def __init__(self, game: Game, bookmark: Bookmark) -> None:
        self.game = game
        self.people = tuple(seat for seat in game.seats if game.setup.players[seat] == "human")
        self.options = PlayOptions()
        self.clock = bookmark.clock  # seconds of play
        self.since_step = bookmark.since_step
        self.flips_by_hand = Counter(dict(enumerate(bookmark.flips_by_hand)))  # by seat
        self.skipped = bookmark.skipped
        self.mode = self._usual_mode
        self.tapped: set[int] = set()  # for the next flip: one tap each is kept, no more
        self.beat_number = 0
        self.beat_time = 0.0  # in the beat's own seconds, which pass at the tempo
        self._mode_time = 0.0
        self._since_tap = dict.fromkeys(game.seats, TWO_FINGERS)
        self._hurried = False
        self._handed_back_at: int | None = None  # the number of that beat
        self._queue = deque(self._opening(bookmark))
        self.beat = self._queue.popleft()

    @abstractmethod
    def describe(self) -> Description[Detail]: ...

    @abstractmethod
    def _opening(self, bookmark: Bookmark) -> list[Beat[Middle]]:
        """The deal of a new game, or where a stored one had got to."""

    @abstractmethod
    def _rest(self) -> Beat[Middle]:
        """The table as the engine has it."""

    @abstractmethod
    def _bare_middle(self) -> Middle: ...

    @abstractmethod
    def _last_battle(self) -> list[Beat[Middle]]:
        """The battle that has just ended the game, for fast-forward to slow down for."""

    @abstractmethod
    def _proceed(self) -> None:
        """Make the next move, if its time has come."""

    @abstractmethod
    def _may_flip(self, seat: int) -> bool:
        """Whether a tap by this person is worth keeping."""

    @abstractmethod
    def _is_out(self, seat: int) -> bool: ...

    @abstractmethod
    def _waits_for_people(self) -> bool:
        """Whether, played by hand, nothing will happen until one of them does something."""

    @property
    def can_wait(self) -> float:
        """The seconds until it must be updated, if nobody does anything."""
        if self.mode is not Mode.BY_HAND or not self._waits_for_people():
            return 0
        if not self.seconds_left or not self.game.flips or self.beat.kind.asks:  # no clock is running
            return inf
        return self.seconds_left % 1 + JUST_AFTER  # when the clock shows another second

    @property
    def can_play_for_people(self) -> bool:
        """Without that there is no auto-flip, fast-forward or skipping."""
        return True

    @property
    def can_fast_forward(self) -> bool:
        return True

    @property
    def has_fast_forward(self) -> bool:
        """At this table, though it may not be on offer just now."""
        return self.can_fast_forward and self.can_play_for_people and not self.options.by_hand_only

    @property
    def can_skip(self) -> bool:
        return self.can_play_for_people and self.game.rules.minutes is None

    @property
    def ticking(self) -> bool:
        """Whether time itself is part of the position."""
        return self.game.rules.minutes is not None

    @property
    def resting(self) -> bool:
        return self.beat.kind is REST

    @property
    def over(self) -> bool:
        """The game has ended, and all of it has been shown."""
        return self.game.outcome is not None and self.resting

    @property
    def seconds_left(self) -> float | None:
        minutes = self.game.rules.minutes
        return None if minutes is None else max(0.0, minutes * 60 - self.clock)

    @property
    def tempo(self) -> float:
        """How much faster than normal the present beat runs."""
        kind = self.beat.kind
        if kind.rushing or kind.asks:
            return 1
        if not kind.can_be_hurried:
            return self.options.pace
        fastest = kind.seconds / kind.least
        return fastest if self._in_haste else min(fastest, self.options.pace)

    @property
    def bookmark(self) -> Bookmark:
        asking = any(beat.kind.asks for beat in (self.beat, *self._queue))
        by_hand = tuple(self.flips_by_hand[seat] for seat in self.game.seats)
        return Bookmark(self.clock, self.since_step, asking, by_hand, skipped=self.skipped)

    def do(self, action: Action) -> None:
        match action.name:
            case "flip":
                self._tap(action.seat)
            case "auto" if action in self._modes_on_offer:
                self._toggle(Mode.AUTO_FLIP)
            case "fast" if action in self._modes_on_offer:
                self._toggle(Mode.FAST_FORWARD)

    def obvious_action(self) -> Action | None:
        """What a person would do now, for a lesson to show."""
        awaited = awaited_seats(self.describe().seats)
        return Action("flip", awaited[0]) if awaited else None

    def take_first_tries(self) -> list[FirstTry]:
        """At any questions, since they were last taken."""
        return []

    def three_more_flips(self) -> None:
        self.game.stop_at(self.game.flips + 3)

    def skip_to_end(self) -> None:
        if not self.game.outcome:  # or else only the last of its showing is skipped
            self.skipped = True
        self._set_mode(Mode.SKIPPING)

    def skip_deal(self) -> None:
        self._perform([])

    def stands_still(self, in_use: bool) -> bool:
        """While the window is not in use, a game in which time matters goes no further than its next rest."""
        going_on = self.game.outcome or self.mode is Mode.SKIPPING or not self.resting
        return self.ticking and not in_use and not going_on

    def forget_taps(self) -> None:
        """A tap that has not shown yet must not go off by itself when the people come back."""
        self._hurried = False
        if not self.resting:
            self.tapped.clear()

    def stop_playing_itself(self) -> None:
        if self.mode is not Mode.SKIPPING:
            self._set_mode(self._usual_mode)

    def update(self, dt: float, in_use: bool = True) -> None:
        """While the window is not `in_use`, a game in which time matters stands still."""
        if self.mode is Mode.SKIPPING:
            self._skip()
            return
        self.beat_time += dt * self.tempo
        for seat in self.people:
            self._since_tap[seat] += dt
        if self._beat_is_over and not self.beat.kind.rushing:
            self._next_beat()
        if self.game.outcome or (self.ticking and not in_use):
            return
        self._run_clock(dt)
        if self.game.outcome:
            return
        if self.resting and self._people_are_out:
            self._set_mode(Mode.FAST_FORWARD)
        elif self.mode is Mode.FAST_FORWARD and self._is_home_stretch:  # a new limit has come
            self._set_mode(Mode.BY_HAND)
        if self.mode is Mode.FAST_FORWARD and (self.resting or self.beat.kind.rushing):
            self._rush(dt)
        else:
            self._proceed()

    @property
    def _usual_mode(self) -> Mode:
        return Mode.BY_HAND if self.people else Mode.AUTO_FLIP

    @property
    def _flips(self) -> list[Action]:
        """For a game that is played from the top of the pile to offer."""
        return [Action("flip", seat) for seat in self.people]

    @property
    def _modes_on_offer(self) -> tuple[Action, ...]:
        if self._people_are_out or self.options.by_hand_only or not self.can_play_for_people:
            return ()
        return MODE_ACTIONS if self.can_fast_forward and not self._is_home_stretch else (Action("auto"),)

    @property
    def _is_home_stretch(self) -> bool:
        """The flips that are left are too few for fast-forward to take them from the people."""
        left = self._flips_left()
        has_players = not all(map(self._is_out, self.people))
        return left is not None and left <= HANDED_BACK and has_players and not self.game.outcome

    @property
    def _beat_is_over(self) -> bool:
        return self.beat_time >= self.beat.kind.seconds

    @property
    def _people_are_out(self) -> bool:
        """And the computers are left to finish the game."""
        return bool(self.people) and not self.game.outcome and all(map(self._is_out, self.people))

    @property
    def _in_haste(self) -> bool:
        on_its_way = self.mode is Mode.FAST_FORWARD and not self.game.outcome
        return self._hurried or on_its_way

    def _describe(
        self,
        beat: Beat[Middle],
        *,
        seats: tuple[Seat, ...],
        cards: Iterable[TableCard],
        notice: str,
        speech: Speech,
        actions: Iterable[Action],
        detail: Detail,
        mid_battle: bool,
    ) -> Description[Detail]:
        """What a game has to show, with what every game has."""
        if self.beat_number == self._handed_back_at:
            speech = Speech(self._suggestion(seats))
        return Description(
            beat=beat.kind,
            beat_number=self.beat_number,
            tempo=self.tempo,
            battle=beat.battle,
            deck=self.game.size,
            seats=seats,
            cards=tuple(cards),
            winner=beat.winner,
            champions=self.game.outcome.winners if self.game.outcome and self.resting else (),
            notice=notice,
            sound=beat.sound or beat.kind.sound,
            speech=Speech() if self.over else speech,
            suggestion=self._suggestion(seats),
            journey=journey(self.game, self._flips_left(), self.seconds_left, mid_battle),
            mode=self.mode,
            actions=(*actions, *self._modes_on_offer),
            detail=detail,
        )

    def _suggestion(self, seats: tuple[Seat, ...]) -> tuple[str, ...]:
        awaited = awaited_seats(seats)
        return (f"turn-{self.options.animals[awaited[0]]}",) if awaited else ()

    def _flips_left(self) -> int | None:
        limit = self.game.limit
        return None if limit is None else max(0, limit - self.game.flips)

    def _tap(self, seat: int) -> None:
        """Any tap hurries what is moving, and takes the game back from fast-forward."""
        if self.mode is Mode.FAST_FORWARD and self.people and not self._people_are_out:
            self._set_mode(Mode.BY_HAND)
        self._hurried = not self.resting
        if seat in self.people and self._may_flip(seat) and self._since_tap[seat] >= TWO_FINGERS:
            self.tapped.add(seat)
            self._since_tap[seat] = 0

    def _toggle(self, mode: Mode) -> None:
        self._set_mode(self._usual_mode if self.mode is mode else mode)

    def _set_mode(self, mode: Mode) -> None:
        if self.mode in (mode, Mode.SKIPPING):
            return
        self.mode = mode
        self._mode_time = 0
        if self.beat.kind.rushing:
            self._next_beat()

    def _run_clock(self, dt: float) -> None:
        """It starts with the first flip, and stops for a question."""
        if not self.beat.kind.asks and self.beat.kind is not DEAL:
            self.since_step += dt
            if self.game.flips:
                self.clock += dt
        if self.seconds_left == 0 and self.game.flips:
            self.game.stop_at(self.game.flips)
            if self.game.outcome and (self.resting or self.beat.kind.rushing):
                self._next_beat()

    def _perform(self, beats: Iterable[Beat[Middle]]) -> None:
        self._queue = deque(beats)
        self._hurried = False
        self._next_beat()

    def _next_beat(self) -> None:
        self._begin(self._queue.popleft() if self._queue else self._rest())

    def _begin(self, beat: Beat[Middle]) -> None:
        self.beat = beat
        self.beat_number += 1
        self.beat_time = 0
        if self.resting:
            self._hurried = False

    def _bare(self, kind: BeatKind, winner: int | None = None) -> Beat[Middle]:
        """A beat with no card in the middle."""
        return Beat(kind, self.game.battles, Counts.of(self.game), self._bare_middle(), winner)

    def _skip(self) -> None:
        game = self.game
        for _ in range(SKIP_STEPS_A_FRAME):
            if game.outcome:
                break
            game.step()
        self.tapped.clear()
        self._perform([] if game.outcome else [self._bare(RUSH._replace(sound=""))])

    def _rush(self, dt: float) -> None:
        """Play whole battles, a few a frame. The engine runs ahead, so the last one is known in time."""
        self.tapped.clear()
        played = battles_rushed(self._mode_time)
        self._mode_time += dt
        due = min(MOST_RUSHED_A_FRAME, battles_rushed(self._mode_time) - played)
        if self.game.at_stake:  # it was started in the middle of a battle
            due = max(1, due)
        for _ in range(due):
            self._play_battle()
            if self.game.outcome:
                self._perform(self._last_battle())
                return
            if self._is_home_stretch:
                self._hand_back()
                return
        if self._beat_is_over or (self.resting and due):
            self._begin(self._rush_beat())

    def _play_battle(self) -> None:
        self.game.step()
        while self.game.at_stake and not self._is_home_stretch:
            self.game.step()

    def _hand_back(self) -> None:
        self.mode = Mode.BY_HAND
        self._perform([])
        self._handed_back_at = self.beat_number

    def _rush_beat(self) -> Beat[Middle]:
        """Its winner is whoever has gained the most since the beat before."""
        now = self.game.counts()
        gains = [now[seat] - self.beat.counts.shares[seat] for seat in self.game.seats]
        return self._bare(RUSH, gains.index(max(gains)) if max(gains) > 0 else None)

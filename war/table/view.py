"""What every game shows: the seats and their piles, the bar, the limit, and cards on the move."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from math import ceil
from typing import Generic

from war.engine.cards import Card
from war.match.beats import TIMING, Beat, Kind, Spread
from war.match.match import Match
from war.table import props
from war.table.bar import Bar
from war.table.layout import Frame, Layout
from war.table.look import Look, Mood
from war.table.sprites import FEW, Pose, Sprite, Sprites
from war.ui import text
from war.ui.canvas import Canvas
from war.ui.geometry import Point, arch, around, clamp, cut
from war.ui.sound import Speaker
from war.ui.theme import CREAM, GOLD, INK, SEAT_COLOURS, SHADE, WHITE
from war.ui.widgets import Widget
from war.words import _

Places = dict[Card, tuple[int, Pose]]  # each card on the table, whose it is, and where; back to front

NUDGE_SECONDS = 0.18
HINT_AFTER = 8  # seconds of nobody knowing what to do
DEMONSTRATION_PAUSE = 1.1
DEALT_CARDS = 20  # enough to look like a whole deck
SOUNDS: dict[Kind, str] = {
    "deal": "deal",
    "count": "count",
    "lay": "slide",
    "turn": "flip",
    "play": "flip",
    "show": "win",
    "sweep": "sweep",
    "down": "down",
    "stake": "drum",
    "decide": "right",
    "loot": "loot",
    "explain": "notice",
    "rush-war": "down",
    "slap": "slap",
    "wrong-slap": "miss",
}


class TableView(ABC, Generic[Spread]):
    layout: Layout

    def __init__(self, match: Match[Spread], look: Look, speaker: Speaker) -> None:
        self.match, self.look, self.speaker = match, look, speaker
        self.sprites = Sprites()
        self.bar = Bar(match.beat.tally.counts, match.game.size)
        self.idle = 0.0  # seconds since anything happened
        self._nudges: dict[int, float] = {}  # piles just tapped, and for how long
        self._shown: object = None
        self._arranged_for: object = None
        self._taker: int | None = None  # of the cards that last left the table
        self._arranged = match.beat

    @abstractmethod
    def _lay_out(self, frame: Frame) -> Layout: ...

    @abstractmethod
    def _places(self, beat: Beat[Spread]) -> Places: ...

    @abstractmethod
    def _mood(self, seat: int) -> Mood: ...

    @abstractmethod
    def _draw_over(self, canvas: Canvas) -> None:
        """Banners, notices and whatever else lies over the cards."""

    @abstractmethod
    def _awaited(self) -> list[int]:
        """The people whom the game is waiting for."""

    @abstractmethod
    def controls(self, tap: Callable[[int], None]) -> list[Widget]:
        """What there is to tap on the table itself."""

    def slap(self, seat: int) -> None:
        """A seat's second key, in a game that has a use for it."""

    @property
    def wants_ladder(self) -> bool:
        return False

    @property
    def controls_state(self) -> object:
        """Something that changes whenever `controls` would."""
        return None

    def demonstrate(self) -> None:
        """Play for the people, slowly enough to be followed."""
        for seat in self._awaited() if self.idle > DEMONSTRATION_PAUSE else ():
            self.match.tap(seat)
            self.tapped(seat)

    def lay_out(self, frame: Frame) -> None:
        self.frame, self.layout = frame, self._lay_out(frame)
        self.sprites.leaving.clear()
        self._arrange(self.match.beat, 0)

    def tapped(self, seat: int) -> None:
        self._nudges[seat], self.idle = 0.03, 0

    def update(self, dt: float) -> bool:
        match = self.match
        changed = bool(match.begun or self.sprites.moving or self._nudges)
        for beat in match.begun:
            self.idle = 0
            self._cue(beat)
        match.begun.clear()
        # A card that waits for the others comes out at a tap, and goes back if its flip is called off.
        if match.resting and self._arranged_for != (match.ready, match.over):
            self._arrange(match.beat, TIMING["lay"][0])
            changed = True
        self.idle += dt
        if changed:
            self.sprites.update(dt * match.tempo)
            self._nudges = {seat: t + dt for seat, t in self._nudges.items() if t < NUDGE_SECONDS}
        changed |= self.bar.update(match.beat.tally.counts, dt, self.look.calm)
        shown = ceil(match.seconds_left or 0), match.game.limit, len(match.ready), self._pointing is not None
        changed |= shown != self._shown or 0 <= (self._pointing or -1) < props.POINTING_SECONDS + 0.2
        self._shown = shown
        return changed or match.beat.kind not in ("rest", "ask")

    def draw(self, canvas: Canvas) -> None:
        for seat in self.match.game.seats:
            self._draw_mat(canvas, seat)
        # Won cards fly over the other piles, and under the one they are going to.
        crowded, seats = self.sprites.moving > FEW, self.match.game.seats
        under = seats if self._taker is None else [self._taker]
        for seat in seats:
            if seat not in under:
                self._draw_seat(canvas, seat)
        for sprite in self.sprites.leaving:
            sprite.draw(canvas, self.look, self.layout.card_height, crowded)
        for seat in under:
            self._draw_seat(canvas, seat)
        self.bar.draw(canvas, self.frame.bar, self.look.sitters)
        self._draw_limit(canvas)
        for card, sprite in self.sprites.lying.items():
            sprite.draw(canvas, self.look, self.layout.card_height, crowded, self._jolt(card))
        self._draw_over(canvas)
        if (pointing := self._pointing) is not None:
            for seat in self._awaited():
                pile = self.layout.places[seat].pile
                props.pointer(canvas, (pile.centerx + pile.w / 5, pile.centery + 4), pointing, self.look.calm)

    def draw_on_top(self, canvas: Canvas) -> None:
        """Whatever must lie over the buttons too."""

    def _draw_mat(self, canvas: Canvas, seat: int) -> None:
        props.mat(canvas, self.layout.places[seat].cell, SEAT_COLOURS[seat].light)

    def _jolt(self, card: Card) -> Point:
        return 0, 0

    def _in_pile(self, seat: int) -> int:
        count = self.match.beat.tally.piles[seat]
        dealing = self.match.beat.kind == "deal" and not self.look.calm
        return round(count * clamp(self.match.progress * 1.4 - 0.2)) if dealing else count

    @property
    def _pointing(self) -> float | None:
        """For how long a hand has been showing where to tap."""
        game = self.match.game
        fresh = not game.battles if self.look.teaching else not game.steps
        seconds = self.idle - (0.2 if fresh else HINT_AFTER)
        return seconds if seconds > 0 and self.match.resting and not self.match.auto else None

    def _cue(self, beat: Beat[Spread]) -> None:
        if beat.kind in SOUNDS:
            self.speaker.play(SOUNDS[beat.kind])
        if beat.kind == "deal":
            self._deal()
        seconds = TIMING[beat.kind][0]
        self._arrange(beat, seconds if beat.kind == "slow-turn" else min(seconds * 0.9, 0.3))

    def _arrange(self, beat: Beat[Spread], seconds: float) -> None:
        """Send every card to where this beat has it. Cards that it does not have go to a pile."""
        seconds = 0 if self.look.calm else seconds
        places, lying = self._places(beat), self.sprites.lying
        gone = [sprite for card, sprite in lying.items() if card not in places]
        taker = beat.taker
        if self._arranged.rushing:  # a card or two stand for all that are changing hands
            gone, taker = gone[-FEW:], self._arranged.taker
        self._arranged, self._taker = beat, taker if gone else self._taker
        for seat, place in enumerate(self.layout.places):
            # With no taker, each seat keeps its own.
            won = (sprite for sprite in gone if seat == (sprite.seat if taker is None else taker))
            home = place.pile if taker is None and beat.kind == "rest" else place.aside or place.pile
            self.sprites.send_off(won, Pose.at(props.top_of(home, 0)), seconds)
        self.sprites.lying, self._arranged_for = {}, (set(self.match.ready), self.match.over)
        for card, (seat, pose) in places.items():
            if not (sprite := lying.get(card)):
                top = Pose.at(props.top_of(self.layout.places[seat].pile, beat.tally.piles[seat] + 1))
                sprite = Sprite(card, seat, pose if beat.rushing else top, tilt=6 if seat % 2 else -6)
            sprite.send(pose, seconds)
            self.sprites.lying[card] = sprite

    def _deal(self) -> None:
        seats, seconds = self.match.game.seats, TIMING["deal"][0]
        for number in reversed(range(0 if self.look.calm else DEALT_CARDS)):
            goal = Pose.at(props.top_of(self.layout.places[seats[number % len(seats)]].pile, 0))
            x, y = self.frame.field.center
            sprite = Sprite(None, number % len(seats), replace(goal, x=x, y=y))
            sprite.send(goal, seconds * 0.25, seconds * 0.72 * number / DEALT_CARDS)
            self.sprites.leaving.append(sprite)

    def _on_last_card(self, seat: int) -> bool:
        return self._in_pile(seat) == 1 and self.match.resting and not self.match.over

    def _draw_seat(self, canvas: Canvas, seat: int) -> None:
        place, sitter, mood = self.layout.places[seat], self.look.sitters[seat], self._mood(seat)
        hopping = mood == "delighted" and not (self.look.calm or self.match.fast)
        hop = 9 * arch(self.match.progress * 2 % 1) if hopping else 0
        sitter.draw(canvas, place.avatar.move(0, -hop), mood, moody=True)
        canvas.text(sitter.name, place.name, 15, CREAM, text.BLACK)
        self._draw_pile(canvas, seat)
        beat = self.match.beat
        if place.aside and (won := beat.tally.aside[seat]):
            heap = props.top_of(place.aside, won)
            props.pile(canvas, place.aside, won, self.look.back(canvas, seat, heap.h))
            props.tag(canvas, str(won), heap.center, max(12, min(16, heap.h / 4)), GOLD, INK)
        if beat.kind == "sweep" and seat == beat.taker:
            rise = 46 + (0 if self.look.calm else 16 * self.match.progress)
            canvas.headline(
                f"+{beat.number}", around((place.aside or place.pile).midbottom, 80, 50).move(0, -rise)
            )

    def _draw_pile(self, canvas: Canvas, seat: int) -> None:
        pile, count = self.layout.places[seat].pile, self._in_pile(seat)
        top = props.top_of(pile, count)
        lift = 0 if self.look.calm else 7 * arch(self._nudges.get(seat, 0) / NUDGE_SECONDS)
        props.pile(canvas, pile, count, self.look.back(canvas, seat, top.h), lift)
        if seat in self._nudges or (seat in self.match.ready and not self.match.resting):
            canvas.ring(pile.inflate(6, 6), CREAM, 14, 3)
        size = max(12, min(18, top.h / 7))
        label = top.centerx, top.y + size * 0.9
        if self._on_last_card(seat) and not self.match.fast:
            props.tag(canvas, _("Last card!"), label, size, GOLD, INK, max(84, top.w + 24))
        else:
            props.tag(canvas, str(count), label, size, SEAT_COLOURS[seat].dark, WHITE)
        if (key := self.look.sitters[seat].key) and top.w > 44:
            props.key_cap(canvas, key, (top.centerx, pile.bottom - 13), top.w + 14)

    def _draw_limit(self, canvas: Canvas) -> None:
        left, limit = self.match.seconds_left, self.match.game.limit
        flips_left = None if limit is None else max(0, limit - self.match.beat.tally.flips)
        if flips_left and self.look.rules.won == "aside":  # the piles may run out first
            flips_left = min(
                flips_left,
                max(1, ceil(sorted(self.match.beat.tally.piles)[-2] / self.look.rules.cards_turned)),
            )
        if 0 in (left, flips_left) and not self.match.game.outcome:  # a battle is always finished
            icon, words = "flag", _("Finish this one!")
        elif flips_left is not None and (left is None or (left and flips_left <= 3)):
            icon, words = "flag", _("Flips left: {n}").format(n=flips_left)
        elif left is not None:
            icon, words = "clock", "{}:{:02}".format(*divmod(ceil(left), 60))
        else:
            return
        pill = self.layout.limit.copy()
        canvas.box(pill, SHADE)
        pill.inflate_ip(-16, 0)
        canvas.icon(icon, cut(pill, "left", 18, 3), GOLD)
        canvas.text(words, pill, 20 if icon == "clock" else 14, CREAM, text.BLACK)

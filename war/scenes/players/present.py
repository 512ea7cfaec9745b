"""Opening a present: three things come out of the box, to be tried on, and one is kept."""

from dataclasses import dataclass
from functools import partial
from math import inf

from pygame import FRect, Vector2

from war.match.wording import labelled
from war.scenes import pictures
from war.scenes.context import AppContext
from war.scenes.players.model import Model
from war.scenes.players.present_names import present_name
from war.scenes.screen import BACK_WIDTH, Screen
from war.storage.family.roster import Pick
from war.table.animals.avatar import Avatar
from war.table.games import PLAYING_KEYS
from war.table.props import hand, particles
from war.ui.audio.host import Lines
from war.ui.canvas import Canvas
from war.ui.geometry import Point, around, at_most, columns, cut
from war.ui.input import Input, Key
from war.ui.motion import Stopwatch, between, overshoot
from war.ui.theme import CREAM, GOLD, TARGET
from war.ui.widgets import Button, Drawing, Headline, Tile, Touch, Widget
from war.words import _

# In seconds from the start.
LID_OFF = 0.2
FLIGHT = 0.35  # of one thing
BETWEEN_THINGS = 0.08
ALL_OUT = 0.7
POPPER_SECONDS = 1.3
POINTING_SECONDS = 4
THINKING_SECONDS = 3  # after trying something on, before the hand shows how to keep it

MODEL_SHARE = 0.38  # of the width
THING_SIDE = 160
BOX_SIDE = 130
KEEP_SIZE = (220, 70)
GAP = 12


@dataclass(kw_only=True)
class Thing(Tile):
    """A tile that is only its picture until that has flown there from the box."""

    present: str
    box: Point
    age: Stopwatch
    leaves_at: float

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        flown = between(self.age.grown * ALL_OUT, self.leaves_at, self.leaves_at + FLIGHT)
        if flown >= 1 or not self.age.running:
            super().draw(canvas, touch)
        elif flown > 0:
            at = Vector2(self.box) + (Vector2(self.rect.center) - self.box) * overshoot(flown)
            image = canvas.drawing_now(f"presents/{self.present}", self.rect.scale_by(0.8))
            canvas.put_moving(image, (at.x, at.y), flown)


class PresentScreen(Screen):
    focus = "thing-0"
    opening_line = "pick-present"
    deaf_for = ALL_OUT
    echo_seconds = inf  # going on tapping where the box was tries nothing on

    def __init__(self, context: AppContext, avatar: Avatar, player: str) -> None:
        super().__init__(context)
        self._avatar = avatar
        self._profile = context.store.roster[player]
        self._offer = self._profile.offer()
        self._trying = ""
        self._model = Model(self.timeline, context.speaker)
        self._age = Stopwatch(self.timeline, ALL_OUT)
        self._since_trying = Stopwatch(self.timeline, THINKING_SECONDS + POINTING_SECONDS)
        self._age.start()
        self.timeline.keep_moving(ALL_OUT + POINTING_SECONDS)
        context.speaker.play("loot")

    def back(self) -> None:
        """However it is left, what the animal has on is kept. With nothing tried, the present waits."""
        player = self._profile.who.id
        if self._trying:
            self.context.store.pick_present(Pick(player, self._trying))
            self.context.speaker.play("cheer")
        if self.context.store.roster[player].has_every_present:
            self.context.scenes.tell(_("You have found every present!"))
        super().back()

    def suggestion(self) -> Lines:
        return ("keep-present",) if self._trying else ()

    def handle(self, event: Input) -> None:
        self._model.notice(event)
        if not (isinstance(event, Key) and event.code in PLAYING_KEYS):
            super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._model.update()

    def build(self, area: FRect) -> list[Widget]:
        """The tick lies along the bottom, where the result has no button for a second tap to press."""
        room = self.content(area)
        strip = cut(room, "top", TARGET, GAP)
        back = cut(strip, "left", BACK_WIDTH, GAP)
        cut(strip, "right", BACK_WIDTH, GAP)
        if self.portrait:
            keep = at_most(cut(room, "bottom", KEEP_SIZE[1], GAP), *KEEP_SIZE)
            box = at_most(cut(room, "bottom", BOX_SIDE, GAP), BOX_SIDE)
            row = cut(room, "bottom", THING_SIDE, GAP)
            stage = room
        else:
            stage = cut(room, "left", room.w * MODEL_SHARE, GAP)
            keep = at_most(cut(room, "bottom", KEEP_SIZE[1], GAP), *KEEP_SIZE)
            room = at_most(room, height=THING_SIDE + BOX_SIDE + 2 * GAP)
            row = cut(room, "top", THING_SIDE, 2 * GAP)
            box = at_most(room, BOX_SIDE)
        places = columns(row, len(self._offer), GAP, THING_SIDE)
        wearing = self._profile.outfit_with(self._trying)
        widgets = [
            Headline(strip, _("Pick a present!")),
            self._model.widget(stage, self._avatar._replace(wearing=wearing)),
            Drawing(box, self._draw_box),
            *(self._thing(place, number, box) for number, place in enumerate(places)),
        ]
        if self._trying:
            widgets.append(
                Button(
                    keep,
                    "keep",
                    self.back,
                    icon="check",
                    primary=True,
                    spoken=labelled(_("Keep it"), present_name(self._trying)),
                )
            )
            widgets.append(Drawing(keep, self._point_at_the_tick))
        else:
            widgets.append(Drawing(places[len(places) // 2], self._point_at_a_thing))
        return [*widgets, self.back_button(back)]

    def _thing(self, place: FRect, number: int, box: FRect) -> Thing:
        present = self._offer[number]
        return Thing(
            place,
            f"thing-{number}",
            partial(self._try_on, present),
            on=present == self._trying,
            picture=partial(_draw_thing, present),
            radius=24,
            role="choice",
            spoken=present_name(present),
            present=present,
            box=box.center,
            age=self._age,
            leaves_at=LID_OFF + number * BETWEEN_THINGS,
        )

    def _try_on(self, present: str) -> None:
        self._trying = present
        self._since_trying.start()
        self._model.admire()
        self.focus = "keep"

    def _draw_box(self, canvas: Canvas, box: FRect) -> None:
        seconds = inf if self.timeline.reduced_motion else self._age.seconds
        name = pictures.PRESENT if seconds < LID_OFF else pictures.OPEN_PRESENT
        canvas.box(box, CREAM, rim=GOLD, width=4)
        canvas.put(canvas.drawing_now(name, box.scale_by(0.7)), box.center)
        particles.party_popper(canvas, box.center, (seconds - LID_OFF) / POPPER_SECONDS)

    def _point_at_a_thing(self, canvas: Canvas, place: FRect) -> None:
        if not self._age.running:
            at = place.right - place.w / 4, place.bottom - place.h / 5
            hand.pointer(canvas, at, self._age.seconds - ALL_OUT, self.timeline.reduced_motion)

    def _point_at_the_tick(self, canvas: Canvas, place: FRect) -> None:
        seconds = self._since_trying.seconds - THINKING_SECONDS
        if seconds > 0:
            hand.pointer(
                canvas, (place.right - place.w / 4, place.y + GAP), seconds, self.timeline.reduced_motion
            )


def _draw_thing(present: str, canvas: Canvas, rect: FRect) -> None:
    canvas.art(f"presents/{present}", around(rect.center, min(rect.size) * 0.88))

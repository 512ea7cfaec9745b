"""A screenful of widgets, worked by finger, mouse or keyboard alike."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import pygame
from pygame import FRect

from war.ui.canvas import Canvas
from war.ui.focus import ARROWS, next_focus
from war.ui.input import MOUSE, Input, Key, Pointer, Request
from war.ui.motion import Timeline
from war.ui.theme import INK, SKY
from war.ui.widgets import Control, Headline, Touch, Widget

HOLD_SECONDS = 1.0
SLIP = 14  # a small finger may slide this far off a control and still mean it
DOUBLE_CLICK = 0.4  # seconds
CONFIRM_SECONDS = 10  # for a screen reader to press again, which it does in place of holding


class _Press(NamedTuple):
    control: str
    since: float


class Scene(ABC):
    focus = ""  # the key of the control that Enter presses
    typing = False  # whether it wants text
    echo_seconds = DOUBLE_CLICK  # for this long, it ignores taps where the scene before it was last tapped

    def __init__(self) -> None:
        self.area = FRect()
        self.timeline = Timeline()
        self.widgets: list[Widget] = []
        self.controls: dict[str, Control] = {}
        self.focus_shown = False
        self.read_aloud = False  # a screen reader has said where the focus is
        self._presses: dict[object, _Press] = {}  # by finger, mouse or key
        self._hovered = ""
        self._unconfirmed: _Press | None = None

    @property
    def plays_itself(self) -> bool:
        """Whether it goes on with nobody touching anything, so that the screen must not blank."""
        return False

    @abstractmethod
    def build(self, area: FRect) -> list[Widget]:
        """The widgets, back to front. `area` is the scene's own to cut up."""

    @abstractmethod
    def back(self) -> None:
        """Escape was pressed."""

    @abstractmethod
    def clicked(self, control: Control) -> None:
        """A control is about to act."""

    @abstractmethod
    def let_go_early(self) -> None:
        """A control that must be held was only tapped."""

    @abstractmethod
    def ask_to_confirm(self) -> None:
        """A control that must be held was pressed once by a screen reader."""

    def spoken_title(self) -> str:
        """What a screen reader calls it."""
        return next((widget.spoken_name for widget in self.widgets if isinstance(widget, Headline)), "")

    def painted_words(self) -> list[str]:
        """For a screen reader to find, in place of what is painted without widgets."""
        return []

    def commentary(self, arriving: bool) -> list[str]:
        """What has happened since the last call. It is called each frame while a screen reader listens."""
        return []

    @property
    def moving(self) -> bool:
        return self.timeline.moving

    @property
    def can_wait(self) -> float:
        """The seconds that may pass before the next frame, unless there is input."""
        return self.timeline.can_wait

    def leave(self) -> None:
        """The scene is covered or closed, or the window has lost the keyboard."""
        self._presses.clear()
        self._hovered = ""

    def call_off_holds(self) -> None:
        for finger, press in list(self._presses.items()):
            control = self.controls.get(press.control)
            if control and control.hold:
                del self._presses[finger]

    def close(self) -> None:
        """Its widgets point back at it, which would keep it and its images until a full collection."""
        self.widgets = []
        self.controls = {}

    def hide(self) -> None:
        """The window has been minimised or hidden."""
        self.leave()

    def lay_out(self, area: FRect | None = None) -> None:
        self.area = area or self.area
        self.widgets = self.build(self.area.copy())
        self.controls = {widget.key: widget for widget in self.widgets if isinstance(widget, Control)}
        self.timeline.keep_moving()

    def handle(self, event: Input) -> None:
        if isinstance(event, Pointer):
            self._point(event)
        elif isinstance(event, Key):
            self._key(event)
        elif isinstance(event, Request) and event.control in self.controls:
            self._grant(event)

    def update(self, dt: float) -> None:
        self.timeline.advance(dt)
        for press in self._presses.values():
            control = self.controls.get(press.control)
            if control and control.hold and self._held(press) >= 1:
                self._presses.clear()
                self._act(control)
                return

    def draw(self, canvas: Canvas) -> None:
        held = {press.control: self._held(press) for press in self._presses.values()}
        for widget in self.widgets:
            touch = Touch()
            if isinstance(widget, Control):
                touch = Touch(
                    pressed=widget.key in held,
                    hovered=widget.key == self._hovered,
                    held=held.get(widget.key, 0) if widget.hold else 0,
                )
            widget.draw(canvas, touch)
        focused = self.controls.get(self.focus)
        if focused and self.focus_shown:
            canvas.ring(focused.rect.inflate(10, 10), INK, focused.radius + 5, 7)
            canvas.ring(focused.rect.inflate(7, 7), SKY, focused.radius + 3.5, 4)

    def _held(self, press: _Press) -> float:
        """How much of a hold this press has lasted."""
        return (self.timeline.now - press.since) / HOLD_SECONDS

    def _point(self, event: Pointer) -> None:
        front_first = reversed(self.controls.values())
        under = next((control for control in front_first if control.rect.collidepoint(event.at)), None)
        if event.id == MOUSE:
            self._hovered = under.key if under else ""
        if event.id in self._presses:
            self._follow(event)
        if event.action == "down":
            self.focus_shown = False
            if under:
                self._press(event.id, under)
                if under.drag:
                    under.drag(event)

    def _follow(self, event: Pointer) -> None:
        """A finger that is down on a control has moved or let go. A second "down" means a lost "up"."""
        control = self.controls.get(self._presses[event.id].control)
        if control and control.drag:
            if event.action == "move":
                control.drag(event)
            else:
                del self._presses[event.id]
                control.drag(event._replace(action="up"))
                control.action()
        elif not control or not control.rect.inflate(SLIP * 2, SLIP * 2).collidepoint(event.at):
            del self._presses[event.id]
        elif event.action == "up":
            self._release(event.id)

    def _key(self, event: Key) -> None:
        if not event.down:
            self._release(event.code)
        elif event.code == pygame.K_ESCAPE:
            self.back()
        elif event.code in (pygame.K_RETURN, pygame.K_SPACE) and self.focus in self.controls:
            self.focus_shown = True
            self._press(event.code, self.controls[self.focus])
        elif event.code in (pygame.K_TAB, pygame.K_RETURN, *ARROWS):
            self._move_focus(event)

    def _grant(self, request: Request) -> None:
        self.focus = request.control
        self.focus_shown = True
        if not request.press:
            return
        control = self.controls[request.control]
        if control.hold and not self._confirms(control):
            self.ask_to_confirm()
        elif control.instant or control.drag:
            control.action()
        else:
            self._act(control)

    def _confirms(self, control: Control) -> bool:
        first = self._unconfirmed
        if first and first.control == control.key and self.timeline.now - first.since < CONFIRM_SECONDS:
            self._unconfirmed = None
            return True
        self._unconfirmed = _Press(control.key, self.timeline.now)
        return False

    def _press(self, finger: object, control: Control) -> None:
        self._presses[finger] = _Press(control.key, self.timeline.now)
        if control.hold:
            self.timeline.keep_moving(HOLD_SECONDS)
        if control.instant:
            control.action()

    def _release(self, finger: object) -> None:
        press = self._presses.pop(finger, None)
        control = self.controls.get(press.control) if press else None
        if control and control.hold:
            self.let_go_early()
        elif control and not control.instant:
            self._act(control)

    def _act(self, control: Control) -> None:
        self.clicked(control)
        control.action()
        self.lay_out()

    def _move_focus(self, event: Key) -> None:
        places = {key: control.rect for key, control in self.controls.items() if control.focusable}
        if self.focus not in places:
            self.focus = next(iter(places), "")
        elif self.focus_shown or self.read_aloud:  # or else the first press only shows where it is
            self.focus = next_focus(places, self.focus, event)
        self.focus_shown = True

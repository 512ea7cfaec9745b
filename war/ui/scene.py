"""A screenful of widgets, worked by finger, mouse or keyboard alike."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import pygame
from pygame import FRect, Vector2

from war.ui.canvas import Canvas
from war.ui.input import MOUSE, Input, Key, Pointer
from war.ui.theme import INK, SKY
from war.ui.widgets import Control, Touch, Widget

HOLD_SECONDS = 1.0
SLIP = 14  # a small finger may slide this far off a control and still mean it
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


@dataclass
class _Press:
    key: str
    seconds: float = 0


class Scene(ABC):
    focus = ""  # the key of the control that Enter presses
    typing = False  # whether it wants text
    eager = False  # whether a quick second tap in the same place is meant for it

    def __init__(self) -> None:
        self.area = FRect()
        self.widgets: list[Widget] = []
        self.controls: dict[str, Control] = {}
        self.focus_shown = False
        self._presses: dict[object, _Press] = {}  # by finger, mouse or key
        self._hovered = ""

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
    def clicked(self) -> None:
        """A control is about to act."""

    @abstractmethod
    def let_go_early(self) -> None:
        """A control that must be held was only tapped."""

    def leave(self) -> None:
        """The scene is covered or closed, or the window has lost the keyboard."""
        self._presses.clear()
        self._hovered = ""

    def hide(self) -> None:
        """The window has been minimised."""
        self.leave()

    def lay_out(self, area: FRect | None = None) -> None:
        self.area = area or self.area
        self.widgets = self.build(self.area.copy())
        self.controls = {widget.key: widget for widget in self.widgets if isinstance(widget, Control)}

    def handle(self, event: Input) -> None:
        if isinstance(event, Pointer):
            self._point(event)
        elif isinstance(event, Key):
            self._key(event)

    def update(self, dt: float) -> bool:
        """Move on by `dt` seconds. True if the picture may have changed."""
        holding = False
        for hand, press in list(self._presses.items()):
            control = self.controls.get(press.key)
            if control and control.hold and hand in self._presses:
                holding = True
                press.seconds += dt
                if press.seconds >= HOLD_SECONDS:
                    self._presses.clear()
                    self._act(control)
        return holding

    def draw(self, canvas: Canvas) -> None:
        held = {press.key: press.seconds / HOLD_SECONDS for press in self._presses.values()}
        for widget in self.widgets:
            key = widget.key if isinstance(widget, Control) else None
            widget.draw(canvas, Touch(key in held, key == self._hovered, held.get(key or "", 0)))
        if self.focus_shown and (control := self.controls.get(self.focus)):
            canvas.ring(control.rect.inflate(10, 10), INK, control.radius + 5, 7)
            canvas.ring(control.rect.inflate(7, 7), SKY, control.radius + 3.5, 4)

    def _point(self, event: Pointer) -> None:
        under = next((c for c in reversed(self.controls.values()) if c.rect.collidepoint(event.at)), None)
        if event.id == MOUSE:
            self._hovered = under.key if under else ""
        if event.action == "down":
            self.focus_shown = False
            if under:
                self._press(event.id, under)
        elif press := self._presses.get(event.id):
            control = self.controls.get(press.key)
            if not control or not control.rect.inflate(SLIP * 2, SLIP * 2).collidepoint(event.at):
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
        elif event.code in (pygame.K_TAB, pygame.K_RETURN, *_ARROWS):
            self._move_focus(event)

    def _press(self, hand: object, control: Control) -> None:
        self._presses[hand] = _Press(control.key)
        if control.instant:
            control.action()

    def _release(self, hand: object) -> None:
        press = self._presses.pop(hand, None)
        control = self.controls.get(press.key) if press else None
        if control and control.hold:
            self.let_go_early()
        elif control and not control.instant:
            self._act(control)

    def _act(self, control: Control) -> None:
        self.clicked()
        control.action()
        self.lay_out()

    def _move_focus(self, event: Key) -> None:
        keys = [key for key, control in self.controls.items() if control.focusable]
        shown, self.focus_shown = self.focus_shown, True
        if self.focus not in keys:
            self.focus = keys[0] if keys else ""
        elif shown and event.code == pygame.K_TAB:
            self.focus = keys[(keys.index(self.focus) + (-1 if event.shift else 1)) % len(keys)]
        elif shown:
            here, way = self.controls[self.focus].rect, Vector2(_ARROWS[event.code])
            ahead = {key: cost for key in keys if (cost := _distance(here, self.controls[key].rect, way))}
            self.focus = min(ahead, key=ahead.__getitem__, default=self.focus)


def _distance(here: FRect, there: FRect, way: Vector2) -> float | None:
    """How far `there` lies in that direction, with straying sideways counted against it."""
    offset = Vector2(there.center) - here.center
    reach = abs(way.dot(here.size)) / 2
    return offset.dot(way) + 2.5 * abs(offset.cross(way)) if offset.dot(way) > reach else None

"""The table: taps and keys go to the match, and the view shows what comes of them."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from war.engine.setup import Setup
from war.match.match import PlayOptions
from war.scenes.context import FLIP_KEYS, SLAP_KEYS, AppContext
from war.scenes.pause import Pause
from war.scenes.playthrough import Playthrough
from war.scenes.result import Result
from war.scenes.screen import Screen
from war.table.layout import frame
from war.ui.canvas import Canvas
from war.ui.geometry import columns
from war.ui.input import Input, Key
from war.ui.widgets import Button, Control, Widget
from war.words import _

SPEEDS = {"slow": 0.7, "normal": 1.0, "fast": 1.5}
LAST_LOOK = 0.5  # seconds between the last sweep and the result


class Table(Screen):
    focus = "flip"
    eager = True

    def __init__(self, context: AppContext, playthrough: Playthrough, deal: Callable[[Setup], None]) -> None:
        super().__init__(context)
        self.playthrough, self.match, self._deal = playthrough, playthrough.match, deal
        self.view = playthrough.kind.view(
            self.match, context.look(playthrough.game.setup, playthrough.cast), context.speaker
        )
        self._laid_out_for: object = None
        self._controls_for: object = None
        self._over_for = 0.0

    @property
    def plays_itself(self) -> bool:
        return self.match.auto or self.match.fast

    def lay_out(self, area: FRect | None = None) -> None:
        settings, game = self.context.settings, self.playthrough.game
        self.match.habits = PlayOptions(SPEEDS[settings.pace], settings.count_in, settings.asks(game.rules))
        self.view.look = self.context.look(game.setup, self.playthrough.cast)
        # Laying the cards out again stops them in mid-air, so it is done only when it must be.
        if self._laid_out_for != (wanted := (area or self.area, self.view.look, self.match.habits)):
            self._laid_out_for = wanted
            self.view.lay_out(frame(area or self.area, self.view.wants_ladder))
        super().lay_out(area)

    def build(self, area: FRect) -> list[Widget]:
        edge = self.view.frame
        assert edge.pause and edge.mute and edge.buttons
        return [
            *self.view.controls(self._tap),
            *self._buttons(edge.buttons),
            Button(edge.pause, "pause", self.back, icon="pause"),
            self.mute_button(edge.mute),
        ]

    def handle(self, event: Input) -> None:
        people = self.match.people
        if not isinstance(event, Key) or event.code not in FLIP_KEYS + SLAP_KEYS:
            super().handle(event)
        elif event.down and event.code in SLAP_KEYS:
            if (seat := SLAP_KEYS.index(event.code)) in people:
                self.view.slap(seat)
        elif event.down and (seat := FLIP_KEYS.index(event.code)) in people:
            self._tap(seat)
        elif event.down and event.code == pygame.K_SPACE:  # always the flip, whoever has the first seat
            self._tap(people[0] if people else 0)

    def update(self, dt: float) -> bool:
        self.match.update(dt)
        changed = self.view.update(dt) | super().update(dt)
        self.playthrough.keep_up()
        if self._controls_for != (state := (self.match.fast, self.view.controls_state)):
            self._controls_for, changed = state, True
            self.lay_out()
            self._focus_on_question()
        if self.match.over:
            self._over_for += dt
            if self._over_for > LAST_LOOK or self.match.skipped:
                self.context.scenes.go(Result(self.context, self.playthrough, self._deal))
        return changed

    def draw_behind(self, canvas: Canvas) -> None:
        self.view.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.view.draw_on_top(canvas)

    def back(self) -> None:
        self.context.scenes.push(Pause(self.context, self.playthrough))

    def hide(self) -> None:
        self.back()  # nobody should come back to a game that is already running

    def leave(self) -> None:
        super().leave()
        self.match.forget_taps()
        self.playthrough.store()

    def _focus_on_question(self) -> None:
        """The keyboard goes to the answers while there are any, and then back to Flip."""
        widgets = self.view.controls(self._tap)
        answers = [widget.key for widget in widgets if isinstance(widget, Control) and widget.focusable]
        if self.focus not in (answers or self.controls):
            self.focus = answers[0] if answers else "flip"

    def _tap(self, seat: int) -> None:
        self.match.tap(seat)
        self.view.tapped(seat)

    def _buttons(self, row: FRect) -> list[Button]:
        match = self.match
        auto = partial(setattr, match, "auto", not match.auto)
        buttons = [Button(row, "auto", auto, _("Auto-flip"), "auto", on=match.auto, size=16)]
        if len(match.people) == 1:
            tap, waiting = partial(self._tap, match.people[0]), match.beat.kind == "ask"
            flip = Button(row, "flip", tap, _("Flip"), "flip", primary=not waiting, faded=waiting, size=26)
            flip.instant = True
            buttons.append(flip)
        if match.can_rush:
            fast = partial(setattr, match, "fast", not match.fast)
            buttons.append(Button(row, "fast", fast, _("Fast-forward"), "fast", on=match.fast, size=16))
        places = columns(row, len(buttons), 8, 195 if len(match.people) == 1 else 165)
        for button, place in zip(buttons, places, strict=True):
            button.rect = place
        return buttons

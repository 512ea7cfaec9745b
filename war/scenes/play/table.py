"""The table: taps and keys become actions for the match, and the renderer shows what it describes."""

from collections.abc import Callable
from math import inf
from typing import Any

import pygame
from pygame import FRect

from war.engine.setup import Setup
from war.match.commentary import Commentator
from war.match.description import MODE_ACTIONS, Action, Description, Mode
from war.match.options import PlayOptions
from war.playthrough.autosave import Autosave
from war.playthrough.learning_record import beginners
from war.playthrough.playthrough import Playthrough
from war.scenes.context import AppContext
from war.scenes.play.pause import Pause
from war.scenes.play.prompter import Prompter
from war.scenes.play.result import Result
from war.scenes.screen import Screen
from war.scenes.wording import flip_key_of
from war.table.controls import table_controls
from war.table.fingers import Fingers
from war.table.look import Look
from war.table.renderer import Renderer
from war.ui.audio.host import Lines
from war.ui.canvas import Canvas
from war.ui.input import MOUSE, Input, Key, Pointer, is_press
from war.ui.widgets import Button, Widget
from war.words import _

PACES = {"slow": 0.7, "normal": 1.0, "fast": 1.5}
COACHED_GAMES = 2  # of each player's, in which the host explains more
LAST_SWEEP = 0.8  # seconds between the end and the result


class Table(Screen):
    focus = "flip"
    echo_seconds = 0  # a child who taps Play twice has only begun to flip

    def __init__(self, context: AppContext, playthrough: Playthrough, deal: Callable[[Setup], None]) -> None:
        super().__init__(context)
        self.playthrough = playthrough
        self.match = playthrough.match
        self._deal = deal
        self._autosave = Autosave(context.store, playthrough)
        self._prompter = Prompter(context.host)
        self._fingers = Fingers()
        self._landing: Pointer | None = None  # the finger whose landing is being handled
        self._lifts_with_a_hand = False  # the finger whose lifting is
        self.match.stop_playing_itself()
        look = self._follow_settings()
        self.renderer = Renderer(playthrough.parts.scenery, self.match.describe(), look, context.speaker)
        self._commentator = self._new_commentator()

    @property
    def moving(self) -> bool:
        return super().moving or self.renderer.moving

    @property
    def can_wait(self) -> float:
        match = inf if self._stands_still else self.match.can_wait
        return min(super().can_wait, self.renderer.can_wait, match)

    @property
    def plays_itself(self) -> bool:
        return self.match.mode is not Mode.BY_HAND and not self._stands_still

    @property
    def mats(self) -> list[FRect]:
        return self.renderer.layout.mats

    @property
    def _stands_still(self) -> bool:
        return self.match.stands_still(self.context.scenes.in_use)

    def build(self, area: FRect) -> list[Widget]:
        self.renderer.lay_out(area, self._follow_settings())
        buttons = self.renderer.layout.frame.buttons
        assert buttons
        return [
            *table_controls(self.renderer, area, self._do),
            Button(buttons.pause, "pause", self.back, icon="pause", spoken=_("Pause")),
            self.mute_button(buttons.mute),
        ]

    def handle(self, event: Input) -> None:
        if is_press(event):
            self.renderer.wake()
        if isinstance(event, Pointer) and event.id != MOUSE:
            self._touch(event)
        elif isinstance(event, Key) and event.code in self.playthrough.parts.keys:
            if event.down:
                self._press_key(event.code)
        elif not self._is_enter_before_a_choice(event):
            super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        before = self.renderer.shown
        self.match.update(dt, self.context.scenes.in_use)
        shown = self.match.describe()
        self.renderer.update(shown, dt)
        self._prompter.follow(shown)
        self._autosave.keep_up()
        if _what_controls_show(shown) != _what_controls_show(before):
            self.lay_out()
        if shown.actions != before.actions:
            self._begin_or_end_question()
        if self.match.over and (shown.mode is Mode.SKIPPING or self.match.beat_time > LAST_SWEEP):
            self.context.scenes.go(Result(self.context, self.playthrough, self._deal))

    def suggestion(self) -> Lines:
        return self.renderer.shown.suggestion

    def spoken_title(self) -> str:
        return _("Table")

    def painted_words(self) -> list[str]:
        return self._new_commentator().overview(self.renderer.shown)

    def commentary(self, arriving: bool) -> list[str]:
        if arriving:
            self._commentator = self._new_commentator()
        lines = self._commentator.follow(self.renderer.shown)
        if arriving and not self.playthrough.game.flips:
            flippers = [action.seat for action in self.renderer.shown.actions if action.name == "flip"]
            lines += [flip_key_of(self.renderer.look.avatars[seat]) for seat in flippers]
            if self.match.people and not flippers:
                lines.append(self.playthrough.parts.about_keys())
        return lines

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.renderer.draw_cards_in_hand(canvas)

    def draw_behind(self, canvas: Canvas) -> None:
        self.renderer.draw(canvas)

    def back(self) -> None:
        self.context.scenes.push(Pause(self.context, self.playthrough))

    def hide(self) -> None:
        self.back()  # nobody should come back to a game that is already running

    def leave(self) -> None:
        super().leave()
        self._fingers = Fingers()  # their lifting will not be seen
        self.renderer.let_go_of_all()
        self.match.forget_taps()
        self._autosave.leave()

    def _new_commentator(self) -> Commentator[Any]:
        return self.playthrough.parts.commentator(self.playthrough.game.rules, self.match.options.names)

    def _follow_settings(self) -> Look:
        settings = self.context.settings
        look = self.context.avatars.look(self.playthrough.game.setup, self.playthrough.cast)
        self.match.options = PlayOptions(
            names=tuple(avatar.name for avatar in look.avatars),
            animals=tuple(avatar.animal for avatar in look.avatars),
            coached=self._has_a_newcomer(),
            pace=PACES[settings.pace],
            count_in=settings.count_in,
            asked=look.asked,
            beginners=beginners(self.context.store, self.playthrough),
            by_hand_only=look.by_hand_only,
            ladder=look.ladder,
        )
        return look._replace(
            has_fast_forward=self.match.has_fast_forward, voiced=self.context.host.can_be_heard
        )

    def _has_a_newcomer(self) -> bool:
        roster = self.context.store.roster
        return any(who.id in roster and roster[who.id].games < COACHED_GAMES for who in self.playthrough.cast)

    def _touch(self, event: Pointer) -> None:
        if event.action == "up" and self.playthrough.parts.one_finger_at_a_time:
            self._lifts_with_a_hand = self._fingers.is_of_a_hand(event.id)
        meant = self._fingers.follow(event, self.timeline.now)
        self._landing = event if event.action == "down" else None
        super().handle(event)
        self._landing = None
        self._lifts_with_a_hand = False
        if meant:
            self._do(meant)

    def _is_enter_before_a_choice(self, event: Input) -> bool:
        """Elsewhere it would go to the first control, so pressed twice it would answer."""
        is_enter = isinstance(event, Key) and event.down and event.code == pygame.K_RETURN
        return is_enter and self.renderer.shown.beat.asks and self.focus not in self.controls

    def _press_key(self, key: int) -> None:
        action = self.playthrough.parts.keys[key]
        if key == pygame.K_SPACE:  # it is the first person's, whoever has the first seat
            action = action._replace(seat=min(self.match.people, default=0))
        if action in self.renderer.shown.actions:
            self._do(action)

    def _do(self, action: Action) -> None:
        if self._lifts_with_a_hand:
            return
        if self._landing and self.renderer.shown.beat.asks and action not in MODE_ACTIONS:
            self._fingers.put_off(self._landing.id, action)
            return
        self.match.do(action)
        if action not in MODE_ACTIONS and not self.renderer.shown.beat.asks:
            self.renderer.nudge(action.seat)

    def _begin_or_end_question(self) -> None:
        """Neither the focus nor a finger that is down was put there for the choices that are new."""
        self._fingers.forget_actions()
        if self.renderer.shown.beat.asks:
            self.focus = ""
        elif self.focus not in self.controls:
            self.focus = "flip"


def _what_controls_show(shown: Description[Any]) -> object:
    """The answers to a question change with each of its beats."""
    return shown.actions, shown.mode, shown.beat_number if shown.beat.asks else None

"""What there is to tap at the table: a control for each action that the description offers."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from war.match.description import MODE_ACTIONS, Action, Description, Mode
from war.match.wording import labelled
from war.table.layout import Buttons, pile_target
from war.table.renderer import Renderer
from war.table.scenery import Do, tap_zone, tickle_zone
from war.ui.canvas import Canvas
from war.ui.theme import DARK_RIM, EMPTY_PLACE
from war.ui.widgets import Button, Control, Drawing, Widget
from war.words import _


def table_controls(renderer: Renderer[Any], window: FRect, do: Do) -> list[Widget]:
    """Back to front. A small hand need not aim: a whole mat flips, or for one player the whole table."""
    shown = renderer.shown
    places = renderer.layout.places
    flips = [action for action in shown.actions if action.name == "flip"]

    def poke(seat: int) -> None:
        renderer.poke(seat)
        if Action("flip", seat) in flips:
            do(Action("flip", seat))

    widgets: list[Widget] = []
    for flip in flips:
        zone = window if len(flips) == 1 else places[flip.seat].mat
        widgets.append(tap_zone(zone, f"mat-{flip.seat}", partial(do, flip)))
    for who, place in zip(renderer.look.avatars, places, strict=True):
        widgets.append(tickle_zone(place.home.animal, who, poke))
    for flip in flips:
        pile = pile_target(places[flip.seat].home)
        drag = partial(renderer.drag, flip.seat)
        who = renderer.look.avatars[flip.seat]
        name = labelled(who.name, _("Flip"))
        key = f"pile-{flip.seat}"
        widgets.append(
            Control(pile, key, partial(do, flip), drag=drag, focusable=False, spoken=name, hint=who.key)
        )
    widgets += renderer.scenery.controls(shown, do)
    if buttons := renderer.layout.frame.buttons:
        widgets += _buttons(shown, buttons, flips, do)
    return widgets


def _buttons(shown: Description[Any], places: Buttons, flips: list[Action], do: Do) -> list[Widget]:
    buttons: list[Widget] = []
    if places.flip:
        buttons.append(
            Button(
                places.flip,
                "flip",
                partial(do, flips[0]),
                _("Flip"),
                "flip",
                instant=True,
                primary=not shown.beat.asks,
                faded=shown.beat.asks,
                size=min(32, places.flip.h / 2),
                radius=28,
            )
        )
    auto, fast = MODE_ACTIONS
    if places.auto and auto in shown.actions:
        is_on = shown.mode is Mode.AUTO_FLIP
        toggle = partial(do, auto)
        buttons.append(
            Button(places.auto, "auto", toggle, _("Auto-flip"), "auto", on=is_on, size=15, role="switch")
        )
    if places.fast:
        buttons.append(_fast_forward(places.fast, shown, partial(do, fast)))
    return buttons


def _fast_forward(rect: FRect, shown: Description[Any], toggle: Callable[[], object]) -> Widget:
    """While it is not on offer, only a faded picture of it keeps its place."""
    if Action("fast") not in shown.actions:
        return Drawing(rect, _draw_faded_fast_forward)
    is_on = shown.mode is Mode.FAST_FORWARD
    return Button(rect, "fast", toggle, icon="fast", on=is_on, spoken=_("Fast-forward"), role="switch")


def _draw_faded_fast_forward(canvas: Canvas, rect: FRect) -> None:
    canvas.ring(rect.inflate(-4, -4), EMPTY_PLACE, rect.h / 2, 2)
    canvas.icon("fast", rect.scale_by(0.5), DARK_RIM)

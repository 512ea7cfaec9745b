"""A scene as a screen reader finds it: plain values, in the order in which they are read."""

from typing import Literal, NamedTuple

from pygame import FRect

from war.ui.geometry import rows
from war.ui.scene import Scene
from war.ui.widgets import Button, Control, Headline, Role, TextField, Tile, Widget


class Item(NamedTuple):
    key: str  # the same from one making of the widgets to the next
    role: Role | Literal["heading", "text", "field"]
    name: str
    rect: FRect
    group: str = ""
    live: bool = False
    note: str = ""  # said after its name
    value: str = ""
    on: bool = False
    faded: bool = False

    @property
    def is_control(self) -> bool:
        return self.role not in ("heading", "text")


class Outline(NamedTuple):
    title: str
    items: tuple[Item, ...]
    focus: str


def outline_of(scene: Scene) -> Outline:
    widgets = [widget for widget in (*_painted(scene), *scene.widgets) if widget.spoken_name]
    widgets.sort(key=lambda widget: not isinstance(widget, Headline))
    items: list[Item] = []
    for widget in widgets:
        if isinstance(widget, Control):
            items.append(_control(widget))
        else:
            items.append(_text(widget, number=sum(not item.is_control for item in items)))
    return Outline(scene.spoken_title(), tuple(items), scene.focus)


def _painted(scene: Scene) -> list[Widget]:
    """One under another, for a reader that goes by where things are."""
    lines = scene.painted_words()
    places = rows(scene.area, max(1, len(lines)))
    return [Widget(place, spoken=line) for place, line in zip(places, lines, strict=False)]


def _text(widget: Widget, number: int) -> Item:
    role: Literal["heading", "text"] = "heading" if isinstance(widget, Headline) else "text"
    return Item(f"text {number}", role, widget.spoken_name, widget.rect, widget.group, widget.live)


def _control(control: Control) -> Item:
    item = Item(
        control.key, control.role, control.spoken_name, control.rect, control.group, note=control.hint
    )
    if isinstance(control, TextField):
        return item._replace(role="field", value=control.value)
    if isinstance(control, Tile) and control.note:
        item = item._replace(note=control.note)
    if isinstance(control, Button):
        item = item._replace(on=control.on, faded=control.faded)
    return item

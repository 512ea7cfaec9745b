"""An outline as accesskit's nodes. Each keeps its id while its scene is on top, so the focus stays put."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

import accesskit
from accesskit import Node, Role
from pygame import FRect

from war.desktop.reader.outline import Item, Outline

WINDOW = 0  # the root's id
ROLES = {
    "heading": Role.HEADING,
    "text": Role.LABEL,
    "field": Role.TEXT_INPUT,
    "button": Role.BUTTON,
    "switch": Role.CHECK_BOX,
    "choice": Role.RADIO_BUTTON,
    "tab": Role.TAB,
}
LINES_KEPT = 3  # on Windows a reader fetches an announcement a moment after it is made


class Tree:
    def __init__(self) -> None:
        fresh_ids = count(WINDOW + 1)
        self._ids: dict[tuple[str, object], int] = defaultdict(lambda: next(fresh_ids))
        self._lines: list[str] = []
        self._lines_said = 0

    def begin_scene(self) -> None:
        """No id is ever used again, so a press that was meant for the scene before finds nothing."""
        self._ids.clear()
        self._lines.clear()

    def announce(self, line: str) -> None:
        """Each is a new node: the same words in the same node would be no change, and go unsaid."""
        self._lines = [*self._lines, line][-LINES_KEPT:]
        self._lines_said += 1

    def key_of(self, node_id: int) -> str | None:
        keys = (key for (kind, key), its_id in self._ids.items() if kind == "item" and its_id == node_id)
        return next(map(str, keys), None)

    def update(self, outline: Outline, area: FRect, scale: float) -> accesskit.TreeUpdate:
        """The whole tree. `scale` is in pixels to a unit."""
        window = _node(Role.WINDOW, "War", area)
        window.set_transform(accesskit.Affine((scale, 0, 0, scale, 0, 0)))
        screen = _node(Role.REGION, outline.title, area)
        nodes = {WINDOW: window}

        def add(parent: Node, kind: str, key: object, node: Node) -> Node:
            node_id = self._ids[kind, key]
            if node_id not in nodes:
                nodes[node_id] = node
                parent.push_child(node_id)
            return nodes[node_id]

        add(window, "screen", outline.title, screen)
        for item in outline.items:
            parent = screen
            if item.group:
                parent = add(screen, "group", item.group, _group(item.group, outline.items))
            node = add(parent, "item", item.key, _item(item))
            if item.role == "field":
                add(node, "letters", item.key, _letters(item))
        for number, line in enumerate(self._lines, self._lines_said - len(self._lines)):
            add(window, "line", number, _announcement(line))

        has_focus = any(item.key == outline.focus for item in outline.items)
        focus = self._ids["item", outline.focus] if has_focus else self._ids["screen", outline.title]
        update = accesskit.TreeUpdate(focus)
        update.tree = accesskit.Tree(WINDOW)
        update.nodes.extend(nodes.items())
        return update


def _node(role: Role, name: str, rect: FRect) -> Node:
    node = Node(role)
    if role == Role.LABEL:  # whose words count as its value
        node.set_value(name)
    else:
        node.set_label(name)
    node.set_bounds(accesskit.Rect(rect.left, rect.top, rect.right, rect.bottom))
    return node


def _group(name: str, items: Sequence[Item]) -> Node:
    members = [item for item in items if item.group == name]
    rect = members[0].rect.unionall([member.rect for member in members])
    return _node(Role.GROUP, name, rect)


def _item(item: Item) -> Node:
    node = _node(ROLES[item.role], item.name, item.rect)
    if not item.is_control:
        return node
    node.add_action(accesskit.Action.FOCUS)
    if item.role == "field":
        node.set_value(item.value)
        return node
    node.add_action(accesskit.Action.CLICK)
    if item.note:
        node.set_description(item.note)
    if item.role == "tab":
        node.set_selected(item.on)
    elif item.on or item.role != "button":
        node.set_toggled(accesskit.Toggled.TRUE if item.on else accesskit.Toggled.FALSE)
    if item.faded:
        node.set_disabled()
    return node


def _letters(field: Item) -> Node:
    """What lets a reader spell a field out."""
    node = Node(Role.TEXT_RUN)
    node.set_value(field.value)
    node.set_character_lengths([len(letter.encode()) for letter in field.value])
    node.set_word_lengths([len(field.value)])
    return node


def _announcement(line: str) -> Node:
    node = _node(Role.LABEL, line, FRect())
    node.set_live(accesskit.Live.POLITE)
    return node

"""Keeping a screen reader up to date with the top scene, and passing on what it asks for."""

import pygame

from war.desktop.reader.adapter import ASKED, Adapter
from war.desktop.reader.outline import Outline, outline_of
from war.desktop.reader.tree import Tree
from war.ui.input import Request
from war.ui.scene import Scene
from war.ui.scene_stack import SceneStack


class Link:
    def __init__(self, window: pygame.Window, scenes: SceneStack) -> None:
        self._adapter = Adapter(window)
        self._window = window
        self._scenes = scenes
        self._tree = Tree()
        self._listening = False
        self._scene: Scene | None = None
        self._sent: tuple[Outline, float] | None = None  # and at what scale
        self._live: list[str] = []
        self._news: object = None
        self._window_state: object = None

    @property
    def is_waiting(self) -> bool:
        return bool(self._adapter.comings_and_goings)

    def request(self, event: pygame.Event) -> Request | None:
        if event.type != ASKED or self._scene is not self._scenes.top:
            return None
        key = self._tree.key_of(event.node)
        return Request(key, event.press) if key else None

    def update(self, scale: float) -> None:
        while self._adapter.comings_and_goings:
            self._listening = self._adapter.comings_and_goings.popleft()
            self._scene = self._window_state = None
        if not self._listening:
            return
        scene = self._scenes.top
        arriving = scene is not self._scene
        if arriving:
            self._scene = scene
            scene.read_aloud = True
            self._sent = None
            self._live = []
            self._tree.begin_scene()
        outline = outline_of(scene)
        if (outline, scale) != self._sent:
            self._send(outline, scale)
        self._follow_window()
        # By itself, and last: a reader stops speaking when the focus moves.
        if lines := [*self._new_live_words(outline), *scene.commentary(arriving), *self._new_news()]:
            self._tree.announce(" ".join(map(_as_sentence, lines)))
            self._send(outline, scale)

    def _send(self, outline: Outline, scale: float) -> None:
        self._sent = outline, scale
        self._adapter.send(self._tree.update(outline, self._scenes.area, scale))

    def _follow_window(self) -> None:
        state = self._window.focused, self._window.position, self._window.size
        if state != self._window_state:
            self._window_state = state
            self._adapter.follow_window()

    def _new_live_words(self, outline: Outline) -> list[str]:
        before = self._live
        self._live = [item.name for item in outline.items if item.live]
        return [words for words in self._live if words not in before]

    def _new_news(self) -> list[str]:
        news = self._scenes.news
        if not news or news.shown_since == self._news:
            return []
        self._news = news.shown_since
        return [news[0]]


def _as_sentence(line: str) -> str:
    """So that the voice pauses before the next."""
    return f"{line}." if line[-1].isalnum() else line

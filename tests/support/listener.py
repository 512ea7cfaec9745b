"""A screen reader for the tests. It takes the place of the system's adapter, and gets the real nodes."""

from collections import deque

import pygame
from accesskit import Role

from war.desktop.reader import adapter, link
from war.desktop.reader.tree import WINDOW
from war.selftest.driver import Driver


def name_of(node):
    return node.value if node.role == Role.LABEL else node.label


class Listener:
    def __init__(self, driver: Driver, monkeypatch, listening=True):
        self.driver = driver
        self.comings_and_goings = deque([True] if listening else [])
        self.nodes = {}
        self.focus = None
        self.updates = 0
        self._heard = []
        monkeypatch.setattr(link, "Adapter", lambda window: self)
        with monkeypatch.context() as patch:
            patch.setattr(pygame.display, "get_driver", lambda: "real")
            driver.app.reader.before_showing(driver.app.window)
            driver.app.reader.after_starting(driver.app.window)
        driver.frame()

    def send(self, update):
        """As accesskit does, it refuses what is not a tree, and announces a live node that is new."""
        nodes = dict(update.nodes)
        children = [child for node in nodes.values() for child in node.children]
        assert sorted([WINDOW, *children]) == sorted(nodes) and update.focus in nodes
        self._heard += [node.value for key, node in nodes.items() if node.live and key not in self.nodes]
        self.nodes = nodes
        self.focus = update.focus
        self.updates += 1

    def follow_window(self):
        pass

    @property
    def screen(self):
        return self.nodes[self.nodes[WINDOW].children[0]]

    @property
    def focused(self):
        return name_of(self.nodes[self.focus])

    @property
    def names(self):
        return [name_of(node) for node in self.nodes.values() if not node.live]

    def id_of(self, name):
        (found,) = [key for key, node in self.nodes.items() if name_of(node) == name and not node.live]
        return found

    def __getitem__(self, name):
        return self.nodes[self.id_of(name)]

    def ask(self, node_id, press):
        self.driver.post(adapter.ASKED, node=node_id, press=press)

    def press(self, *names):
        for name in names:
            self.ask(self.id_of(name), press=True)
            self.driver.frame()

    def heard(self, seconds=0):
        """All that was announced since it was last asked, and in these seconds more."""
        self.driver.wait(seconds)
        heard, self._heard = self._heard, []
        return heard

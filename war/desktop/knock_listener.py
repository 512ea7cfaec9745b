"""The open game's side of a second launch: it comes forward, and then says that it has."""

from pathlib import Path

from war.desktop.window import GameWindow
from war.storage.disk.lock import Knock

LISTEN_EVERY = 0.5  # seconds


class KnockListener:
    def __init__(self, folder: Path, window: GameWindow) -> None:
        self.answering = False  # the window has been asked to come forward, and has not yet
        self._knock = Knock(folder)
        self._window = window
        self._listened_ago = 0.0

    def listen(self) -> None:
        self._listened_ago = 0
        if not self._knock.waiting:
            self.answering = False
        elif not self.answering:
            self.answering = True
            self._window.come_forward()
        elif self._window.focused and not self._window.out_of_sight:
            self.answering = False
            self._knock.remove()

    def update(self, dt: float) -> None:
        self._listened_ago += dt
        if self._listened_ago >= LISTEN_EVERY or self.answering:
            self.listen()

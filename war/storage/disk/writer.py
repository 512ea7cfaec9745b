"""Writing in the background, so that storing never stalls a frame, and by one copy of the game only."""

import threading
import time
from collections.abc import Callable
from pathlib import Path

from war.storage.disk import files
from war.storage.disk.lock import FolderLock, TakenError
from war.words import N_

SECOND_COPY = N_("War is already open, so this window will not save anything.")
CANNOT_SAVE = N_("War cannot save just now, but you can still play.")
SECOND_TRY_AFTER = 0.05  # seconds: on Windows, a file cannot be replaced while a virus scanner reads it
RETRY_EVERY = 1.0


class Writer:
    def __init__(
        self, folder: Path, names: tuple[str, ...], lock: FolderLock, tell: Callable[[str], None]
    ) -> None:
        """`names` are the files, in the order in which they are written. Make it before reading them."""
        self.failing = False
        self._folder = folder
        self._names = names
        self._lock = lock
        self._tell = tell
        self._stamps = {name: files.stamp(folder / name) for name in names}
        self._rescues: dict[str, Callable[[Path], None]] = {}
        self._latest: dict[str, object] = {}
        self._written: dict[str, object] = {}
        self._folder_tried = False
        self._closing = False
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)

    def start(self) -> None:
        self._wake.set()
        self._thread.start()

    def rescue_first(self, name: str, rescue: Callable[[Path], None]) -> None:
        """Nothing is written over this file until `rescue` has put it somewhere safe."""
        self._rescues[name] = rescue

    def put(self, name: str, value: object) -> None:
        """`value` must not change afterwards. Only the latest for each file is written."""
        self._latest[name] = value
        self._wake.set()

    def has_written(self, name: str, value: object) -> bool:
        return self._written.get(name) is value

    def close(self) -> None:
        """Finish what is pending, and give up the folder."""
        self._closing = True
        if self._thread.ident is None:
            self.start()
        self._wake.set()
        self._thread.join()
        self._lock.release()

    def _work(self) -> None:
        last_round = False
        while not last_round:
            self._wake.wait(RETRY_EVERY if self.failing else None)
            self._wake.clear()
            last_round = self._closing
            try:
                stored = self._store_all()
                if not stored:
                    time.sleep(SECOND_TRY_AFTER)
                    stored = self._store_all()
            except TakenError:  # for good: what this copy read at its start is stale by now
                self.failing = True
                self._tell(SECOND_COPY)
                return
            was_failing = self.failing
            self.failing = not stored
            if self.failing and not was_failing:
                self._tell(CANNOT_SAVE)

    def _store_all(self) -> bool:
        """A file that fails holds up no other, and stays pending."""
        try:
            self._prepare_folder()
        except OSError:
            return False
        latest = self._latest.copy()
        stored = True
        for name in self._names:
            try:
                self._store(name, latest.get(name))
            except OSError:
                stored = False
        return stored

    def _prepare_folder(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        if not self._lock.held:  # the folder could not be written when the game started
            self._lock.acquire()
            if self._overtaken():
                self._lock.release()
                raise TakenError
        if not self._folder_tried:  # so that the family is told before there is anything to lose
            files.try_writing(self._folder)
            self._folder_tried = True

    def _overtaken(self) -> bool:
        """Whether another copy wrote a file, and left, after this one had read it."""
        return any(
            files.stamp(self._folder / name) not in (then, None) for name, then in self._stamps.items()
        )

    def _store(self, name: str, value: object) -> None:
        path = self._folder / name
        if name in self._rescues:
            self._rescues[name](path)
            del self._rescues[name]
        if not self.has_written(name, value):
            files.write(path, value)
            self._written[name] = value

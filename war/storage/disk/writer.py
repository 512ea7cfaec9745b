"""Writing in the background, so that storing never stalls a frame, and by one copy of the game only."""

import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path

from war.storage.disk import files
from war.storage.disk.lock import FolderLock, TakenError
from war.words import N_

SECOND_COPY = N_("War is already open, so this window will not save anything.")
CANNOT_SAVE = N_("War cannot save just now, but you can still play.")
CHANGED_OUTSIDE = N_("One of War’s files was changed while it was open. That file has been kept.")
PATIENCE = 3.0  # seconds: on Windows, a file cannot be replaced while a virus scanner reads it
TRY_AGAIN_AFTER = 0.05
RETRY_EVERY = 1.0  # once patience has run out


class Writer:
    def __init__(
        self,
        folder: Path,
        names: tuple[str, ...],
        waits_for: Mapping[str, str],
        lock: FolderLock,
        tell: Callable[[str], None],
    ) -> None:
        """Make it before reading the files. They are written in the order of their `names`.

        One that fails stays pending, and holds up only the file that `waits_for` it.
        """
        self.failing = False
        self._folder = folder
        self._names = names
        self._waits_for = waits_for
        self._lock = lock
        self._tell = tell
        self._stamps = {name: files.stamp(folder / name) for name in names}  # as this copy left them
        self._rescues: dict[str, Callable[[Path], None]] = {}
        self._afterwards: deque[Callable[[], None]] = deque()
        self._latest: dict[str, object] = {}
        self._written: dict[str, object] = {}
        self._folder_tried = False
        self._closing = False
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)

    def start(self) -> None:
        self._wake.set()
        self._thread.start()

    def found(self, name: str, value: object) -> None:
        """The file holds this already. It is written only if it goes missing."""
        self._latest[name] = self._written[name] = value

    def rescue_first(self, name: str, rescue: Callable[[Path], None]) -> None:
        """Nothing is written over this file until `rescue` has put it somewhere safe."""
        self._rescues[name] = rescue

    def once_all_is_written(self, action: Callable[[], None]) -> None:
        self._afterwards.append(action)

    def put(self, name: str, value: object) -> None:
        """`value` must not change afterwards. Only the latest is written, if it is new. None deletes it."""
        self._latest[name] = value
        self._wake.set()

    def has_written(self, name: str, value: object) -> bool:
        written = self._written.get(name)
        return written is value or written == value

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
                stored = self._store_patiently()
            except TakenError:  # for good: what this copy read at its start is stale by now
                self.failing = True
                self._tell(SECOND_COPY)
                return
            was_failing = self.failing
            self.failing = not stored
            if self.failing and not was_failing:
                self._tell(CANNOT_SAVE)

    def _store_patiently(self) -> bool:
        deadline = time.monotonic() + (0 if self.failing else PATIENCE)
        while not self._store_all():
            if time.monotonic() >= deadline:
                return False
            time.sleep(TRY_AGAIN_AFTER)
        return True

    def _store_all(self) -> bool:
        try:
            self._prepare_folder()
            if not self._store_each():
                return False
            while self._afterwards:
                self._afterwards.popleft()()
        except OSError:
            return False
        return True

    def _store_each(self) -> bool:
        latest = self._latest.copy()
        failed = set()
        for name in self._names:
            try:
                if self._waits_for.get(name) not in failed:
                    self._store(name, latest.get(name))
            except OSError:
                failed.add(name)
        return not failed

    def _prepare_folder(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        if not self._lock.held:  # the folder could not be written at the start, or has been deleted since
            is_first_time = not self._folder_tried
            self._lock.acquire()
            if is_first_time and self._overtaken():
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
        stamp = files.stamp(path)
        has_gone = stamp is None and value is not None
        if self.has_written(name, value) and not has_gone:
            return
        if stamp not in (self._stamps[name], None) and not files.holds(path, self._written.get(name)):
            files.set_aside(path)
            self._tell(CHANGED_OUTSIDE)
        if value is None:
            path.resolve().unlink(missing_ok=True)
        else:
            files.write(path, value)
        self._stamps[name] = files.stamp(path)
        self._written[name] = value

"""The data folder: its files, their good copies, and what is done about one that cannot be used."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from war.storage import formats, saved_game
from war.storage.disk import files
from war.storage.disk.files import VERSION, LockedFileError, NewerFileError, UnusableFileError
from war.storage.disk.lenient import Reading
from war.storage.disk.lock import FolderLock
from war.storage.disk.writer import Writer
from war.words import N_

GAME_FILE = saved_game.FILE
SETTINGS_FILE = "settings.json"
SCORES_FILE = "scores.json"
SHELF_FILE = "shelf.json"
# The game needs none: the shelf has it, as it was when the table was last left.
GOOD_COPIES = {
    SCORES_FILE: "scores.good.json",
    SHELF_FILE: "shelf.good.json",
    SETTINGS_FILE: "settings.good.json",
}
WRITING_ORDER = (
    SCORES_FILE,
    GOOD_COPIES[SCORES_FILE],
    SHELF_FILE,
    GOOD_COPIES[SHELF_FILE],
    GAME_FILE,
    SETTINGS_FILE,
    GOOD_COPIES[SETTINGS_FILE],
)
WAITS_FOR = {GAME_FILE: SHELF_FILE}  # so that one child's game is safe before another's takes its place

NEWER = N_("A file from a newer War was put aside, safe and sound.")
LOCKED = N_("War could not open one of its files, and will leave it as it is.")
FROM_THE_COPY = N_("One of War’s files was damaged, so its last good copy is in use.")
DAMAGED = {
    GAME_FILE: N_("The saved game could not be opened, so it was put aside."),
    SHELF_FILE: N_("The saved game could not be opened, so it was put aside."),
    SETTINGS_FILE: N_("The settings could not be opened, so they were put aside."),
    SCORES_FILE: N_("The scores and presents could not be opened, so they were put aside."),
}
MENDED = {
    GAME_FILE: N_("The saved game had a mistake in it. War kept all the rest."),
    SHELF_FILE: N_("The saved game had a mistake in it. War kept all the rest."),
    SETTINGS_FILE: N_("The settings had a mistake in them. War kept all the rest."),
    SCORES_FILE: N_("The scores and presents had a mistake in them. War kept all the rest."),
}


class Folder:
    def __init__(self, path: Path, lock: FolderLock) -> None:
        self.notices: deque[str] = deque()  # friendly lines, still to be translated and shown
        self.writer = Writer(path, WRITING_ORDER, WAITS_FOR, lock, self.tell)
        self.formats: dict[str, int] = {}  # of the files that could be read
        self.locked: set[str] = set()  # files that could not be read, and so must not be written
        self._path = path

    def read[Value](
        self, name: str, kind: type[Value], check: Callable[[Value], object] = lambda value: None
    ) -> Value | None:
        """From its good copy if need be. `check` may raise `UnusableFileError` too."""
        try:
            reading = formats.read(self._path / name, kind)
            if reading:
                check(reading.value)
        except UnusableFileError as error:
            return self._after_trouble(name, kind, error)
        if reading is None:
            return self._from_the_copy(name, kind)
        self._take_up(name, reading)
        return reading.value

    def put_aside_whole[Value](self, name: str, kind: type[Value]) -> Iterator[Reading[Value]]:
        """What was put aside with nothing wrong in it. The caller takes it in, and it is not read again."""
        if self.locked:  # it could not be stored
            return
        for path in files.kept_copies(self._path / name):
            if reading := _whole(path, kind):
                self.writer.once_all_is_written(partial(files.mark_as_old, path))
                yield reading

    def good_copy[Value](self, name: str, kind: type[Value]) -> Value | None:
        reading = _whole(self._path / GOOD_COPIES[name], kind) if name in GOOD_COPIES else None
        return reading.value if reading else None

    def write(self, name: str, value: object) -> None:
        if name not in self.locked and WAITS_FOR.get(name) not in self.locked:
            self.writer.put(name, value)
            self._write_the_copy(name, value)

    def drop_part_of(self, name: str) -> None:
        """Something in it has turned out to be unusable, and is about to be left out."""
        self.writer.rescue_first(name, files.keep_a_copy)
        self.tell(DAMAGED[name])

    def tell(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def _take_up[Value](self, name: str, reading: Reading[Value]) -> None:
        if not reading.whole:
            self.writer.rescue_first(name, files.keep_a_copy)
            self.tell(MENDED[name])
        self.formats[name] = reading.format
        if reading.whole and reading.format == VERSION:
            self.writer.found(name, reading.value)
            self._write_the_copy(name, reading.value)
        else:
            self.write(name, reading.value)

    def _after_trouble[Value](self, name: str, kind: type[Value], error: UnusableFileError) -> Value | None:
        if isinstance(error, LockedFileError):
            self.locked.add(name)
            self.tell(LOCKED)
            return self.good_copy(name, kind)
        self.writer.rescue_first(name, files.set_aside)
        if isinstance(error, NewerFileError):  # so is its copy, or else that is out of date
            self.tell(NEWER)
            self._set_the_copy_aside(name)
            return None
        value = self._from_the_copy(name, kind)
        self.tell(DAMAGED[name] if value is None else FROM_THE_COPY)
        return value

    def _from_the_copy[Value](self, name: str, kind: type[Value]) -> Value | None:
        value = self.good_copy(name, kind)
        if value is None:
            self._set_the_copy_aside(name)
        else:
            self.formats[name] = VERSION
            self.write(name, value)
        return value

    def _write_the_copy(self, name: str, value: object) -> None:
        if name in GOOD_COPIES:
            self.writer.put(GOOD_COPIES[name], value)

    def _set_the_copy_aside(self, name: str) -> None:
        if name in GOOD_COPIES:
            self.writer.rescue_first(GOOD_COPIES[name], files.set_aside)


def _whole[Value](path: Path, kind: type[Value]) -> Reading[Value] | None:
    with suppress(UnusableFileError):
        reading = formats.read(path, kind)
        if reading and reading.whole:
            return reading
    return None

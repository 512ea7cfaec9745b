"""Which copy of the game has the data folder, and how another copy asks for it to come forward."""

import errno
import sys
from contextlib import suppress
from io import FileIO
from pathlib import Path

# On a network disk with no locks, storing unguarded is better than not storing.
_NO_LOCKS_HERE = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.ENOTSUP)

if sys.platform == "win32":
    import msvcrt

    def _lock(file: FileIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: FileIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


class TakenError(Exception):
    """Another copy of the game has the folder."""


class FolderLock:
    """The system's own lock, which it frees however the game ends.

    It is taken before anything is read, on the way to the first frame, where importing a locking
    library would add a tenth to the wait.
    """

    def __init__(self, folder: Path) -> None:
        self._path = folder / "lock"
        self._file: FileIO | None = None

    @property
    def held(self) -> bool:
        """Not once its file has been deleted: another copy would lock a new one."""
        return self._file is not None and self._path.exists()

    def acquire(self) -> None:
        """Raises `TakenError`, or `OSError` if the folder cannot be written."""
        self.release()
        self._path.parent.mkdir(parents=True, exist_ok=True)
        file = FileIO(self._path, "a")
        try:
            _lock(file)
        except OSError as error:
            if error.errno not in _NO_LOCKS_HERE:
                file.close()
                raise TakenError from error
        self._file = file

    def release(self) -> None:
        if self._file:
            self._file.close()
            self._file = None


class Knock:
    """An empty file. A second launch makes it, and the open game removes it once its window is in front."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "knock"

    @property
    def waiting(self) -> bool:
        try:
            return self._path.exists()
        except OSError:
            return False

    def make(self) -> bool:
        """Whether it could be made."""
        with suppress(OSError):
            self._path.touch()
        return self.waiting

    def remove(self) -> None:
        with suppress(OSError):
            self._path.unlink()

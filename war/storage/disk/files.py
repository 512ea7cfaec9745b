"""Versioned JSON files that are read warily and written whole or not at all."""

import errno
import json
import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
import platformdirs

VERSION = 3
LARGEST_FILE = 5_000_000
LONGEST_ID = 64
PATIENCE = 1.5  # seconds to wait for a file that a virus scanner or a backup is holding
LOOK_AGAIN_EVERY = 0.05

Document = dict[str, Any]


class UnusableFileError(Exception):
    """The file is there but cannot be used. The message is one sentence that says why."""


class NewerFileError(UnusableFileError):
    pass


class LockedFileError(UnusableFileError):
    """The system will not hand it over. For all that is known, nothing is wrong with what it holds."""


def data_folder() -> Path:
    return platformdirs.user_data_path("War", appauthor=False)


def check_id(given: str) -> None:
    if not 0 < len(given) <= LONGEST_ID:
        raise ValueError("an id is wrong")


def stamp(path: Path) -> tuple[int, int, int] | None:
    """Changes whenever the file is written. None if there is no file, or no way into its folder."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def read(path: Path) -> Document | None:
    """Its JSON, or None if there is no such file. Raises `ValueError` if it is not JSON."""
    data = _read_patiently(path)
    if data is None:
        return None
    if len(data) > LARGEST_FILE:
        raise UnusableFileError(f"{path.name} is larger than 5 MB.")
    # A byte that is no letter spoils only the value that it is in.
    document = json.loads(data.decode(json.detect_encoding(data), errors="surrogateescape"))
    if not isinstance(document, dict):
        raise ValueError("it is not a JSON object")
    return document


def write(path: Path, value: object) -> None:
    data = msgspec.json.encode(value)
    if len(data) > LARGEST_FILE:  # it would not open again, and the one it replaces does
        raise OSError(errno.EFBIG, f"{path.name} would be larger than 5 MB")
    _write_whole(path, data)


def holds(path: Path, value: object) -> bool:
    """Whether it is just as `write` would leave it."""
    return path.read_bytes() == msgspec.json.encode(value)


def try_writing(folder: Path) -> None:
    """Raises `OSError` if the folder is read-only, or the disk full."""
    trial = folder / "trial.draft"
    try:
        trial.write_bytes(b"?")
    finally:
        trial.unlink(missing_ok=True)


def set_aside(path: Path) -> None:
    """Move a file to a name that nothing will write to. A link to it stays, to be written through."""
    file = path.resolve()
    try:
        file.rename(_free_name(path, "kept"))
    except FileNotFoundError:  # it was never written, or somebody has moved it already
        return
    except OSError as error:
        if error.errno != errno.EXDEV:  # a copy of a file that is being held would be made at every try
            raise
        keep_a_copy(path)  # the link leads to another disk
        file.unlink(missing_ok=True)


def keep_a_copy(path: Path) -> None:
    """Copy a file that is about to be mended. It stays in place, in case the mended one never comes."""
    with suppress(FileNotFoundError):
        _write_whole(_free_name(path, "kept"), path.read_bytes())


def kept_copies(path: Path) -> list[Path]:
    return sorted(path.parent.glob(f"{path.stem}.kept-*.json"))


def mark_as_old(kept: Path) -> None:
    """Rename a kept file, so that it is not read again."""
    with suppress(FileNotFoundError):
        kept.rename(_free_name(kept.with_suffix(""), "old"))


def _read_patiently(path: Path) -> bytes | None:
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            if path.is_dir():
                raise UnusableFileError(f"{path.name} is a folder.")
            with path.open("rb") as file:
                return file.read(LARGEST_FILE + 1)
        except FileNotFoundError, NotADirectoryError:
            return None
        except OSError as error:
            if time.monotonic() >= deadline:
                raise LockedFileError(f"{path.name} cannot be opened: {error.strerror}.") from error
        time.sleep(LOOK_AGAIN_EVERY)


def _write_whole(path: Path, data: bytes) -> None:
    path = path.resolve()  # or a link would be replaced
    draft = path.with_suffix(".draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        draft.unlink(missing_ok=True)
        raise


def _free_name(path: Path, label: str) -> Path:
    names = (path.with_suffix(f".{label}-{number}.json") for number in count(1))
    return next(name for name in names if not name.exists())

"""Reading a file of any format that a release has written."""

from dataclasses import replace
from pathlib import Path

from war.storage import saved_game
from war.storage.disk import files, lenient
from war.storage.disk.files import VERSION, Document, NewerFileError, UnusableFileError
from war.storage.disk.lenient import Reading
from war.storage.family.character import ANIMALS
from war.storage.family.settings import Settings
from war.storage.format_1 import read_format_1
from war.storage.saved_game import SavedGame
from war.storage.shelf import Shelf

NEW_IN_FORMAT_2 = {"deleted", "seat_animals", "flips_by_hand"}  # each file has one of these fields


def read[Value](path: Path, kind: type[Value]) -> Reading[Value] | None:
    """None if there is no such file."""
    try:
        document = files.read(path)
        if document is None:
            return None
        version = _version_of(document)
        if version > VERSION:
            raise NewerFileError(f"{path.name} comes from a newer version of War.")
        document.pop("version", None)  # whatever is read has the present one
        if version == VERSION or kind is Shelf:  # which no older format has
            return lenient.read(document, kind)
        reading = read_format_1(document, kind) if version == 1 else lenient.read(document, kind)
        return Reading(_from_format_2(reading.value), reading.whole, version)
    except (ValueError, RecursionError) as error:
        raise UnusableFileError(f"{path.name} cannot be read: {error}.") from error


def read_saved_game(folder: Path | None = None) -> SavedGame | None:
    """The stored game, known to be a possible one."""
    reading = read((folder or files.data_folder()) / saved_game.FILE, SavedGame)
    if reading is None:
        return None
    reading.value.restore()
    return reading.value


def _from_format_2[Value](value: Value) -> Value:
    """It always named the computer's animals, so only one that differs from the usual had been chosen."""
    if not isinstance(value, Settings):
        return value
    pairs = zip(value.seat_animals, ANIMALS, strict=False)
    return replace(value, seat_animals=tuple(None if animal == usual else animal for animal, usual in pairs))


def _version_of(document: Document) -> int:
    version = lenient.read(document.get("version", 1), int).value
    if version < 1:
        raise ValueError("there is no such version")
    if version == 1 and NEW_IN_FORMAT_2 & document.keys():  # its number was lost in an edit
        return 2
    return version

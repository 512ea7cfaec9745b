"""All that is stored, read once at the start and written as it changes."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from war.engine.game import Game
from war.storage import files, saved_game
from war.storage.lenient import Reading, Value
from war.storage.lock import FolderLock
from war.storage.saved_game import SavedGame
from war.storage.scoreboard import GameScores, Score, Scoreboard
from war.storage.settings import FRESH_SETTINGS, Settings
from war.storage.writer import Writer
from war.words import N_

GAME_FILE = saved_game.FILE
SETTINGS_FILE = "settings.json"
SCORES_FILE = "scores.json"
WRITING_ORDER = (SCORES_FILE, GAME_FILE, SETTINGS_FILE)

NEWER = N_("A file from a newer War was put aside, safe and sound.")
LOCKED = N_("War could not open one of its files, and will leave it as it is.")
DAMAGED = {
    GAME_FILE: N_("The saved game could not be opened, so it was put aside."),
    SETTINGS_FILE: N_("The settings could not be opened, so they were put aside."),
    SCORES_FILE: N_("The scoreboard could not be opened, so it was put aside."),
}
MENDED = {
    GAME_FILE: N_("The saved game had a mistake in it. War kept all the rest."),
    SETTINGS_FILE: N_("The settings had a mistake in them. War kept all the rest."),
    SCORES_FILE: N_("The scoreboard had a mistake in it. War kept all the rest."),
}


class Store:
    def __init__(self, folder: Path, lock: FolderLock | None = None) -> None:
        """Unless `lock` is held already, the writer takes it when it starts."""
        self.notices: deque[str] = deque()  # friendly lines, still to be translated and shown
        self.writer = Writer(folder, WRITING_ORDER, lock or FolderLock(folder), self.notices.append)
        self.restored: Game | None = None  # the game found at the start, ready to go on with
        self._folder = folder
        self._locked: set[str] = set()  # files that could not be read, and so must not be written
        self._uncounted: list[GameScores] = []  # on the scoreboard here, but perhaps not yet on the disk's
        self.settings = self._read(SETTINGS_FILE, partial(files.read, kind=Settings)) or FRESH_SETTINGS
        self.scoreboard = self._read(SCORES_FILE, partial(files.read, kind=Scoreboard)) or Scoreboard()
        self.saved = self._read(GAME_FILE, self._read_game)
        if self.saved:
            self._count(self.saved.uncounted)

    @property
    def cannot_write(self) -> bool:
        """True for as long as anything that the family does would go unstored."""
        return self.writer.failing or bool(self._locked)

    def keep_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._put(SETTINGS_FILE, settings)

    def keep_scoreboard(self, scoreboard: Scoreboard) -> None:
        self.scoreboard = scoreboard
        self._put(SCORES_FILE, scoreboard)

    def keep_game(self, saved: SavedGame) -> None:
        """The game's file also carries any scores that have not reached their own."""
        if self.writer.has_written(SCORES_FILE, self.scoreboard):
            self._uncounted.clear()
        self.saved = replace(saved, uncounted=tuple(self._uncounted))
        self._put(GAME_FILE, self.saved)

    def count_game(self, game_id: str, scores: list[Score]) -> None:
        """Put a finished game on the scoreboard, unless it is there already."""
        self._count((GameScores(game_id, tuple(scores)),))
        if self.saved:
            self.keep_game(self.saved)

    def _count(self, games: tuple[GameScores, ...]) -> None:
        new_games = [game for game in games if not self.scoreboard.has_counted(game.id)]
        for game in new_games:
            self._uncounted.append(game)
            self.keep_scoreboard(self.scoreboard.counting(game.id, game.scores))

    def _put(self, name: str, value: object) -> None:
        if name not in self._locked:
            self.writer.put(name, value)

    def _read_game(self, path: Path) -> Reading[SavedGame] | None:
        reading = files.read(path, SavedGame)
        if reading:
            self.restored = reading.value.restore()  # which is also the proof that it is possible
        return reading

    def _read(self, name: str, read: Callable[[Path], Reading[Value] | None]) -> Value | None:
        try:
            reading = read(self._folder / name)
        except files.LockedFileError:
            self._locked.add(name)
            self._tell(LOCKED)
            return None
        except files.UnusableFileError as error:
            self.writer.rescue_first(name, files.set_aside)
            self._tell(NEWER if isinstance(error, files.NewerFileError) else DAMAGED[name])
            return None
        if reading is None:
            return None
        if not reading.whole:
            self.writer.rescue_first(name, files.keep_a_copy)
            self._put(name, reading.value)
            self._tell(MENDED[name])
        return reading.value

    def _tell(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

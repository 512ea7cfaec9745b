"""All that is stored, read once at the start and written as it changes."""

from collections import deque
from collections.abc import Callable
from pathlib import Path

from war.engine.game import Game
from war.storage import files, saved_game
from war.storage.saved_game import SavedGame
from war.storage.scoreboard import Scoreboard
from war.storage.settings import Settings
from war.storage.writer import Writer
from war.words import N_

SETTINGS_FILE = "settings.json"
SCORES_FILE = "scores.json"
# The scores go first: a finished game must be counted before the next one takes its place.
WRITING_ORDER = (SCORES_FILE, saved_game.FILE, SETTINGS_FILE)

NEWER = N_("A file from a newer War was put aside, safe and sound.")
UNREADABLE = {
    saved_game.FILE: N_("The saved game could not be opened, so it was put aside."),
    SETTINGS_FILE: N_("The settings could not be opened, so they were put aside."),
    SCORES_FILE: N_("The scoreboard could not be opened, so it was put aside."),
}


class Store:
    def __init__(self, folder: Path) -> None:
        self.notices: deque[str] = deque()  # friendly lines, still to be translated and shown
        self._unusable: set[str] = set()
        # Before the reading, so that it notices a file that another copy writes meanwhile.
        self.writer = Writer(folder, WRITING_ORDER, self._unusable, self.notices.append)
        self.settings = (
            self._read(SETTINGS_FILE, lambda: files.read(folder / SETTINGS_FILE, Settings)) or Settings()
        )
        self.scoreboard = (
            self._read(SCORES_FILE, lambda: files.read(folder / SCORES_FILE, Scoreboard)) or Scoreboard()
        )
        self.restored: Game | None = None  # the game found at the start, ready to go on with
        self.saved = self._read(saved_game.FILE, lambda: self._read_game(folder))

    def keep_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.writer.put(SETTINGS_FILE, settings)

    def keep_scoreboard(self, scoreboard: Scoreboard) -> None:
        self.scoreboard = scoreboard
        self.writer.put(SCORES_FILE, scoreboard)

    def keep_game(self, saved: SavedGame) -> None:
        self.saved = saved
        self.writer.put(saved_game.FILE, saved)

    def _read_game(self, folder: Path) -> SavedGame | None:
        saved = files.read(folder / saved_game.FILE, SavedGame)
        self.restored = saved.restore() if saved else None  # which is also the proof that it is possible
        return saved

    def _read(self, name: str, read: Callable[[], files.Stored | None]) -> files.Stored | None:
        try:
            return read()
        except files.UnusableFileError as error:
            self._unusable.add(name)
            notice = NEWER if isinstance(error, files.NewerFileError) else UNREADABLE[name]
            if notice not in self.notices:
                self.notices.append(notice)
            return None

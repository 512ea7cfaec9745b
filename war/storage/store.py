"""All that is stored, read once at the start and written as it changes."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from war.engine.game import Game
from war.engine.setup import Player
from war.storage import formats, saved_game
from war.storage.disk import files
from war.storage.disk.lenient import Reading
from war.storage.disk.lock import FolderLock
from war.storage.disk.writer import Writer
from war.storage.family.character import Character
from war.storage.family.roster import GameScores, Pick, Roster
from war.storage.family.seating import fill_seats
from war.storage.family.settings import FRESH_SETTINGS, Settings
from war.storage.saved_game import SavedGame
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
    SCORES_FILE: N_("The scores and presents could not be opened, so they were put aside."),
}
MENDED = {
    GAME_FILE: N_("The saved game had a mistake in it. War kept all the rest."),
    SETTINGS_FILE: N_("The settings had a mistake in them. War kept all the rest."),
    SCORES_FILE: N_("The scores and presents had a mistake in them. War kept all the rest."),
}


class Store:
    def __init__(self, folder: Path, lock: FolderLock | None = None) -> None:
        """Unless `lock` is held already, the writer takes it when it starts."""
        self.notices: deque[str] = deque()  # friendly lines, still to be translated and shown
        self.writer = Writer(folder, WRITING_ORDER, lock or FolderLock(folder), self.notices.append)
        self.restored: Game | None = None  # the game found at the start, ready to go on with
        self._folder = folder
        self._locked: set[str] = set()  # files that could not be read, and so must not be written
        self._converted: set[str] = set()
        self._uncounted: list[GameScores] = []  # on the roster here, but perhaps not yet on the disk's
        self._picks: list[Pick] = []  # likewise
        self.settings = self._read(SETTINGS_FILE, partial(formats.read, kind=Settings)) or FRESH_SETTINGS
        self.roster = self._read(SCORES_FILE, partial(formats.read, kind=Roster)) or Roster()
        self.saved = self._read(GAME_FILE, self._read_game)
        self._catch_up()

    @property
    def cannot_write(self) -> bool:
        """True for as long as anything that the family does would go unstored."""
        return self.writer.failing or bool(self._locked)

    def keep_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._put(SETTINGS_FILE, settings)

    def keep_roster(self, roster: Roster) -> None:
        if roster != self.roster:
            self.roster = roster
            self._put(SCORES_FILE, roster)

    def fill_seats(self, players: Sequence[Player]) -> None:
        settings, roster = fill_seats(self.settings, self.roster, players)
        self.keep_roster(roster)
        if settings != self.settings:
            self.keep_settings(settings)

    def keep_game(self, saved: SavedGame) -> None:
        """The game's file also carries any scores and presents that have not reached their own."""
        if self.writer.has_written(SCORES_FILE, self.roster):
            self._uncounted.clear()
            self._picks.clear()
        self.saved = replace(saved, uncounted=tuple(self._uncounted), picks=tuple(self._picks))
        self._put(GAME_FILE, self.saved)

    def count_game(self, game: GameScores) -> None:
        """Add a finished game to its players' scores, unless it is there already."""
        self._count(game)
        if self.saved:
            self.keep_game(self.saved)

    def pick_present(self, pick: Pick) -> None:
        self._pick(pick)
        if self.saved:
            self.keep_game(self.saved)

    def _catch_up(self) -> None:
        """Add to the roster whatever reached another file, and not its own."""
        people: list[Character] = [who for who in self.settings.cast if who]
        if self.saved:
            people += self.saved.cast
        roster = self.roster.welcoming(people)
        if SCORES_FILE in self._converted:  # its rows knew no colours, and may have had earlier animals
            for who in reversed(people):
                roster = roster.restyling(who)
        self.keep_roster(roster)
        if self.saved:
            for game in self.saved.uncounted:
                self._count(game)
            for pick in self.saved.picks:
                self._pick(pick)

    def _count(self, game: GameScores) -> None:
        if not self.roster.has_counted(game.id):
            self._uncounted.append(game)
            self.keep_roster(self.roster.counting(game))

    def _pick(self, pick: Pick) -> None:
        if pick.player not in self.roster:
            return
        profile = self.roster[pick.player]
        if pick.present not in profile.presents:  # the game that earned it may be in a file that is locked
            self._picks.append(pick)
        if profile.can_pick(pick.present):
            self.keep_roster(self.roster.updating(profile.picking(pick.present)))

    def _put(self, name: str, value: object) -> None:
        if name not in self._locked:
            self.writer.put(name, value)

    def _read_game(self, path: Path) -> Reading[SavedGame] | None:
        reading = formats.read(path, SavedGame)
        if reading:
            self.restored = reading.value.restore()  # which is also the proof that it is possible
        return reading

    def _read[Value](self, name: str, read: Callable[[Path], Reading[Value] | None]) -> Value | None:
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
            self._tell(MENDED[name])
        if reading.converted:
            self._converted.add(name)
        if reading.converted or not reading.whole:
            self._put(name, reading.value)
        return reading.value

    def _tell(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

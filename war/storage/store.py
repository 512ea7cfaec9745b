"""All that is stored, read once at the start and written as it changes."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from war.engine.game import Game
from war.storage.contents import read_contents
from war.storage.disk.files import UnusableFileError
from war.storage.disk.lock import FolderLock
from war.storage.family.parties import knowing_only, seat_people
from war.storage.family.roster import GameScores, Pick, Roster
from war.storage.family.seating import fill_seats, newcomer
from war.storage.family.settings import Settings
from war.storage.folder import GAME_FILE, SCORES_FILE, SETTINGS_FILE, SHELF_FILE, Folder
from war.storage.saved_game import SavedGame


class Store:
    def __init__(self, folder: Path, lock: FolderLock | None = None) -> None:
        """Unless `lock` is held already, the writer takes it when it starts."""
        self._folder = Folder(folder, lock or FolderLock(folder))
        self.notices = self._folder.notices
        self.writer = self._folder.writer
        self._uncounted: list[GameScores] = []  # on the roster here, but perhaps not yet on the disk's
        self._picks: list[Pick] = []  # likewise
        found = read_contents(self._folder)
        self.settings = found.settings
        self.roster = found.roster
        self.shelf = found.shelf
        self.saved = found.saved  # the game that was played last
        if self.saved:
            for game in self.saved.uncounted:
                self._count(game)
            for pick in self.saved.picks:
                self._pick(pick)
        if self.roster.players:  # or else nothing was found that could have changed
            self._write_what_has_changed()

    @property
    def cannot_write(self) -> bool:
        """True for as long as anything that the family does would go unstored."""
        return self.writer.failing or bool(self._folder.locked)

    def keep_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._folder.write(SETTINGS_FILE, settings)

    def keep_roster(self, roster: Roster) -> None:
        if roster == self.roster:
            return
        erased = self.roster.known - roster.known
        self.roster = roster
        self._folder.write(SCORES_FILE, roster)
        if any(who.id not in roster for who in self.settings.people):
            self._seat_those_who_are_left()
        if erased:
            self.keep_settings(knowing_only(self.settings, roster.known))
            self._erase_games(lambda game: not game.party.isdisjoint(erased))

    def fill_seats(self) -> None:
        settings, roster = fill_seats(self.settings, self.roster)
        if settings != self.settings:
            self.keep_settings(settings)
        self.keep_roster(roster)

    def keep_game(self, saved: SavedGame) -> None:
        is_another_game = not self.saved or self.saved.id != saved.id
        if not self.roster.has_counted(saved.id):
            self.shelf = self.shelf.playing(saved)
        if is_another_game:
            self.keep_shelf()
        self._write_game(saved)

    def unfinished_game(self) -> SavedGame | None:
        """That of whoever is at the table, from its first step until its result has been seen."""
        saved = self.shelf.game_of(self.settings.party)
        return saved if saved and saved.history.steps else None

    def keep_shelf(self) -> None:
        """It is written only as one game makes way for another, or the table is left."""
        self._folder.write(SHELF_FILE, self.shelf)

    def put_back_game(self, game: SavedGame) -> None:
        self.shelf = self.shelf.playing(game)
        self.keep_shelf()

    def erase_game(self, game: SavedGame) -> None:
        self._erase_games(lambda other: other.id == game.id)

    def restore(self, saved: SavedGame) -> Game | None:
        """A game on the shelf is retraced only when it is wanted. An impossible one is put aside then."""
        try:
            return saved.restore()
        except UnusableFileError:
            self._folder.drop_part_of(SHELF_FILE)
            self.erase_game(saved)
            return None

    def count_game(self, game: GameScores) -> None:
        """Add a finished game to its players' scores, unless it is there already."""
        self._count(game)
        self.keep_shelf()
        if self.saved:
            self._write_game(self.saved)

    def pick_present(self, pick: Pick) -> None:
        self._pick(pick)
        if self.saved:
            self._write_game(self.saved)

    def _write_what_has_changed(self) -> None:
        self._folder.write(SCORES_FILE, self.roster)
        self._folder.write(SHELF_FILE, self.shelf)
        self._folder.write(GAME_FILE, self.saved)
        self._folder.write(SETTINGS_FILE, self.settings)

    def _write_game(self, saved: SavedGame) -> None:
        """Its file also carries any scores and presents that have not reached their own."""
        if self.writer.has_written(SCORES_FILE, self.roster):
            self._uncounted.clear()
            self._picks.clear()
        self.saved = replace(saved, uncounted=tuple(self._uncounted), picks=tuple(self._picks))
        self._folder.write(GAME_FILE, self.saved)

    def _seat_those_who_are_left(self) -> None:
        left = [who for who in self.settings.people if who.id in self.roster]
        if not (left or self.roster.players):
            self.roster = self.roster.welcoming([newcomer(self.roster)])
            self._folder.write(SCORES_FILE, self.roster)
        self.keep_settings(seat_people(self.settings, left or [self.roster.players[0].who]))

    def _erase_games(self, is_erased: Callable[[SavedGame], bool]) -> None:
        self.shelf = self.shelf.only(lambda game: not is_erased(game))
        self.keep_shelf()
        if self.saved and is_erased(self.saved):
            self.saved = None
            self._folder.write(GAME_FILE, None)

    def _count(self, game: GameScores) -> None:
        if not self.roster.has_counted(game.id):
            self._uncounted.append(game)
            self.keep_roster(self.roster.counting(game))
            self.shelf = self.shelf.only(lambda saved: saved.id != game.id)

    def _pick(self, pick: Pick) -> None:
        if pick.player not in self.roster:
            return
        profile = self.roster[pick.player]
        if pick.present not in profile.presents:  # the game that earned it may be in a file that is locked
            self._picks.append(pick)
        if profile.can_pick(pick.present):
            self.keep_roster(self.roster.updating(profile.picking(pick.present)))

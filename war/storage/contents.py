"""All that the folder holds, read at the start and made to agree with itself."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from war.storage.disk.files import VERSION, UnusableFileError
from war.storage.family.character import Character
from war.storage.family.parties import sharing_out
from war.storage.family.reunion import reunite, with_ids
from war.storage.family.roster import Roster
from war.storage.family.settings import FRESH_SETTINGS, Settings
from war.storage.folder import GAME_FILE, SCORES_FILE, SETTINGS_FILE, SHELF_FILE, Folder
from war.storage.saved_game import SavedGame
from war.storage.shelf import Shelf
from war.words import N_

CAME_BACK = N_("The players and presents that had been put aside are back.")


@dataclass
class Contents:
    settings: Settings
    roster: Roster
    shelf: Shelf
    saved: SavedGame | None  # the game that was played last

    @property
    def people(self) -> list[Character]:
        """Whoever the files other than the roster's name."""
        choices = (self.settings, *self.settings.away)
        games = (self.saved, *self.shelf.games) if self.saved else self.shelf.games
        casts = [each.cast for each in choices] + [game.cast for game in games]
        for game in self.saved.uncounted if self.saved else ():
            casts.append(tuple(score.who for score in game.scores))
        return [who for cast in casts for who in cast if who]


def read_contents(folder: Folder) -> Contents:
    settings = folder.read(SETTINGS_FILE, Settings) or FRESH_SETTINGS
    roster = folder.read(SCORES_FILE, Roster) or Roster()
    shelf = folder.read(SHELF_FILE, Shelf) or Shelf()
    saved = folder.read(GAME_FILE, SavedGame, check=partial(_retrace_if_new, shelf))
    found = Contents(settings, roster, shelf, saved)
    if folder.formats.get(SCORES_FILE) == 1:  # its rows knew no colours, and may have had earlier animals
        found.roster = found.roster.welcoming(found.people)
        for who in reversed(found.people):
            found.roster = found.roster.restyling(who)
    _take_back_the_players(found, folder)
    settings_format = _take_back_the_settings(found, folder)
    _take_back_the_games(found, folder)
    found.roster = found.roster.welcoming(found.people)
    if 0 < settings_format < VERSION:  # in which the whole family had one set of choices
        everybody = [(profile.who,) for profile in found.roster.players]
        mid_game = [game.people for game in found.shelf.games]
        found.settings = sharing_out(found.settings, everybody + mid_game)
    return found


def _retrace_if_new(shelf: Shelf, game: SavedGame) -> None:
    """It is about to replace the shelf's copy, so it must be possible. One that is the same can wait."""
    if game not in shelf.unfinished:
        game.restore()


def _take_back_the_players(found: Contents, folder: Folder) -> None:
    put_aside = [reading.value for reading in folder.put_aside_whole(SCORES_FILE, Roster)]
    is_older = folder.formats.get(SCORES_FILE, VERSION) < VERSION
    if is_older and (copy := folder.good_copy(SCORES_FILE, Roster)):  # which is about to be written over
        put_aside.append(copy)
    for kept in put_aside:
        roster = reunite(found.roster, kept)
        if roster.players != found.roster.players:
            folder.tell(CAME_BACK)
        found.roster = roster
    if put_aside:  # an older release may have seated somebody, and stored no scores
        strangers = Roster().welcoming(who for who in found.people if who.id not in found.roster.known)
        found.roster = reunite(strangers, found.roster)
    ids = found.roster.todays_ids
    if any(who.id in ids for who in found.people):
        found.settings = with_ids(found.settings, ids)
        found.saved = with_ids(found.saved, ids)
        found.shelf = with_ids(found.shelf, ids)


def _take_back_the_settings(found: Contents, folder: Folder) -> int:
    """Those that an older release made give way. Return the format of those that count, or 0 for none."""
    latest_format = folder.formats.get(SETTINGS_FILE, 0)
    for kept in folder.put_aside_whole(SETTINGS_FILE, Settings):
        if kept.format > latest_format:
            found.settings = with_ids(kept.value, found.roster.todays_ids)
            latest_format = kept.format
    return latest_format


def _take_back_the_games(found: Contents, folder: Folder) -> None:
    shelf = found.shelf
    if found.saved and not found.roster.has_counted(found.saved.id):
        shelf = shelf.with_latest(found.saved)
    put_aside = [kept.value for kept in folder.put_aside_whole(GAME_FILE, SavedGame)]
    for kept in folder.put_aside_whole(SHELF_FILE, Shelf):
        put_aside += kept.value.unfinished
    erased = set(found.roster.deleted) - found.roster.known
    for game in with_ids(tuple(put_aside), found.roster.todays_ids):
        with suppress(UnusableFileError):
            game.restore()
            shelf = shelf.with_found(replace(game, uncounted=(), picks=()))
    found.shelf = shelf.only(
        lambda game: game.party.isdisjoint(erased) and not found.roster.has_counted(game.id)
    )

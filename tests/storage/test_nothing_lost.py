"""A file that cannot be read or written just now loses nothing, and the game knows while it cannot store."""

import errno
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.storage import NAMES, contents, eventually, kill, skip_to_the_result, stock
from war.engine.cards import read_piles
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.storage import formats
from war.storage.disk import files, writer
from war.storage.family.roster import GameScores, Pick, Roster
from war.storage.family.settings import Settings
from war.storage.folder import LOCKED
from war.storage.store import Store

GAME, SETTINGS, SCORES = NAMES
A_WIN = Setup(Rules(), ("human", "normal"), piles=read_piles(["AS", "3H"]))


@pytest.fixture
def refusing(monkeypatch):
    """Inside the block, opening a file whose name matches fails, `times` times or always."""
    really_open = Path.open
    monkeypatch.setattr(files, "LOOK_AGAIN_EVERY", 0.001)

    @contextmanager
    def refuse(pattern, times=None):
        refusals = []

        def refusing_open(path, *details, **more):
            if path.match(pattern) and len(refusals) != times:
                refusals.append(path)
                raise PermissionError(errno.EACCES, "It is being used by another process")
            return really_open(path, *details, **more)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "open", refusing_open)
            if times is None:
                patch.setattr(files, "PATIENCE", 0)
                patch.setattr(writer, "PATIENCE", 0)
            yield

    return refuse


def win_and_deal_again(start):
    driver = start(A_WIN)
    skip_to_the_result(driver)
    driver.wait(2)
    driver.click("again")
    kill(driver)


def wins_on_disk(folder):
    return [each.wins for each in formats.read(folder / SCORES, Roster).value.players]


def test_wins_outlast_a_roster_that_cannot_be_written(start, folder, refusing):
    win_and_deal_again(start)
    with refusing("scores.draft"):
        for _ in range(3):
            win_and_deal_again(start)
    assert wins_on_disk(folder) == [1]
    for _ in range(2):  # and they are not counted twice
        Store(folder).writer.close()
        assert wins_on_disk(folder) == [4]


def test_wins_outlast_a_roster_that_cannot_be_read(start, folder, refusing):
    win_and_deal_again(start)
    with refusing(SCORES):
        win_and_deal_again(start)
    Store(folder).writer.close()
    assert wins_on_disk(folder) == [2]


def test_the_game_stops_carrying_a_win_once_it_is_on_the_disk(start, folder):
    win_and_deal_again(start)
    win_and_deal_again(start)
    assert len(Store(folder).saved.uncounted) <= 1


@pytest.mark.parametrize("unwritten", ["scores.draft", "game.draft", "*.draft"])
def test_a_present_is_never_lost_or_doubled_by_a_failed_write(folder, refusing, unwritten):
    stock(folder, version=2)
    store = Store(folder)
    before = store.roster.players[0]
    present = before.offer()[1]
    with refusing(unwritten):
        store.pick_present(Pick(before.who.id, present))
        store.writer.close()
    for _ in range(2):
        store = Store(folder)
        store.writer.close()
        assert store.roster.players[0] == (before if unwritten == "*.draft" else before.picking(present))


@pytest.mark.parametrize("name", NAMES)
def test_a_briefly_locked_file_opens(folder, refusing, name):
    stock(folder)
    good = Store(folder)
    with refusing(name, times=3):
        store = Store(folder)
    assert (store.settings, store.roster, store.saved) == (good.settings, good.roster, good.saved)
    assert not store.notices
    assert not store.cannot_write


@pytest.mark.parametrize("name", NAMES)
def test_a_file_that_stays_locked_is_left_as_it_is(folder, refusing, name):
    stock(folder)
    before = contents(folder)
    saved = Store(folder).saved
    with refusing(name):
        store = Store(folder)
    store.keep_settings(Settings())
    store.keep_game(saved)
    store.count_game(GameScores("another", ()))
    store.writer.close()
    after = contents(folder)
    assert not [each for each in after if "kept" in each]
    assert [each for each in NAMES if after[each] == before[each]] == [name]
    assert list(store.notices) == [LOCKED]
    assert store.cannot_write


@pytest.mark.usefixtures("start")
def test_the_store_knows_for_as_long_as_it_cannot_write(folder, refusing):
    store = Store(folder)
    with refusing("*.draft"):
        store.writer.start()
        eventually(lambda: store.cannot_write)  # before there is anything to write
    eventually(lambda: not store.cannot_write)
    with refusing("*.draft"):
        store.keep_settings(Settings(table="night"))
        eventually(lambda: store.cannot_write)
    eventually(lambda: not store.cannot_write)
    assert Store(folder).settings.table == "night"
    store.writer.close()

"""Whatever befalls the folder, with War closed or open, the players and their things come back."""

import errno
import json
import os
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.support.storage import SAMPLES, contents, eventually, numbers, stock
from war.storage import formats
from war.storage.contents import CAME_BACK
from war.storage.disk import files, writer
from war.storage.disk.lock import FolderLock
from war.storage.disk.writer import CHANGED_OUTSIDE
from war.storage.family.character import Character
from war.storage.family.profile import Profile, Score
from war.storage.family.progress import Progress
from war.storage.family.roster import GameScores, Roster
from war.storage.folder import FROM_THE_COPY, GAME_FILE, SCORES_FILE, SETTINGS_FILE, SHELF_FILE
from war.storage.store import Store

BEFORE = [("Zoë", 13, 8, 14), ("Жора", 10, 4, 10), ("frog", 1, 0, 0)]


def opened(folder):
    """War is started and quit."""
    store = Store(folder)
    store.fill_seats()
    store.writer.close()
    return store


def left_open(folder):
    lock = FolderLock(folder)
    lock.acquire()
    return Store(folder, lock)


def all_of(store):
    return store.settings, store.roster, store.shelf


@pytest.fixture
def first(folder):
    """This release has been started once, on a folder of the one before."""
    stock(folder, version=2)
    return opened(folder)


def play_an_older_release(folder, *rows, game=False):
    """As format 1's release does: it puts newer files aside, and writes its own."""
    for name in GAME_FILE, SETTINGS_FILE, SCORES_FILE:
        files.set_aside(folder / name)
    (folder / SETTINGS_FILE).write_text('{"version": 1}')
    if rows:
        scores = [
            {"who": {"animal": animal, "name": name}, "games": 2, "wins": 1, "biggest_war": 4}
            for animal, name in rows
        ]
        (folder / SCORES_FILE).write_text(json.dumps({"version": 1, "scores": scores, "last_game": "old"}))
    if game:
        shutil.copy(SAMPLES / "war-1.json", folder / GAME_FILE)


@pytest.mark.parametrize("name", [SCORES_FILE, SETTINGS_FILE, SHELF_FILE])
@pytest.mark.parametrize(
    "damage",
    [lambda good: b"", lambda good: good[:-40], lambda good: bytes(len(good))],
    ids=["empty", "cut", "zeroed"],
)
def test_a_damaged_file_comes_back_from_its_good_copy_and_is_kept(folder, first, name, damage):
    damaged = damage((folder / name).read_bytes())
    (folder / name).write_bytes(damaged)
    store = opened(folder)
    assert all_of(store) == all_of(first)
    assert list(store.notices) == [FROM_THE_COPY]
    assert contents(folder)[name.replace(".json", ".kept-1.json")] == damaged
    assert not opened(folder).notices


def test_the_good_copy_has_the_very_last_game(folder, first):
    store = Store(folder)
    store.count_game(GameScores("last", (Score(store.roster.players[0].who, won=True),)))
    store.writer.close()
    (folder / SCORES_FILE).write_bytes(b"")
    assert numbers(opened(folder))[0] == ("Zoë", 14, 9, 14)


def test_scores_that_were_emptied_to_valid_json_do_not_spoil_the_good_copy(folder, first):
    (folder / SCORES_FILE).write_text("{}")
    assert numbers(opened(folder)) == numbers(opened(folder)) == BEFORE


def test_a_damaged_game_comes_back_from_the_shelf(folder, first):
    (folder / GAME_FILE).write_bytes(b"")
    assert opened(folder).shelf.game_of(first.saved.party).history == first.saved.history


@pytest.mark.parametrize("seen_by_this_release", [True, False])
def test_what_an_older_release_put_aside_comes_back_with_all_that_was_earned_since(
    folder, seen_by_this_release
):
    stock(folder, version=2)
    expected = opened(folder) if seen_by_this_release else Store(folder)
    play_an_older_release(folder, ("bear", " ZOË"), ("owl", ""), ("frog", "Max"), ("cat", "Gran"))
    assert list(Store(folder).notices) == [CAME_BACK]
    for _ in range(3):
        store = opened(folder)
        assert numbers(store) == [
            ("Zoë", 15, 9, 14),
            ("Жора", 12, 5, 10),
            ("Max", 3, 1, 4),
            ("Gran", 2, 1, 4),
        ]
        assert store.roster.players[0].wearing == ("party", "whale")
        assert len(store.roster.players) == len(expected.roster.players) + 1
        assert (store.settings.table, store.settings.party) == ("night", expected.settings.party)
        assert store.shelf.game_of(expected.saved.party).history == expected.saved.history
    assert not store.notices


def play_the_release_of_format_2(folder, visit):
    """With nothing that it can read, it makes the same family anew, under other ids."""
    for name, sample in (GAME_FILE, "war"), (SETTINGS_FILE, "settings"), (SCORES_FILE, "scores"):
        files.set_aside(folder / name)
        written = (SAMPLES / f"{sample}-2.json").read_text(encoding="utf-8")
        (folder / name).write_text(re.sub(r'"([0-9a-f]{16})"', rf'"\1-{visit}"', written), encoding="utf-8")


@pytest.mark.parametrize("releases", ["212", "2121", "21213", "32121", "32321", "323213", "12312"])
def test_each_child_comes_back_once_however_the_releases_take_turns(folder, releases):
    stock(folder, version=2)
    for visit, release in enumerate(releases):
        match release:
            case "1":
                play_an_older_release(folder)
            case "2":
                play_the_release_of_format_2(folder, visit)
            case "3":
                opened(folder)
    families = 1 + releases.count("2")
    for _ in range(2):
        store = opened(folder)
        assert [row[:2] for row in numbers(store)] == [(name, games * families) for name, games, *_ in BEFORE]
        assert [profile.who.animal for profile in store.roster.players] == ["cat", "owl", "frog", "lion"]
        assert len(store.shelf.unfinished) == 1
        assert len(store.shelf.replaced) == families - 1


def test_a_child_who_only_began_a_game_in_the_older_release_comes_back_once(folder, first):
    play_an_older_release(folder, game=True)
    (folder / GAME_FILE).write_text((folder / GAME_FILE).read_text().replace(first.saved.id, "another"))
    store = opened(folder)
    assert [each.who for each in store.roster.players] == [each.who for each in first.roster.players]
    assert store.shelf.game_of(first.saved.party).id == "another"
    assert [game.id for game in store.shelf.replaced] == [first.saved.id]


@pytest.mark.parametrize("writes", range(8))
def test_a_kill_while_things_come_back_loses_and_doubles_nothing(folder, first, monkeypatch, writes):
    play_an_older_release(folder, ("owl", ""), game=True)
    write, lives = files.write, iter(range(writes))

    def write_while_alive(path, value):
        if next(lives, None) is None:
            raise OSError
        write(path, value)

    with monkeypatch.context() as patch:
        patch.setattr(writer, "PATIENCE", 0)
        patch.setattr(files, "write", write_while_alive)
        opened(folder)
    store = opened(folder)
    assert numbers(store) == [BEFORE[0], ("Жора", 12, 5, 10), BEFORE[2]]
    assert len(store.roster.players) == len(first.roster.players)
    assert store.settings.table == "night"


def test_a_backup_that_is_restored_while_war_is_open_is_kept_and_taken_in(folder, first):
    gran = Profile(Character("gran", "cat", name="Gran"), 7, 3, learning=(Progress("add", 20, 5, 5),))
    store = left_open(folder)
    files.write(folder / SCORES_FILE, replace(first.roster, players=(*first.roster.players, gran)))
    backup = (folder / SCORES_FILE).read_bytes()
    store.count_game(GameScores("since", (Score(store.roster.players[0].who),)))
    store.writer.close()
    assert list(store.notices) == [CHANGED_OUTSIDE]
    assert backup in contents(folder).values()
    store = opened(folder)
    assert numbers(store) == [("Zoë", 14, 8, 14), *BEFORE[1:], ("Gran", 7, 3, 0)]
    assert store.roster["gran"] == gran


def test_a_file_that_was_only_touched_is_no_news(folder, first):
    store = left_open(folder)
    shutil.copy(folder / SCORES_FILE, folder / "copy")
    (folder / "copy").replace(folder / SCORES_FILE)
    store.count_game(GameScores("since", ()))
    store.writer.close()
    assert not store.notices


def test_every_file_comes_back_if_the_folder_is_deleted_while_war_is_open(folder, first):
    before = contents(folder)
    store = Store(folder)
    store.writer.start()
    eventually(lambda: store.writer.has_written("settings.good.json", store.settings))
    shutil.rmtree(folder)
    store.writer.close()
    assert contents(folder) == before
    assert not store.notices


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_link_is_written_through(folder, first, tmp_path, is_damaged):
    synced = (folder / SCORES_FILE).rename(tmp_path / "synced.json")
    (folder / SCORES_FILE).symlink_to(synced)
    if is_damaged:
        synced.write_bytes(b"")
    store = Store(folder)
    store.count_game(GameScores("since", ()))
    store.writer.close()
    assert (folder / SCORES_FILE).is_symlink()
    assert formats.read(synced, Roster).value == store.roster


def test_a_scanner_that_holds_a_file_for_a_while_raises_no_alarm_even_at_quitting(folder, first, monkeypatch):
    refusals = [PermissionError()] * 30  # a second and a half of them
    rename = Path.replace

    def refuse_at_first(path, target):
        if refusals:
            raise refusals.pop()
        return rename(path, target)

    monkeypatch.setattr(writer, "TRY_AGAIN_AFTER", 0)
    monkeypatch.setattr(Path, "replace", refuse_at_first)
    store = Store(folder)
    store.keep_settings(replace(store.settings, table="wood"))
    store.writer.close()
    assert not store.notices
    assert Store(folder).settings.table == "wood"


@pytest.mark.parametrize("refusal", [errno.EACCES, errno.EXDEV], ids=["held", "on another disk"])
def test_a_damaged_file_that_resists_moving_is_kept_just_once(folder, first, monkeypatch, refusal):
    refusals = [OSError(refusal, "refused")] * 5

    def refusing_at_first(act):
        def refuse(path, *others):
            if refusals and Path(path).name == SCORES_FILE:
                raise refusals.pop()
            return act(path, *others)

        return refuse

    (folder / SCORES_FILE).write_bytes(b"damaged")
    monkeypatch.setattr(writer, "TRY_AGAIN_AFTER", 0)
    monkeypatch.setattr(os, "rename", refusing_at_first(os.rename))
    if refusal == errno.EACCES:
        monkeypatch.setattr(os, "unlink", refusing_at_first(os.unlink))
    opened(folder)
    assert [kept.read_bytes() for kept in files.kept_copies(folder / SCORES_FILE)] == [b"damaged"]
    assert formats.read(folder / SCORES_FILE, Roster).value == first.roster


def test_one_childs_game_is_not_written_over_until_the_shelf_has_it(folder, first, monkeypatch):
    write = files.write

    def no_room_for_the_shelf(path, value):
        if path.name == SHELF_FILE:
            raise OSError
        write(path, value)

    monkeypatch.setattr(writer, "PATIENCE", 0)
    monkeypatch.setattr(files, "write", no_room_for_the_shelf)
    store = Store(folder)
    sibling = store.roster.players[1].who
    store.keep_game(replace(store.saved, id="sibling's", cast=(sibling, store.saved.cast[1])))
    store.writer.close()
    assert Store(folder).saved == first.saved


@pytest.mark.parametrize("version", [1, 2])
def test_the_familys_shared_choices_go_to_every_player_and_the_game_to_whoever_sat_at_it(folder, version):
    stock(folder, version=version)
    store = opened(folder)
    settings = store.settings
    by_party = {choices.party: choices for choices in settings.away}
    for profile in store.roster.players:
        own = by_party[frozenset([profile.who.id])]
        assert (own.rules, own.players, own.pace) == (settings.rules, ("human", "easy"), "fast")
        assert own.ask and own.ladder
    assert [[who.name for who in game.people] for game in store.shelf.unfinished] == [["Zoë"]]

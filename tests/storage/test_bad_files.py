"""Whatever a file holds, the game opens and plays, says so in one line, and destroys nothing."""

import json
import os
import random

import pytest

from tests.support.picking import pick_to
from tests.support.playing import clicks
from tests.support.storage import (
    NAMES,
    SAMPLES,
    contents,
    edit,
    game_of,
    kill,
    news,
    numbers,
    play_a_flip,
    stock,
)
from war.app import App
from war.scenes.play.table import Table
from war.storage.disk import files
from war.storage.folder import DAMAGED, FROM_THE_COPY, MENDED, NEWER
from war.storage.store import Store
from war.words import _

GAME, SETTINGS, SCORES = NAMES
HELD_IN = {GAME: "saved", SETTINGS: "settings", SCORES: "roster"}


def assert_survived(start, folder, name, line):
    bad, good = (folder / name).read_bytes(), Store(folder.with_name("good"))
    driver = start()
    assert news(driver) == [_(line)]
    for other in set(NAMES) - {name}:
        loaded, whole = (getattr(each, HELD_IN[other]) for each in (driver.app.context.store, good))
        if other == SCORES:  # a bad file may have named a player who has yet to play
            loaded, whole = numbers(driver.app.context.store), numbers(good)
        assert loaded == whole or (other == SETTINGS and loaded.cast == whole.cast)  # its window has moved
    driver.click("play")
    play_a_flip(driver)
    driver.click("auto")  # past the question, if these settings ask it
    driver.wait(0.5)
    kill(driver)
    assert (folder / name).with_suffix(".kept-1.json").read_bytes() == bad
    after = Store(folder)
    assert not after.notices and after.saved.history.steps


@pytest.fixture
def folder(folder):
    for each in folder, folder.with_name("good"):
        stock(each)
        edit(each / SETTINGS, "fullscreen", to=False)
        edit(each / SETTINGS, "window", to=[400, 400])
    return folder


DAMAGE = {
    "empty": lambda good: b"",
    "cut-short": lambda good: good[: len(good) // 2],
    "garbage": lambda good: random.Random(1).randbytes(999),
    "not-an-object": lambda good: b"[1]",
    "nested": lambda good: b'{"version":' + b"[" * 200_000 + b"]" * 200_000 + b"}",
    "over-5-MB": lambda good: good.ljust(files.LARGEST_FILE + 1),
    "newer": lambda good: b'{"version":4,"all":"different"}',
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", NAMES)
def test_a_damaged_file(start, folder, name, damage):
    (folder / name).write_bytes(DAMAGE[damage]((folder / name).read_bytes()))
    assert_survived(start, folder, name, NEWER if damage == "newer" else DAMAGED[name])


@pytest.mark.parametrize(
    ("name", "keys", "value", "notices"),
    [
        (GAME, ("piles", 0), "AS AS", DAMAGED),
        (SETTINGS, ("rules", "deck"), 36, MENDED),
        (SCORES, ("scores", 0, "wins"), 1000, MENDED),
    ],
)
def test_an_impossible_position(start, folder, name, keys, value, notices):
    edit(folder / name, *keys, to=value)
    assert_survived(start, folder, name, notices[name])


def test_a_last_game_that_is_on_the_shelf_too_is_retraced_only_when_it_is_wanted(start, folder):
    (driver := start()).click("play")
    play_a_flip(driver)
    start()  # which quits the one before in good order
    edit(folder / GAME, "piles", 0, to="AS AS")
    edit(folder / "shelf.json", "unfinished", 0, "piles", 0, to="AS AS")
    driver = start()
    assert not news(driver)
    driver.click("play")
    assert news(driver) == [_(DAMAGED[GAME])]
    kill(driver)
    assert b"AS AS" in (folder / "shelf.kept-1.json").read_bytes()


def person(n):
    return {"who": {"animal": "fox", "name": str(n)}, "games": 1, "wins": 1, "biggest_war": 0}


ABSURD = {
    GAME: {
        "version": [0, -1, "one", 1.5],
        "id": ["", "x" * 65, "\ud800"],
        "clock": [-1, 1e308, float("nan"), float("inf"), 10**400],
        "since_step": [-1e308, -60, 1e308, float("nan")],
        "cast": [[]],
        "history.steps": [-1, 0, 1_999_999, 10**30],
        "history.limit": [-1, 1, 10**30],
        "history.choices": [[], [[]], [[-1, 10**30]], [[8, 9]] * 100_000],
        "setup.deal": [-1, 1, 10**30],
        "setup.players": [[], ["hard"] * 5],
        "setup.piles": [[], [[8], [8]], [[-1], [10**30]]],
        "setup.rules.minutes": [0, 10**30],
    },
    SETTINGS: {
        "players": [["human"], ["human"] * 5],
        "rules.flips": [0, 10**30],
        "cast": [[], [{"animal": "fox", "name": "x" * 33}] * 4, [{"animal": "fox", "name": "\ud800"}] * 4],
        "window": [[1], [1.5, 2]],
    },
    SCORES: {
        "scores": [
            [person(1) | {"games": -1, "wins": -1}],
            [person(1) | {"games": 10**4000}],
            [person(1) | {"biggest_war": -1}],
            [person(1), person(1)],
            [person(n) for n in range(5000)],
        ],
        "last_game": ["x" * 65],
    },
}


@pytest.mark.parametrize(("name", "field"), [(name, field) for name in ABSURD for field in ABSURD[name]])
def test_an_absurd_value_is_refused(folder, name, field):
    good = (folder / name).read_bytes()
    for value in ABSURD[name][field]:
        (folder / name).write_bytes(good)
        edit(folder / name, *field.split("."), to=value)
        notices = DAMAGED if name == GAME else MENDED
        assert list(Store(folder).notices) == [notices[name]], str(value)[:50]


@pytest.mark.parametrize("side", [0, -5, 10**30])
def test_an_absurd_window_is_brought_within_the_desktop(start, folder, side):
    edit(folder / SETTINGS, "window", to=[side, side])
    app = App(folder)
    size = app.window.size
    app.close()
    assert all(400 <= side <= 1024 for side in size) and not app.context.store.notices


def test_a_pick_up_order_from_the_command_line_does_no_harm_in_the_settings(start, folder):
    (folder / GAME).unlink()
    edit(folder / SETTINGS, "players", to=["human", "high-first"])
    driver = start()
    for control in "games", "ratscrew", "done", "play":
        driver.click(control)
    assert game_of(driver).setup.players == ("human", "normal")


def look_everywhere(driver):
    driver.click("grown-ups")
    for door in sorted({"players", "settings", "rules", "length", "put-back"} & driver.scene.controls.keys()):
        driver.click(door)
        driver.click("back")
    driver.click("back")
    clicks(driver, "help back games back family back")
    if "dress-0" in driver.scene.controls:
        clicks(driver, "dress-0 scores looks name done back")
    driver.click("play")
    assert isinstance(driver.scene, Table)
    if game_of(driver).rules.game == "pick":
        pick_to(driver, "show")
    else:
        play_a_flip(driver)
    driver.click("pause")


@pytest.mark.parametrize("odd", ["\0\n\t\x7f", "\u202e\u200d\u0301\ufeff", "漢😀\U0010ffff", " " * 12])
def test_odd_letters_in_a_stored_name_do_no_harm(start, folder, odd):
    edit(folder / GAME, "cast", 0, "name", to=odd)
    edit(folder / SETTINGS, "cast", 0, "name", to=odd)
    edit(folder / SCORES, "scores", 0, "who", "name", to=odd)
    driver = start()
    assert not news(driver)
    look_everywhere(driver)


def test_three_bad_files_twice_over_are_all_kept(start, folder):
    for damage in b"first", b"second":
        for name in NAMES:
            (folder / name).write_bytes(damage)
        driver = start()
        assert set(news(driver)) == (
            {*DAMAGED.values()} if damage == b"first" else {DAMAGED[GAME], FROM_THE_COPY}
        )
        kill(driver)
    kept = {name: data for name, data in contents(folder).items() if "kept" in name}
    assert sorted(kept.values()) == [b"first"] * 3 + [b"second"] * 3


def test_a_folder_in_a_files_place_is_put_aside_too(start, folder):
    (folder / GAME).unlink()
    (folder / GAME / "inside").mkdir(parents=True)
    driver = start()
    driver.click("play")
    kill(driver)
    assert news(driver) == [_(DAMAGED[GAME])]
    assert (folder / "game.kept-1.json/inside").is_dir() and Store(folder).saved


def test_a_bad_file_that_is_gone_by_then_holds_nothing_up(start, folder):
    (folder / GAME).write_text("{")
    driver = start()
    (folder / GAME).unlink()
    driver.click("play")
    kill(driver)
    assert Store(folder).saved


def test_a_bad_file_that_cannot_be_moved_is_not_written_over(start, folder, monkeypatch):
    def refuse(path):
        raise PermissionError

    monkeypatch.setattr(files, "set_aside", refuse)
    (folder / GAME).write_text("{")
    driver = start()
    driver.click("mute")
    driver.click("play")
    kill(driver)
    assert (folder / GAME).read_text() == "{" and Store(folder).settings.sound


def places(value):
    """Every container in a JSON value, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


LIKE = {
    bool: [True, False],
    int: [-1, 0, 1, 2, 3, 20, 52, 63, 1440, 10**6, 2**63, 10**30],
    float: [-4.5, -1e9, 0, 1e-320, 59.9, 170_000, 1e308],
    str: ["", "\0", "human", "easy", "hard", "seat-order", "ratscrew", "war", "none", "sum", "each", "fox"],
    list: [[], [0], [[8, 9], [12]]],
    dict: [{}],
    type(None): [0, 1, 30, 10**6, [[8, 9], [12]]],
}


def mutate(data, dice):
    if dice.random() < 0.15:
        at = dice.randrange(len(data))
        return data[:at] + dice.randbytes(dice.randrange(2)) + data[at + 1 :]
    whole = json.loads(data)
    # A history has far more places than all else, and any change to it is caught alike.
    holder, key = dice.choice([p for p in places(whole) if isinstance(p[0], dict) or dice.random() < 0.3])
    if dice.random() < 0.15:
        del holder[key]
    else:
        holder[key] = dice.choice(LIKE[type(holder[key])])
    return json.dumps(whole).encode()


@pytest.mark.parametrize("file", sorted(path.stem for path in SAMPLES.iterdir()))
def test_seeded_mutations_of_a_good_file(start, folder, file):
    sample, version = file.split("-")
    name = f"{sample}.json" if sample in ("settings", "scores", "shelf") else GAME
    stock(folder, sample if name == GAME else "war", int(version))
    edit(folder / SETTINGS, "fullscreen", to=False)
    edit(folder / SETTINGS, "window", to=[400, 400])
    good = contents(folder)
    for seed in range(int(os.environ.get("WAR_MUTATIONS", 3))):
        mutant = mutate(good[name], random.Random(f"{sample} {seed}"))
        for each in contents(folder):
            (folder / each).unlink()
        for each, data in (good | {name: mutant}).items():
            (folder / each).write_bytes(data)
        driver = start()
        lines = news(driver)
        if not lines:
            look_everywhere(driver)
        kill(driver)
        assert len(lines) <= 1 and not Store(folder).notices, seed
        assert not lines or mutant in contents(folder).values(), seed

"""Files that a person has edited: they read as meant, and a mistake costs only itself."""

from dataclasses import dataclass, replace
from typing import Literal

import pytest

from tests.support.storage import NAMES, contents, edit, numbers, stock
from war.storage.disk import lenient
from war.storage.family.settings import Settings
from war.storage.folder import MENDED
from war.storage.store import Store
from war.words import LANGUAGES

GAME, SETTINGS, SCORES = NAMES


@pytest.fixture
def good(folder):
    """What the sample files hold before they are edited."""
    stock(folder)
    return Store(folder)


def at_the_table(settings, **changes):
    """An older file's choices go to the other players too, edits and all."""
    return replace(settings, away=(), **changes)


def mended(folder, name):
    """Open the folder. It must say so once, keep the original, and open the same the next time."""
    original = (folder / name).read_bytes()
    store = Store(folder)
    store.writer.close()
    assert list(store.notices) == [MENDED[name]]
    assert contents(folder)[name.replace(".json", ".kept-1.json")] == original
    again = Store(folder)
    assert not again.notices
    assert (again.settings, again.roster, again.saved) == (store.settings, store.roster, store.saved)
    return store


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_does_not_matter(folder, good, encoding):
    for name in NAMES:
        (folder / name).write_text((folder / name).read_text(encoding="utf-8"), encoding=encoding)
    store = Store(folder)
    assert not store.notices
    assert (store.settings, store.roster, store.saved) == (good.settings, good.roster, good.saved)


@pytest.mark.parametrize(
    ("field", "typed", "meant"),
    [
        ("pace", "Slow", "slow"),
        ("pace", " NORMAL ", "normal"),
        ("sound", "On", True),
        ("host", "no", False),
        ("host", 0, False),
        ("language", "FR", "fr"),
        ("language", "de_AT.UTF-8", "de"),
        ("language", "русский", "ru"),
        ("language", "Auto", "system"),
        ("players", ["Human", "HARD"], ("human", "hard")),
        ("window", ["800", 500.0], (800, 500)),
        *(("language", code, code) for code in LANGUAGES),
    ],
)
def test_a_setting_reads_as_it_was_typed(folder, good, field, typed, meant):
    edit(folder / SETTINGS, field, to=typed)
    store = Store(folder)
    assert at_the_table(store.settings) == at_the_table(good.settings, **{field: meant})
    assert not store.notices


@pytest.mark.parametrize(
    ("field", "typed", "meant"),
    [
        ("short", "Last card", "last-card"),
        ("face_down", "2", 2),
        ("flips", "30", 30),
        ("flips", "None", None),
    ],
)
def test_a_rule_reads_as_it_was_typed(folder, good, field, typed, meant):
    edit(folder / SETTINGS, "rules", field, to=typed)
    store = Store(folder)
    assert store.settings.rules == replace(good.settings.rules, **{field: meant})
    assert not store.notices


def test_settings_written_from_nothing(folder):
    folder.mkdir()
    (folder / SETTINGS).write_text('{"Pace": "Fast", "reduced motion": true}')
    settings = Store(folder).settings
    assert settings == Settings(cast=settings.cast, pace="fast", reduced_motion=True)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("language", "it"),
        ("pace", "quick"),
        ("pace", None),
        ("sound", "loud"),
        ("window", [900]),
        ("players", ["human"]),
        ("rules", "classic"),
    ],
)
def test_one_bad_setting_costs_that_setting(folder, good, field, value):
    edit(folder / SETTINGS, field, to=value)
    assert at_the_table(mended(folder, SETTINGS).settings) == at_the_table(
        good.settings, **{field: getattr(Settings(), field)}
    )


@pytest.mark.parametrize(("field", "value"), [("face_down", 7), ("minutes", 0), ("deck", 36), ("won", [])])
def test_one_bad_rule_costs_that_rule(folder, good, field, value):
    edit(folder / SETTINGS, "rules", field, to=value)
    rules = replace(good.settings.rules, **{field: getattr(Settings().rules, field)})
    assert at_the_table(mended(folder, SETTINGS).settings) == at_the_table(good.settings, rules=rules)


@pytest.mark.parametrize(
    ("keys", "value", "who"),
    [
        ((1, "animal"), "dragon", ("bear", "Жора")),
        ((1, "name"), "Wilhelmina-Jo " * 3, ("owl", "Wilhelmina-Jo Wilhelmina-Jo Wilh")),
        ((1,), None, ("bear", "")),
    ],
)
def test_one_bad_seat_moves_no_other(folder, good, keys, value, who):
    edit(folder / SETTINGS, "cast", *keys, to=value)
    first, _, *others = good.settings.cast
    cast = mended(folder, SETTINGS).settings.cast
    assert cast == (first, cast[1], *others)
    assert (cast[1].animal, cast[1].name) == who


def test_a_short_cast_is_filled_up(folder, good):
    edit(folder / SETTINGS, "cast", to=[{"animal": "bear", "name": "Sam"}])
    settings = mended(folder, SETTINGS).settings
    assert (settings.cast[0].animal, settings.cast[0].name) == ("bear", "Sam")
    assert len(settings.seat_animals) == 4


def test_a_letter_in_another_encoding_costs_only_its_name(folder):
    folder.mkdir()
    (folder / SETTINGS).write_text('{"cast": [{"name": "Zoë"}], "pace": "fast"}', encoding="cp1252")
    settings = mended(folder, SETTINGS).settings
    assert (settings.pace, settings.cast[0].name) == ("fast", "")


@pytest.mark.parametrize(("keys", "value"), [(("wins",), 1000), (("games",), "many"), ((), None)])
def test_one_bad_row_costs_that_row(folder, good, keys, value):
    edit(folder / SCORES, "scores", 1, *keys, to=value)
    first, _, third = numbers(good)
    assert numbers(mended(folder, SCORES)) == [first, third]


@pytest.mark.parametrize(
    ("keys", "value", "cost"),
    [
        (("wins",), 1000, {"wins": 0}),
        (("standings", 0), "?", {"standings": ()}),
        (("wearing",), ["tophat"], {"wearing": ()}),
        (("presents",), ["bell", "bell", "jetpack"], {}),
    ],
)
def test_a_mistake_in_a_player_costs_only_itself(folder, keys, value, cost):
    stock(folder, version=2)
    edit(folder / SCORES, "players", 1, "standings", to=[{"rival": "computer"}])
    first, second, *others = Store(folder).roster.players
    edit(folder / SCORES, "players", 1, *keys, to=value)
    assert mended(folder, SCORES).roster.players == (first, replace(second, **cost), *others)


def test_one_bad_player_costs_that_player(folder):
    stock(folder, version=2)
    players = list(Store(folder).roster.players)
    edit(folder / SCORES, "players", 2, "who", to=None)
    del players[2]
    assert list(mended(folder, SCORES).roster.players) == players


def test_a_file_of_format_2_is_known_without_its_number(folder):
    stock(folder, version=2)
    good = Store(folder)
    for name in NAMES:
        edit(folder / name, "version", to=1)
    store = Store(folder)
    assert (store.settings, store.roster, store.saved) == (good.settings, good.roster, good.saved)


def test_a_long_name_keeps_its_scores(folder, good):
    edit(folder / SCORES, "scores", 0, "who", "name", to="Wilhelmina-Jo " * 3)
    assert numbers(mended(folder, SCORES)) == [
        ("Wilhelmina-Jo Wilhelmina-Jo Wilh", 12, 7, 14),
        *numbers(good)[1:],
    ]


def test_a_long_name_keeps_its_game(folder, good):
    edit(folder / GAME, "cast", 0, "name", to="Wilhelmina-Jo " * 3)
    assert mended(folder, GAME).saved.history == good.saved.history


def test_two_rows_for_one_person_are_added_up(folder, good):
    edit(folder / SCORES, "scores", 1, "who", "name", to="zoë")
    assert numbers(mended(folder, SCORES))[0] == ("Zoë", 21, 11, 14)


def test_a_new_field_needs_nothing_but_its_declaration():
    @dataclass(frozen=True)
    class Hat:
        colour: Literal["red", "sky-blue"] = "red"
        feathers: int = 0

    @dataclass(frozen=True)
    class Outfit:
        hat: Hat | None = None
        spares: tuple[Hat, ...] = ()

    reading = lenient.read({"hat": {"colour": "Sky blue", "feathers": "?"}, "spares": [3, {}]}, Outfit)
    assert reading == lenient.Reading(Outfit(Hat("sky-blue"), (Hat(),)), whole=False)

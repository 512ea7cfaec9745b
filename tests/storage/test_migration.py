"""A folder of format 1 opens whole, whichever of its files had been rewritten when War was stopped."""

import json
from itertools import combinations

import pytest

from tests.support.storage import NAMES, contents, edit, numbers, stock
from war.storage.family.character import ANIMALS, COMPUTER
from war.storage.family.chosen_players import next_setup
from war.storage.family.settings import LosingRun
from war.storage.store import Store

GAME, SETTINGS, SCORES = NAMES


def row(name, animal="owl", games=1, wins=1):
    return {"who": {"animal": animal, "name": name}, "games": games, "wins": wins, "biggest_war": 4}


def seat(folder, file, *people):
    edit(folder / file, "cast", to=[{"animal": animal, "name": name} for animal, name in people])


def opened(folder):
    store = Store(folder)
    store.fill_seats()
    store.writer.close()
    assert not store.notices
    return store


def as_sampled(folder):
    pass


def full_board(folder):
    edit(folder / SCORES, "scores", to=[row(str(n), ANIMALS[n % 8], n + 1) for n in range(200)])


def namesakes(folder):
    seat(folder, SETTINGS, ("fox", "Zoë"), ("bear", " ZOË"), ("owl", "zoë"), ("cat", ""))


def with_later_fields(folder):
    edit(folder / SETTINGS, "head_start", to={"seat": 1})
    edit(folder / SETTINGS, "losses_running", to=[0, 2, 0])
    edit(folder / GAME, "uncounted", to=[{"id": "late", "scores": [row("ZOË"), row("Gran", wins=0)]}])


def no_scores_yet(folder):
    (folder / SCORES).unlink()


@pytest.mark.parametrize("change", [as_sampled, full_board, namesakes, with_later_fields, no_scores_yet])
def test_any_files_may_have_been_rewritten(folder, change):
    stock(folder)
    change(folder)
    old = contents(folder)
    expected = opened(folder)
    new = contents(folder)
    assert {json.loads(data)["version"] for data in new.values()} == {3}
    names = (*NAMES, "shelf.json")
    for count in range(len(names) + 1):
        for rewritten in combinations(names, count):
            for name in contents(folder):
                (folder / name).unlink()
            for name in names:
                if data := (new if name in rewritten else old).get(name):
                    (folder / name).write_bytes(data)
            for _ in range(2):
                store = opened(folder)
                assert (store.settings, store.roster) == (expected.settings, expected.roster), rewritten
                assert (store.saved, store.shelf) == (expected.saved, expected.shelf), rewritten


def test_each_of_200_rows_becomes_a_player_beside_those_at_the_table(folder):
    stock(folder)
    full_board(folder)
    store = opened(folder)
    assert numbers(store) == [(str(n), n + 1, 1, 4) for n in range(200)]
    assert [each.who.name for each in store.roster.players[200:]] == ["Zoë", "Жора", "{0} %s"]


def test_an_unnamed_fox_and_one_named_fox_stay_two_players(folder):
    stock(folder)
    edit(folder / SCORES, "scores", to=[row("", "fox", 3), row("Fox", "fox", 5)])
    seat(folder, SETTINGS, ("bear", "fox"), ("fox", ""), ("owl", ""), ("cat", ""))
    store = opened(folder)
    assert [store.roster[who.id].games for who in store.settings.cast[:2]] == [5, 3]


def test_the_first_of_two_namesakes_at_the_table_has_the_scores(folder):
    stock(folder)
    namesakes(folder)
    store = opened(folder)
    assert [store.roster[who.id].games for who in store.settings.cast if who] == [12, 0]


def test_the_head_start_the_losses_and_an_uncounted_game_find_their_players(folder):
    stock(folder)
    with_later_fields(folder)
    store = opened(folder)
    assert next_setup(store.settings).head_start == 1
    assert store.settings.losses_running == (LosingRun(store.roster.players[1].who.id, 2),)
    assert {("Zoë", 13, 8, 14), ("Gran", 1, 0, 4)} < set(numbers(store))
    assert store.saved.cast[1].id == COMPUTER


def test_with_no_settings_the_fox_that_has_played_has_the_first_seat(folder):
    stock(folder)
    (folder / SETTINGS).unlink()
    edit(folder / SCORES, "scores", to=[row("", "bear", 5), row("", "fox", 3)])
    store = opened(folder)
    assert store.roster[store.settings.cast[0].id].games == 3

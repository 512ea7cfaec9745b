"""What the menus ask about rules."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import war.cli
import war.engine
from war.engine.games import GAMES
from war.engine.lengths import LENGTHS, TO_THE_END, Length, flips_allowed, with_length
from war.engine.options import (
    PRESETS,
    as_they_count,
    conflict,
    easy_needs_head_start,
    length_suits,
    levels_differ,
    options_for,
    title_of,
    usual_seconds,
    without_unsuitable_limit,
)
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.starting import new_game

RATSCREW = Rules(game="ratscrew")
QUICK = PRESETS["quick"].rules


def test_no_shared_module_asks_which_game_it_is():
    for package in (war.engine, war.cli):
        for path in Path(package.__file__).parent.rglob("*.py"):
            assert not re.search(r'game [!=]= "|isinstance\(game', path.read_text(encoding="utf-8")), path


@pytest.mark.parametrize("key", GAMES)
def test_a_games_presets_are_playable_and_begin_with_its_defaults(key):
    rules = [preset.rules for preset in GAMES[key].presets.values()]
    assert rules[0] == Rules(game=key)
    assert all(each.game == key and conflict(each) is None for each in rules)


def test_an_option_for_three_seats_does_not_count_with_two():
    rules = Rules(war_joins="tied", until="first-out", flips=50)
    assert as_they_count(rules, 2) == Rules(flips=50)
    assert as_they_count(rules, 3) == rules
    assert [title_of(rules, seats) for seats in (2, 3)] == ["Classic", "House rules"]
    for_two, for_three = ({option.field for option in options_for(RATSCREW, seats)} for seats in (2, 3))
    assert "slaps" in for_two and for_three - for_two == {"until"}


def test_titles():
    assert title_of(Rules(until="first-out"), 4) == "Classic"
    assert title_of(replace(RATSCREW, slaps="all"), 2) == "Egyptian War"


def test_the_highest_card_is_moot_in_a_number_deck():
    for deck, moot in ((52, []), (20, ["highest"])):
        rules = Rules(deck=deck)
        assert [option.field for option in options_for(rules, 2) if option.is_moot(rules)] == moot


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("key", PRESETS)
def test_a_limit_suits_just_when_it_can_stop_the_game(key, seats):
    for flips in (4, 5, 9, 10, 25, 26, 50):
        rules = replace(PRESETS[key].rules, flips=flips)
        games = (new_game(Setup(rules, ("normal",) * seats, deal)) for deal in range(20))
        bites = any(game.finish().reason == "limit" for game in games)
        assert length_suits(Length(flips), rules, seats) == bites


def test_a_limit_does_not_leak_into_a_short_game():
    assert [length for length in LENGTHS if length_suits(length, QUICK, 2)] == [TO_THE_END]
    assert without_unsuitable_limit(replace(QUICK, minutes=3), 2) == QUICK
    assert without_unsuitable_limit(Rules(minutes=3), 2) == Rules(minutes=3)


@pytest.mark.parametrize(
    ("rules", "seats", "seconds"),
    [
        (Rules(), 2, 760),
        (Rules(flips=50), 2, 100),
        (Rules(minutes=3), 4, 180),
        (Rules(minutes=60), 2, 760),
        (replace(QUICK, minutes=3), 2, 52),
        (QUICK, 4, 26),
        (Rules(face_down=2), 2, None),
    ],
)
def test_the_usual_time_follows_the_length(rules, seats, seconds):
    assert usual_seconds(rules, seats) == seconds


@pytest.mark.parametrize(
    ("rules", "differ"),
    [
        (Rules(), True),
        (Rules(flips=50), True),
        (Rules(flips=26), False),
        (Rules(minutes=1), False),
        (QUICK, False),
        (RATSCREW, True),
        (replace(RATSCREW, slaps="none"), False),
    ],
)
def test_where_the_levels_differ(rules, differ):
    assert levels_differ(rules, 2) == differ


@pytest.mark.parametrize("length", LENGTHS, ids=str)
@pytest.mark.parametrize("key", ["classic", "quick", "first", "drunkard"])
@pytest.mark.usefixtures("quick_luck")
@pytest.mark.long
def test_a_person_usually_beats_easy_as_the_screen_sets_it_up(key, length):
    rules = with_length(PRESETS[key].rules, length)
    head_start = 0 if easy_needs_head_start(rules, 2) else None
    rules = with_length(rules, Length(flips_allowed(rules)))
    games = [new_game(Setup(rules, ("human", "easy"), deal, head_start=head_start)) for deal in range(300)]
    good = [game for game in games if 0 in game.finish().winners]
    assert 0.65 <= len(good) / len(games) <= 0.9

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.engine import seeded, setups
from war.engine.cards import ACE, JOKERS, KING, BadSetupError, rank_of, read_piles
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.starting import new_game

TWO = ("normal", "normal")
HIGHEST = {"ace": ACE, "king": KING, "two": 2, 40: 10, 20: 5}


def chi_squared(seen, expected):
    return sum((seen[key] - count) ** 2 / count for key, count in expected.items())


@seeded(300)
@given(setups().filter(lambda setup: setup.rules.compare != "fraction"), st.integers(0, 3), st.integers(0, 5))
def test_the_seat_is_dealt_exactly_three_of_the_highest_rank_in_equal_piles(setup, seat, swaps):
    seats = len(setup.players)
    seat %= seats
    setup = replace(setup, piles=None, head_start=seat)
    game, rules = new_game(setup), setup.rules
    highest = HIGHEST[rules.deck if rules.number_deck else rules.highest]
    highest = min(highest, 9) if rules.compare == "digits" else highest
    top_cards = tuple(card for card in game.piles[seat] if rank_of(card) == highest)
    assert len(top_cards) == 3
    assert game.head_start_cards == top_cards
    assert {len(pile) for pile in game.piles} == {len(rules.cards(seats)) // seats}
    if rules.jokers == "each":
        assert all(len(set(pile).intersection(JOKERS)) == 1 for pile in game.piles)

    swapped = new_game(replace(setup, swaps=swaps))
    assert swapped.piles[swapped.setup.head_start_holder] == game.piles[seat]
    assert swapped.head_start_cards == top_cards


def test_every_such_deal_is_equally_likely():
    # Three seats hold six cards each, and two are left over. Each bound is p < 0.002.
    games, places, suits, fourths = 4000, Counter(), Counter(), Counter()
    for deal in range(games):
        piles = new_game(Setup(Rules(deck=20), ("normal",) * 3, deal, head_start=1)).piles
        fives = [[card for card in pile if rank_of(card) == 5] for pile in piles]
        places[tuple(piles[1].index(card) for card in fives[1])] += 1
        suits[tuple(fives[1])] += 1
        fourths[len(fives[0]), len(fives[2])] += 1
    assert chi_squared(places, dict.fromkeys(combinations(range(6), 3), games / 20)) < 42
    assert len(suits) == 24
    assert chi_squared(suits, dict.fromkeys(suits, games / 24)) < 48
    assert chi_squared(fourths, {(1, 0): games * 6 / 14, (0, 1): games * 6 / 14, (0, 0): games * 2 / 14}) < 13


def test_a_game_with_no_head_start_shows_none():
    game = new_game(Setup(Rules(), TWO))
    assert (game.setup.head_start_holder, game.head_start_cards) == (None, ())


def test_a_deal_number_with_a_head_start_is_pinned():
    game = new_game(Setup(Rules(), TWO, 1, head_start=1))
    assert (game.finish().winners, game.flips) == ((0,), 1020)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"head_start": 2}, "one of the 2 seats"),
        ({"head_start": -1}, "one of the 2 seats"),
        ({"piles": read_piles(["A", "K"])}, "given piles"),
        ({"rules": Rules(game="ratscrew")}, "no head start"),
    ],
)
def test_a_head_start_that_cannot_be_dealt(changes, words):
    with pytest.raises(BadSetupError, match=words):
        new_game(replace(Setup(Rules(), TWO, head_start=0), **changes))

"""Pick War's rules."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.engine import cards_of, game_of, position, seeded, written
from war.engine.cards import read_pile
from war.engine.game import History, ImpossibleHistoryError, Outcome
from war.engine.games import GAMES
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.starting import new_game

DECKS = [Rules("pick", deck=deck) for deck in (52, 36, 32, 40, 20)] + [Rules("pick", highest="two")]
PLAYER = st.sampled_from(GAMES["pick"].players)
SETUPS = st.builds(Setup, st.sampled_from(DECKS), st.tuples(PLAYER, PLAYER), st.integers(0, 10**6))


def played(*piles, cards="", **rules):
    game = game_of(*piles, game="pick", players=("leftmost",) * 2, **rules)
    for card in read_pile(cards):
        game.play(card)
    return game


def test_the_higher_card_takes_the_pot_and_leads_and_each_hand_draws():
    game = played("2S 9S KS 4S 5S", "3H 10H AH 6H 7H", cards="9S 10H")
    assert written(game.piles) == ["2S KS 4S 5S", "3H AH 6H 7H"]
    assert written(map(game.hand, game.seats)) == ["2S KS 4S", "3H AH 6H"]
    assert (game.counts(), game.turn, game.flips, game.battles) == ((4, 6), 1, 1, 1)


def test_an_unanswered_lead_is_no_flip_and_is_still_counted():
    game = played("2S 9S", "3H 10H", cards="9S")
    assert (game.counts(), game.turn, game.flips, game.at_stake) == ((2, 2), 1, 0, [])


def test_in_a_war_the_hands_draw_before_a_card_goes_face_down_and_the_same_seat_leads():
    game = played("2S 9S KS 4S 5S 6S 7S", "3H 9H AH 6H 7H 8H JH", cards="2S 3H 9H 9S")
    assert written([game.at_stake]) == ["9S 9H 6S 8H"]
    assert written(game.piles) == ["KS 4S 5S 7S", "AH 6H 7H JH"]
    assert (game.turn, game.wars, game.battles) == (1, 1, 1)
    for card in read_pile("6H KS"):
        game.play(card)
    assert (game.counts(), game.turn, game.at_stake) == ((9, 5), 0, [])


@pytest.mark.parametrize(
    ("piles", "rules", "outcome", "counts", "battles", "wars"),
    [
        (("5", "4"), {}, Outcome("piles-empty", (0,)), (2, 0), 1, 0),
        (("A", "2"), {"highest": "king"}, Outcome("piles-empty", (1,)), (0, 2), 1, 0),
        (("5 2", "4 3"), {}, Outcome("piles-empty", (0, 1)), (2, 2), 2, 0),
        (("5", "5"), {}, Outcome("stand-off", (0, 1)), (1, 1), 1, 1),
        (("9 5 7", "2 5 7"), {}, Outcome("stand-off", (0,)), (4, 2), 2, 2),
        (("5 6 7 8 A", "5 6 7 8 2"), {}, Outcome("stand-off", (0, 1)), (5, 5), 1, 4),
        (("5 9 2 3", "5 8 4 6"), {}, Outcome("piles-empty", (0, 1)), (4, 4), 3, 1),
    ],
)
def test_how_it_ends(piles, rules, outcome, counts, battles, wars):
    game = played(*piles, **rules)
    assert (game.finish(), game.counts(), game.battles, game.wars) == (outcome, counts, battles, wars)


def test_the_deal_is_wars_and_its_number_says_who_leads():
    for deal, leader in (1, 0), (2, 1), (7, 0):
        setup = Setup(Rules("pick"), ("human", "easy"), deal, head_start=1)
        assert new_game(setup).turn == leader
        assert new_game(setup).piles == new_game(replace(setup, rules=Rules())).piles
    assert new_game(replace(played("5", "4").setup, deal=2)).turn == 0


@seeded(40)
@given(SETUPS, st.integers(0, 52))
def test_no_card_is_lost_and_a_game_comes_back_exactly_whoever_chooses_by_then(setup, steps):
    game = new_game(setup)
    dealt = cards_of(game)
    while not game.outcome and game.steps < steps:
        game.step()
        assert cards_of(game) == dealt
    again = new_game(replace(setup, players=("leftmost", "leftmost")))
    list(again.retrace(game.history()))
    assert (position(again), again.lead, again.turn) == (position(game), game.lead, game.turn)


@pytest.mark.parametrize(
    ("steps", "limit", "choices"),
    [
        (1, None, ["3H"]),
        (1, None, ["5S"]),
        (1, None, []),
        (1, None, ["2S 3S"]),
        (0, None, ["2S"]),
        (0, 9, []),
    ],
)
def test_an_impossible_history_is_refused(steps, limit, choices):
    history = History(steps, limit, tuple(tuple(read_pile(choice)) for choice in choices))
    with pytest.raises(ImpossibleHistoryError):
        list(played("2S 3S 4S 5S", "3H 4H 5H 6H").retrace(history))

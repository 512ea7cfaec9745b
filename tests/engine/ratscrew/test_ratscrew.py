import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.engine import cards_of, game_of, position, seeded, setups, written
from war.engine.cards import read_pile
from war.engine.game import Outcome
from war.engine.ratscrew.slaps import find_pattern
from war.engine.rules import Rules
from war.engine.setup import LEVELS, Setup
from war.engine.starting import new_game


def after(moves, *piles, **rules):
    """Each `.` of `moves` is a turn, and each digit a slap by that seat, from 0."""
    game = game_of(*piles, game="ratscrew", **rules)
    for move in moves:
        if move == ".":
            game.advance()
        else:
            assert game.can_slap(int(move))
            game.slap(int(move))
    return game


@pytest.mark.parametrize(
    ("centre", "pattern", "allowed_by"),
    [
        ("9S 4S 4H", "double", ("doubles", "standard", "all")),
        ("9S 4S 8S 4H", "sandwich", ("standard", "all")),
        ("9S 4S 7S 9H", "top-bottom", ("all",)),
        ("2S KS QH", "marriage", ("all",)),
        ("QS KH", "marriage", ("all",)),
        ("2S 3S 7H", "ten", ("all",)),
        ("9S AH", "ten", ("all",)),
        ("KS 5S 6H 7S 8H", "run", ("all",)),
        ("QS JH 10S 9H", "run", ("all",)),
        ("AS 2H 3S 4H", "run", ("all",)),
        ("JS QH KS AH", "run", ("all",)),
        ("4S", None, ()),
        ("4S 4H 9S", None, ()),
        ("2S 4S 8S 9S 4H", None, ()),
        ("KS 2S QH", None, ()),
        ("6S 7H 8S", None, ()),
        ("5S 7H 6S 8H", None, ()),
        ("KS AH 2S 3H", None, ()),
    ],
)
def test_patterns(centre, pattern, allowed_by):
    for slaps in ("none", "doubles", "standard", "all"):
        assert find_pattern(read_pile(centre), slaps) == (pattern if slaps in allowed_by else None)


@pytest.mark.parametrize(("card", "chances"), [("JS", 1), ("QS", 2), ("KS", 3), ("AS", 4)])
def test_a_failed_challenge_goes_to_the_challenger_who_leads(card, chances):
    game = after("." * chances, f"{card} 9S", "2H 3H 4H 5H 6H")
    assert (game.turn, game.chances, game.owed) == (1, 1, False)
    game.advance()
    assert (game.turn, game.owed) == (0, True)
    game.advance()
    assert written(game.piles)[0].split() == ["9S", card, *["2H", "3H", "4H", "5H"][:chances]]
    assert (game.turn, game.flips, game.battles) == (0, chances + 1, 1)


def test_an_answered_challenge_passes_on():
    game = after("...", "KS 9S", "2H QH 3H", "4D 5D")
    assert (game.turn, game.chances) == (2, 2)


def test_running_out_fails_a_challenge_though_a_third_seat_has_cards():
    assert written(after("...", "AS 9S", "2H", "4D 5D").piles) == ["9S AS 2H", "", "4D 5D"]


def test_a_seat_with_no_cards_is_skipped():
    assert after("....", "2S 3S 9S", "4H", "5D 6D").turn == 2


def test_with_nobody_left_to_follow_the_last_to_play_takes_the_centre():
    game = game_of("2S 3S", "4H", game="ratscrew", slaps="none")
    assert game.finish() == Outcome("all-cards", (0,))
    assert (written(game.piles), game.flips) == (["2S 4H 3S", ""], 3)


def test_a_last_card_can_win_the_game():
    assert game_of("JS", "4H", game="ratscrew", slaps="none").finish() == Outcome("all-cards", (0,))


def test_a_right_slap_takes_the_centre_in_the_middle_of_a_challenge():
    game = after("...1", "AS 9S", "2H 2D 3H")
    assert written(game.piles) == ["9S", "3H AS 2H 2D"]
    assert (game.turn, game.chances, game.last_move.pattern) == (1, 0, "double")


def test_the_last_card_of_a_failed_challenge_can_be_slapped():
    assert after("...1", "QS 9S", "2H 2D 3H").counts() == (1, 4)


def test_a_slap_just_after_the_right_one_is_no_move():
    assert not after("..0", "2S 9S", "2H 3H").can_slap(1)


def test_a_wrong_slap_pays_a_card_under_the_centre():
    game = after(".10.0", "2S 8S 9S", "7H 2H 3H")
    assert written(game.piles) == ["9S 8S 7H 2S 2H", "3H"]


@pytest.mark.parametrize("moves", [".1", ".1."])
def test_a_forfeit_never_makes_a_pattern(moves):
    assert after(moves, "2S 9S", "2H 4H 5H", slaps="all").pattern is None
    assert after(moves, "2S 9S", "4D 4H 5H", slaps="all").pattern is None


def test_a_forfeit_does_not_break_a_pattern():
    assert after(".0.", "2S 8S 9S", "2H 3H").pattern == "double"


def test_paying_its_last_card_passes_the_turn_or_fails_the_challenge():
    assert after(".1", "2S 9S", "3H", "4D").turn == 2
    game = after(".1", "KS 9S", "3H", "4D")
    assert (game.turn, game.owed) == (0, True)


def test_a_seat_with_no_cards_slaps_back_in():
    game = after("...0", "2S", "5H 6H", "5D 7D")
    assert (written(game.piles), game.turn) == (["2S 5H 5D", "6H", "7D"], 0)


def test_until_it_slaps_wrongly():
    game = after("..0.", "2S", "5H 6H", "5D 7D")
    assert game.pattern == "double"
    assert not game.can_slap(0)


def test_a_seat_that_wins_cards_again_may_slap_again():
    assert after(".0...", "JS", "5H 6H").can_slap(0)


def test_beggar_my_neighbour_has_no_slaps():
    assert not after("..", "2S 9S", "2H 3H", slaps="none").can_slap(0)


def test_beggar_my_neighbour_can_be_endless():
    piles = ("JS 2S 3S", "4H JH 5H")
    assert game_of(*piles, game="ratscrew", slaps="none").finish() == Outcome("endless", ())
    assert game_of(*piles, game="ratscrew", slaps="none", flips=40).finish().reason == "limit"


def test_a_limit_waits_for_the_centre_to_be_taken():
    game = game_of("QS 9S", "2H 3H 4H", game="ratscrew", slaps="none", flips=1)
    assert (game.finish(), game.flips) == (Outcome("limit", (0,)), 3)


def test_wrong_slaps_by_others_never_change_a_computers_slap():
    setup = Setup(Rules(game="ratscrew"), ("human", "hard"), 3)
    game, plans = new_game(setup), 0
    while game.outcome is None and game.flips < 200:
        game.advance()
        plan = game.next_slap([1])
        if game.can_slap(0) and game.pattern is None:
            game.slap(0)
            assert game.next_slap([1]) == plan
            plans += 1
    assert plans


@pytest.mark.parametrize("players", [("easy", "normal"), ("normal", "hard")])
@pytest.mark.long
def test_each_level_usually_beats_the_one_below(players):
    games = [new_game(Setup(Rules(game="ratscrew"), players, deal)) for deal in range(300)]
    winners = [game.finish().winners for game in games]
    assert 0.75 <= winners.count((1,)) / len(games) <= 0.9


@seeded(200)
@given(setups("ratscrew", LEVELS), st.lists(st.integers(0, 9), min_size=60, max_size=120))
def test_no_card_is_lost_under_any_plays_and_slaps(setup, moves):
    game = new_game(setup)
    dealt = cards_of(game)
    for move in moves:
        if game.outcome:
            break
        if move in game.seats and game.can_slap(move):
            game.slap(move)
        else:
            game.advance()
        assert cards_of(game) == dealt
        assert not any(game.piles[seat] for seat in game.barred)
    restored = new_game(setup)
    list(restored.retrace(game.history()))
    assert position(restored) == position(game)
    assert game.finish().reason != "endless" or setup.rules.slaps == "none"

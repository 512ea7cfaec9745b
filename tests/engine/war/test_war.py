"""Worked examples for each corner of War's rules. Pots go under in seat order unless a test says not."""

import pytest

from tests.support.engine import game_of, written
from war.engine import game as game_module
from war.engine.game import Outcome
from war.engine.war import game as war


def after_one_battle(*piles, **rules):
    game = game_of(*piles, **rules)
    while not game.battles:
        game.step()
    return game


@pytest.mark.parametrize(
    ("winner", "loser", "rules"),
    [
        ("AC", "KS", {}),
        ("3C", "2S", {}),
        ("2C", "AS", {"highest": "king"}),
        ("KC", "QS", {"highest": "king"}),
        ("2C", "AS", {"highest": "two"}),
        ("AC", "KS", {"highest": "two"}),
        ("4C", "3S", {"highest": "two"}),
        ("JK", "AS", {"jokers": "two"}),
        ("JK", "2S", {"jokers": "each", "highest": "two"}),
        ("AC", "6S", {"deck": 36}),
        ("2C", "AS", {"deck": 40}),
        ("2C", "AS", {"deck": 20}),
        ("2C", "AS", {"underdog": True}),
        ("KC", "2S", {"underdog": True}),
        ("AC", "3S", {"underdog": True}),
        ("6C", "AS", {"underdog": True, "deck": 36}),
        ("7C", "AS", {"underdog": True, "deck": 32}),
        ("AC", "5S", {"underdog": True, "deck": 20}),
        ("AC", "KS", {"underdog": True, "highest": "king"}),
        ("3C", "2S", {"underdog": True, "highest": "two"}),
        ("JK", "2S", {"underdog": True, "jokers": "two"}),
        ("6C 6D", "10S AS", {"deck": 40, "compare": "sum"}),
        ("AC 5D", "10S 7S", {"deck": 40, "compare": "difference"}),
        ("3C 4D", "10S AS", {"deck": 40, "compare": "product"}),
        ("5C", "9S 6S", {"deck": 40, "compare": "difference"}),
        ("7C", "2S 3S", {"deck": 40, "compare": "product"}),
    ],
)
def test_the_better_hand_wins_from_either_seat(winner, loser, rules):
    assert game_of(winner, loser, **rules).finish() == Outcome("all-cards", (0,))
    assert game_of(loser, winner, **rules).finish() == Outcome("all-cards", (1,))


@pytest.mark.parametrize(
    ("piles", "rules", "best", "upset"),
    [
        (("9S", "9C"), {}, (0, 1), False),
        (("JK", "JK"), {"jokers": "two"}, (0, 1), False),
        (("3S", "3C", "4D"), {}, (2,), False),
        (("2S 6S", "3C 4C"), {"deck": 40, "compare": "product"}, (0, 1), False),
        (("KS", "2C", "AD"), {"underdog": True}, (1,), True),
        (("AS", "2C", "AD"), {"underdog": True}, (1,), True),
        (("2S", "2C", "AD"), {"underdog": True}, (0, 1), True),
        (("JK", "2C", "AD"), {"underdog": True, "jokers": "two"}, (0,), False),
    ],
)
def test_who_is_best_in_a_flip(piles, rules, best, upset):
    game = game_of(*piles, **rules)
    game.step()
    assert (game.battle()[0].best, game.battle()[0].upset) == (best, upset)


@pytest.mark.parametrize(("face_down", "counts"), [(0, (8, 4)), (1, (3, 9)), (2, (10, 2)), (3, (1, 11))])
def test_a_war_lays_its_face_down_cards_and_then_flips(face_down, counts):
    game = after_one_battle("9S KS 2S QS 3S 7S", "9H 2H KH 3H QH 7H", face_down=face_down)
    assert (game.counts(), game.flips, game.wars) == (counts, 2, 1)


def test_a_double_war_is_one_battle_of_three_flips():
    game = after_one_battle("9S 2S 5S 3S KS 4S", "9H AH 5H AD QH 4H")
    assert (game.battles, game.flips, game.wars, game.counts()) == (1, 3, 2, (11, 1))
    story = [(written(flip.down), written(flip.up), flip.best) for flip in game.battle()]
    assert story == [
        (["", ""], ["9S", "9H"], (0, 1)),
        (["2S", "AH"], ["5S", "5H"], (0, 1)),
        (["3S", "AD"], ["KS", "QH"], (0,)),
    ]


LOSE, TIED, SUMS = {"short": "lose"}, {"war_joins": "tied"}, {"deck": 40, "compare": "sum"}
SHORT_OF_CARDS = {
    "it keeps back a card to turn up": (("9S 2S AS", "9H 2H 3H 4H 5H 6H"), {"face_down": 3}, (8, 1), 2),
    "it keeps back two for a sum": (("2S 3S 9S 8S", "AH 4H 2H 3H 5H 6H"), SUMS, (9, 1), 2),
    "its last card fights on and wins": (("9S", "9H AH 4H 5H"), {}, (4, 1), 2),
    "its last card fights on and loses": (("9S", "9H 2H KH"), {}, (0, 4), 2),
    "its last card ties again": (("9S", "9H 2H 9D 3H 4H 5H"), {}, (6, 1), 3),
    "its last sum fights on": (("4S 5S", "3H 6H 2H AH 7H 8H"), SUMS, (7, 1), 2),
    "an untied seat with no card is out": (("9S 2S 3S", "9H 2H 4H", "8D"), {}, (0, 7, 0), 2),
    "everyone joins": (("9S 2S 3S", "9H 2H 4H", "5D 2D KD"), {}, (0, 0, 9), 2),
    "only the tied join": (("9S 2S 3S", "9H 2H 4H", "5D 2D KD"), TIED, (0, 7, 2), 2),
    "one seat is left when the tied run out": (("9S", "9H", "5D 2D 3D"), TIED, (0, 0, 5), 1),
    "the others step in": (("9S", "9H", "5D AD 3D", "5C 2C 4C"), TIED, (0, 0, 0, 8), 2),
    "lose: no card at all": (("9S", "9H 2H 3H"), LOSE, (0, 4), 1),
    "lose: no card for the flip": (("9S AS", "9H 2H 3H"), LOSE, (0, 5), 1),
    "lose: just enough": (("9S 2S AS", "9H 2H 3H"), LOSE, (6, 0), 2),
    "lose: the shorter goes out first": (("9S AS", "9H 2H 3H"), LOSE | {"face_down": 3}, (0, 5), 1),
    "lose: a lone card is enough for a sum": (("2S 3S AS 9S", "AH 4H 2H 3H 5H"), LOSE | SUMS, (9, 0), 2),
    "lose: the others lay only what is owed": (
        ("9S 2S", "9H 2H", "5D 3D KD 4D", "5C 3C QC AC"),
        LOSE | TIED | {"face_down": 2},
        (0, 0, 11, 1),
        2,
    ),
}


@pytest.mark.parametrize(("piles", "rules", "counts", "flips"), SHORT_OF_CARDS.values(), ids=SHORT_OF_CARDS)
def test_who_fights_a_war(piles, rules, counts, flips):
    game = after_one_battle(*piles, **rules)
    assert (game.counts(), game.flips) == (counts, flips)


def test_the_last_fighter_takes_the_pot_with_no_further_card():
    game = after_one_battle("9S AS", "9H 2H 3H 4H", short="lose", face_down=3)
    assert written(game.piles) == ["", "3H 4H 9S AS 9H 2H"]


@pytest.mark.parametrize("short", ["last-card", "lose"])
@pytest.mark.parametrize("face_down", range(4))
def test_running_short_makes_one_winner_and_one_loser(short, face_down):
    piles = ("9S 2S", "9H 3H 4H 5H 6H 7H")
    for seat, order in ((1, piles), (0, piles[::-1])):
        game = game_of(*order, short=short, face_down=face_down)
        assert game.finish() == Outcome("all-cards", (seat,))
        assert game.counts()[seat] == 8


@pytest.mark.parametrize("short", ["last-card", "lose"])
def test_a_stand_off_gives_each_seat_its_cards_back(short):
    game = game_of("9S 2S 5S", "9H AH 5H", short=short)
    assert game.finish() == Outcome("stand-off", (0, 1))
    assert (written(game.piles), game.battles, game.flips, game.wars) == (["9S 2S 5S", "9H AH 5H"], 1, 2, 2)


def test_the_count_decides_a_stand_off_even_at_the_limit():
    game = game_of("KS 9S", "2H 9H", won="aside", flips=2)
    assert game.finish() == Outcome("stand-off", (0,))
    assert written(game.aside) == ["KS 2H 9S", "9H"]


def test_with_won_cards_aside_unplayed_cards_count():
    game = game_of("KS", "2H 3H 4H 5H", won="aside")
    assert (game.finish(), game.counts()) == (Outcome("piles-empty", (1,)), (2, 3))


def test_a_seat_that_is_out_of_cards_can_still_win_on_its_count():
    game = game_of("KS", "2H 4H", "3D 5D", won="aside")
    assert (game.finish(), game.counts()) == (Outcome("piles-empty", (0,)), (3, 0, 2))


def test_a_limit_waits_for_the_war_to_finish():
    game = game_of("9S 2S KS 3S", "9H 2H 4H 5H", flips=1)
    assert (game.finish(), game.flips) == (Outcome("limit", (0,)), 2)


def test_equal_counts_at_the_limit_are_a_draw():
    assert game_of("KS 2S 7S", "3H 4H 8H", flips=2).finish() == Outcome("limit", (0, 1))


def test_taking_every_card_comes_before_the_limit():
    assert game_of("KS", "3H", flips=1).finish().reason == "all-cards"


def test_stopping_ends_a_game_between_battles_only():
    game = game_of("9S 2S KS 3S", "9H 2H 4H 5H")
    game.step()
    game.stop_at(1)
    assert game.outcome is None
    assert game.finish().reason == "limit"
    fresh = game_of("9S 2S", "8H")
    fresh.stop_at(0)
    assert fresh.outcome == Outcome("limit", (0,))


def test_stopping_never_lengthens_a_game():
    game = game_of("KS 2S 7S", "3H 4H 8H", flips=2)
    game.stop_at(5)
    game.finish()
    assert game.flips == 2


@pytest.mark.parametrize(
    ("player", "pile"),
    [
        ("seat-order", "9S 2S 3S 9H AH KH"),
        ("winner-first", "9H AH KH 9S 2S 3S"),
        ("high-first", "AH KH 9S 9H 3S 2S"),
    ],
)
def test_fixed_pick_up_orders(player, pile):
    game = after_one_battle("9S 2S 3S", "9H AH KH", players=("normal", player))
    assert written(game.piles) == ["", pile]


LOOP = ("AS 2S", "3H KH")  # in seat order each seat wins in turn, and the piles are back after four battles


def test_a_fixed_order_that_comes_back_is_endless():
    game = game_of(*LOOP)
    assert game.finish() == Outcome("endless", ())
    assert (written(game.piles), game.battles) == (list(LOOP), 4)


def test_a_limit_plays_through_a_loop():
    game = game_of(*LOOP, flips=30)
    assert (game.finish().reason, game.flips) == ("limit", 30)


def test_shuffling_breaks_the_loop():
    assert game_of(*LOOP, players=("normal", "seat-order")).finish().reason == "all-cards"


def test_a_loop_is_noticed_once_the_last_seat_that_shuffles_is_out():
    game = game_of("AS 2S 4S", "3H KH AH 5H", "2D", players=("seat-order", "seat-order", "normal"))
    assert game.finish().reason == "endless"
    assert game.battles < 1000


def test_a_loop_that_begins_late_is_noticed_without_keeping_every_position(monkeypatch):
    monkeypatch.setattr(game_module, "_ALL_KEPT", 0)
    game = game_of("AS 2S 4S", "3H KH AH 5H", "2D", players=("seat-order", "seat-order", "normal"))
    assert game.finish().reason == "endless"
    assert game.battles > 1000
    assert len(game._positions) == 1


def test_cards_that_no_order_can_finish_are_endless(monkeypatch):
    monkeypatch.setattr(war, "MOST_BATTLES", 500)
    game = game_of("5S", "4C 3H 5C", players=("normal", "normal"), deck=20, compare="difference")
    assert (game.finish().reason, game.battles) == ("endless", 500)


def test_a_tie_moves_an_ace_even_with_no_cards_face_down():
    game = after_one_battle("AS 3S 4S", "AH 2H 5H", face_down=0)
    assert written(game.piles) == ["4S AS 3S AH 2H", "5H"]

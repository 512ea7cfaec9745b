from dataclasses import replace

import pytest
from hypothesis import given

from tests.support.engine import game_of, position, seeded, setups
from war.engine.game import Outcome
from war.engine.setup import LEVELS
from war.engine.starting import new_game


@seeded(150)
@given(setups() | setups("ratscrew", LEVELS))
def test_it_is_the_same_game_until_a_battle_leaves_a_seat_with_no_pile(setup):
    game = new_game(replace(setup, rules=replace(setup.rules, until="first-out")))
    played_out = new_game(replace(setup, rules=replace(setup.rules, until="last-left")))
    while game.outcome is None and game.steps < 200:
        game.step()
        played_out.step()
        assert position(game)[:-1] == position(played_out)[:-1]
        someone_is_out = not game.at_stake and not all(game.piles)
        reason = played_out.outcome and played_out.outcome.reason
        if someone_is_out and reason not in ("stand-off", "all-cards", "piles-empty"):
            assert len(game.seats) > 2
            counts = game.counts()
            leaders = tuple(seat for seat in game.seats if counts[seat] == max(counts))
            assert game.outcome == Outcome("first-out", leaders)
        else:
            assert game.outcome == played_out.outcome


@pytest.mark.parametrize(
    ("piles", "rules", "outcome"),
    [
        (("K 2", "3"), {}, Outcome("all-cards", (0,))),
        (("K 2", "3"), {"won": "aside"}, Outcome("piles-empty", (0,))),
        (("K", "K", "K"), {}, Outcome("stand-off", (0, 1, 2))),
        (("K 2", "3", "4"), {}, Outcome("all-cards", (0,))),
        (("K 2", "3 5", "4"), {"flips": 1}, Outcome("first-out", (0,))),
        (("K 2", "3 5", "4 6"), {"flips": 1}, Outcome("limit", (0,))),
        (("K", "3 5", "4 6"), {"won": "aside"}, Outcome("first-out", (0,))),
        (("K", "3 5 6 7", "4"), {}, Outcome("first-out", (0, 1))),
    ],
)
def test_its_place_among_the_reasons(piles, rules, outcome):
    assert game_of(*piles, until="first-out", **rules).finish() == outcome


def test_a_war_is_finished_first():
    game = game_of("9 2 A", "9 3 4 5", "8", until="first-out")
    assert (game.finish(), game.flips) == (Outcome("first-out", (0,)), 2)

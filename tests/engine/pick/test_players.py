"""How the computer chooses. docs/levels.md has the figures from far more games."""

from collections import deque
from copy import deepcopy
from random import Random

import pytest

from tests.support.engine import game_of, written
from war.cli.totals import totals_of
from war.engine.pick.game import HAND_SIZE
from war.engine.rules import Rules
from war.engine.setup import LEVELS, Setup
from war.engine.starting import new_game

GAMES = 200


@pytest.mark.parametrize(
    ("players", "piles", "flip"),
    [
        (("leftmost", "leftmost"), ("9S 2S KS", "AH 3H 9H"), "9S AH"),
        (("thrifty", "thrifty"), ("9S 4D 4S", "AH 4H 5H"), "4D 5H"),
        (("leftmost", "thrifty"), ("KS 2S 3S", "KH 3H 3D"), "KS 3H"),
        (("matcher", "matcher"), ("9S 4D KS", "AH 4H 4C"), "4D 4H"),
        (("leftmost", "matcher"), ("9S 2S 3S", "AH 10H 2H"), "9S 10H"),
        (("leftmost", "hard"), ("9S 2S 3S", "AH 9H 10H"), "9S 9H"),  # as good as any: it wins them all
        (("leftmost", "hard"), ("9S AS KS", "2H 9H 10H"), "9S 10H"),  # a war that it would lose
    ],
)
def test_a_choice(players, piles, flip):
    game = game_of(*piles, players=players, game="pick")
    game.step()
    game.step()
    assert written([game.battle[-1].up]) == [flip]


@pytest.mark.parametrize(
    ("rival", "level", "least", "most", "wars"),
    [
        ("leftmost", "easy", 0.15, 0.35, 0),
        ("leftmost", "normal", 0.7, 1, 0),
        ("thrifty", "normal", 0.4, 0.6, 1),
        ("thrifty", "hard", 0.7, 1, 1),
        ("matcher", "hard", 0.75, 1, 0),
    ],
)
@pytest.mark.long
def test_each_level_wins_its_share_and_starts_wars(rival, level, least, most, wars):
    totals = totals_of(Setup(Rules("pick"), (rival, level)), range(1, GAMES + 1))
    assert least <= totals.wins[1] / GAMES <= most
    assert totals.wars.mean() >= wars


def with_hidden_cards_rearranged(game, dice):
    """Those of both piles, and those that lie face down in the war being fought."""
    twin = deepcopy(game)
    face_down = [card for flip in game.battle for card in flip.down] if game.at_war else []
    hidden = [*face_down, *(card for pile in game.piles for card in list(pile)[HAND_SIZE:])]
    instead = dict(zip(hidden, dice.sample(hidden, len(hidden)), strict=True))
    twin.piles = [deque(instead.get(card, card) for card in pile) for pile in game.piles]
    twin.battle = tuple(
        flip._replace(down=tuple(instead.get(card, card) for card in flip.down)) for flip in game.battle
    )
    return twin


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_sees_an_unseen_card(level):
    dice = Random(1)
    game = new_game(Setup(Rules("pick", deck=40), (level, "matcher"), 5))
    while not game.outcome:
        twin = with_hidden_cards_rearranged(game, dice)
        assert twin.view() == game.view()
        twin.step()
        game.step()
        assert twin.history() == game.history()
    assert game.wars


def test_face_down_cards_are_counted_only_once_their_pot_is_won():
    game = game_of("9 5 2 3 A 4", "9 6 2 3 A 4", players=("leftmost",) * 2, game="pick")
    aces_unseen = []
    for _ in range(4):
        game.step()
        aces_unseen.append(game.view().unseen[-1])
    assert aces_unseen == [4, 4, 4, 2]

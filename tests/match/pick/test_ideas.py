"""The one idea after a lost game."""

from typing import get_args

from war.engine.cards import rank_of
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.starting import new_game
from war.match.pick.ideas import Kind, best_idea


def ideas_for(player, games):
    for deal in range(games):
        game = new_game(Setup(Rules("pick", deck=36), (player, "normal"), deal))
        game.finish()
        yield game, best_idea(game, 0)


def words_are_true(idea):
    own, others = ([rank_of(card) for card in hand if card] for hand in idea.hands)
    played, met, better = map(rank_of, (idea.played, idea.met, idea.better))
    leads = idea.would_meet is None
    match idea.kind:
        case "win":
            return not leads and played < met < better
        case "cheap":
            return not leads and met < better < played
        case "spare":
            return not leads and max(own) <= met and min(own) == better < played
        case "war":
            own.remove(better)
            others.remove(met)
            return not leads and better == met != played and max(own) > max(others)
        case "look":
            return leads and played < met and better > max(others)
        case "lead-low":
            return leads and max(own) == played < met and better == min(own)


def test_every_idea_comes_up_and_is_true_of_a_moment_of_that_game():
    kinds = set()
    for player in "leftmost", "easy", "thrifty":
        for game, idea in ideas_for(player, 25):
            if idea:
                kinds.add(idea.kind)
                order = [card for (card,) in game.history().choices]
                assert order.index(idea.played) // 2 == order.index(idea.met) // 2
                assert {idea.played, idea.better} <= set(idea.hands[0]) and idea.met in idea.hands[1]
                assert words_are_true(idea), idea
    assert kinds == set(get_args(Kind))


def test_careless_play_nearly_always_gets_one_and_the_best_play_never():
    assert sum(bool(idea) for _game, idea in ideas_for("leftmost", 20)) >= 19
    assert not any(idea for _game, idea in ideas_for("hard", 10))

"""Short ways to set up a game, and every setup there is for hypothesis to draw from."""

from dataclasses import replace

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from war.engine.cards import name, read_piles
from war.engine.games import GAMES
from war.engine.options import can_have_head_start, conflict
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.starting import new_game


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def game_of(*piles, players=None, **rules):
    players = players or ("normal" if "game" in rules else "seat-order",) * len(piles)
    return new_game(Setup(Rules(**rules), players, piles=read_piles(list(piles))))


def written(piles):
    return [" ".join(map(name, pile)) for pile in piles]


def cards_of(game):
    return sorted(card for cards in (*game.piles, *game.aside, game.at_stake) for card in cards)


def position(game):
    tallies = (game.steps, game.flips, game.battles, game.wars)
    return written(game.piles), written(game.aside), list(game.at_stake), tallies, game.outcome


@st.composite
def setups(draw, game="war", players=None):
    players = players or GAMES[game].players
    rules = Rules(game=game, flips=draw(st.none() | st.integers(1, 60)))
    for option in draw(st.permutations(GAMES[game].options)):
        changes = (replace(rules, **{option.field: value}) for value in option.choices)
        rules = draw(st.sampled_from([changed for changed in changes if not conflict(changed)]))
    seats = tuple(draw(st.lists(st.sampled_from(players), min_size=2, max_size=4)))
    if draw(st.booleans()):
        head_start = draw(st.none() | st.integers(0, len(seats) - 1)) if can_have_head_start(rules) else None
        return Setup(rules, seats, draw(st.integers(0, 10**6)), head_start=head_start)
    # Short, uneven piles of few ranks reach the corners that a deal seldom does.
    cards = draw(st.permutations(rules.cards(len(seats))[-draw(st.integers(4, 14)) :]))
    cuts = sorted(draw(st.permutations(range(1, len(cards))))[: len(seats) - 1])
    piles = tuple(tuple(cards[start:stop]) for start, stop in zip([0, *cuts], [*cuts, None], strict=True))
    return Setup(rules, seats, piles=piles)

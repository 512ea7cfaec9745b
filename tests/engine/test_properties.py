"""What holds whatever the options are."""

from collections import Counter
from dataclasses import replace
from itertools import permutations, product
from random import Random
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.engine import cards_of, position, seeded, setups, written
from war.engine.chance import own_dice, shuffled
from war.engine.game import History, ImpossibleHistoryError
from war.engine.games import GAMES
from war.engine.rules import Rules
from war.engine.setup import LEVELS, Setup
from war.engine.starting import new_game
from war.engine.war.pickup import FIXED_ORDERS

TWO = ("normal", "normal")
EVERY_PRESET = {key: preset for game in GAMES.values() for key, preset in game.presets.items()}
ANY_SETUP = setups() | setups("ratscrew", LEVELS)


def play(game, steps):
    for _ in range(steps):
        if game.outcome is None:
            game.step()
    return game


def retraced(setup, history):
    game = new_game(setup)
    for _ in game.retrace(history):
        pass
    return game


@seeded(200)
@given(setups())
def test_no_card_is_lost_or_doubled_and_the_greatest_count_wins(setup):
    game = new_game(setup)
    dealt = cards_of(game)
    assert len(set(dealt)) == len(dealt)
    while game.outcome is None and game.steps < 150:
        game.step()
        assert cards_of(game) == dealt
    if game.outcome and game.outcome.reason != "endless":
        counts = game.counts()
        assert sum(counts) == len(dealt)
        assert game.outcome.winners == tuple(seat for seat in game.seats if counts[seat] == max(counts))


@seeded(200)
@given(setups())
def test_the_story_of_a_battle_is_what_happened_to_the_cards(setup):
    game = new_game(setup)
    while game.outcome is None and game.steps < 100:
        piles, counts, wars = [list(pile) for pile in game.piles], game.counts(), game.wars
        game.step()
        while game.tied:
            assert game.battle()[-1].best == game.tied
            told = [card for flip in game.battle() for cards in flip.down + flip.up for card in cards]
            assert sorted(told) == sorted(game.at_stake)
            game.step()
        story = game.battle()
        assert len(story) == game.wars - wars + 1
        laid = [[card for flip in story for card in flip.down[seat] + flip.up[seat]] for seat in game.seats]
        for seat, cards in enumerate(laid):
            assert piles[seat][: len(cards)] == cards
            won = {(seat,): sum(map(len, laid)), (): len(cards)}.get(story[-1].best, 0)
            assert game.counts()[seat] == counts[seat] - len(cards) + won
        for flip in story:
            if flip.scores:
                best = 1 if flip.upset else max(flip.scores.values())
                assert flip.best == tuple(seat for seat, score in flip.scores.items() if score == best)


@seeded(150)
@given(setups(players=("human", "normal")))
def test_a_dealt_game_with_shuffled_pots_ends(setup):
    assert play(new_game(replace(setup, piles=None)), 30_000).outcome


@seeded(150)
@given(setups(players=("winner-first",)))
def test_two_seats_that_swap_piles_swap_fortunes(setup):
    setup = replace(setup, players=setup.players[:2], piles=None, head_start=None)
    game, mirrored = play(new_game(setup), 200), play(new_game(replace(setup, swaps=1)), 200)
    assert game.piles == mirrored.piles[::-1]
    assert game.counts() == mirrored.counts()[::-1]


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize(
    "rules",
    [
        Rules(deck=20, jokers="each", war_joins="tied"),
        Rules(deck=20, compare="sum", short="lose", face_down=2),
        Rules(won="aside", jokers="two", underdog=True),
    ],
)
def test_no_seat_is_favoured(rules, seats):
    games = (new_game(Setup(rules, ("normal",) * seats, deal)) for deal in range(1000))
    wins = Counter(seat for game in games for seat in game.finish().winners)
    fair = wins.total() / seats
    assert sum((wins[seat] - fair) ** 2 / fair for seat in range(seats)) < 14  # chi-squared, p < 0.003


def test_every_order_of_a_pot_is_equally_likely():
    dice = Random(1).random
    orders = Counter(tuple(shuffled([1, 2, 3], dice)) for _ in range(12_000))
    assert all(1850 < orders[order] < 2150 for order in permutations([1, 2, 3]))


def test_a_computers_luck_is_fair_and_new_for_every_deal_seat_and_moment():
    throws = {own_dice(*occasion)() for occasion in product(range(20), range(4), range(50))}
    assert len(throws) == 4000
    quarters = Counter(int(4 * throw) for throw in throws)
    assert all(900 < quarters[quarter] < 1100 for quarter in range(4))


@seeded(60)
@given(ANY_SETUP)
def test_a_setup_always_gives_the_same_game(setup):
    assert position(play(new_game(setup), 120)) == position(play(new_game(setup), 120))


@pytest.mark.parametrize(
    ("setup", "winner", "battles", "flips", "wars"),
    [
        (Setup(Rules(), TWO, 1), 0, 150, 161, 11),
        (Setup(Rules(), TWO, 2), 0, 714, 767, 53),
        (Setup(Rules(), TWO, 10**18), 1, 318, 334, 16),
        (Setup(Rules(jokers="each"), ("normal",) * 3, 7), 0, 131, 143, 12),
        (Setup(Rules(deck=36, underdog=True, face_down=0), ("human", "easy"), 11), 0, 51, 58, 7),
        (
            Setup(
                Rules(short="lose", face_down=3, jokers="two", war_joins="tied"),
                ("normal", "hard", "high-first", "winner-first"),
                12,
            ),
            3,
            78,
            82,
            4,
        ),
        (Setup(Rules(deck=40, compare="product", won="aside"), ("normal",) * 3, 13), 0, 7, 7, 0),
        (Setup(Rules(highest="two"), TWO, 14, swaps=1), 1, 379, 407, 28),
        (Setup(Rules(game="ratscrew", slaps="none"), ("normal",) * 3, 15), 1, 46, 334, 0),
    ],
)
def test_deal_numbers_are_pinned(setup, winner, battles, flips, wars):
    game = new_game(setup)
    assert (game.finish().winners, game.battles, game.flips, game.wars) == ((winner,), battles, flips, wars)


def test_the_first_deal_is_pinned():
    piles = new_game(Setup(Rules(), TWO, 1)).piles
    assert written(list(pile)[:5] for pile in piles) == ["KC 8C 5C 6C AS", "10D 2C 3C QS 10S"]


@pytest.mark.parametrize("preset", EVERY_PRESET.values(), ids=EVERY_PRESET)
@pytest.mark.usefixtures("quick_luck")
@pytest.mark.long
def test_a_presets_usual_length_agrees_with_simulation(preset):
    games = [new_game(Setup(preset.rules, TWO, deal)) for deal in range(700)]
    for game in games:
        game.stop_at(round(preset.usual_flips * 1.09) + 1)  # the median needs no more of the long ones
        game.finish()
    assert median(game.flips for game in games) == pytest.approx(preset.usual_flips, rel=0.08)


@seeded(150)
@given(ANY_SETUP, st.integers(0, 80), st.none() | st.integers(0, 3), st.integers(0, 6))
def test_retracing_restores_any_position_and_the_luck_to_come(setup, steps, more_flips, more_steps):
    game = play(new_game(setup), steps)
    if more_flips is not None:
        game.stop_at(game.flips + more_flips)
    restored = retraced(setup, play(game, more_steps).history())
    assert position(restored) == position(game)
    assert position(play(restored, 40)) == position(play(game, 40))


def test_a_stop_after_the_end_does_not_change_the_history():
    setup = Setup(Rules(deck=20), FIXED_ORDERS[:2], 1)
    game = new_game(setup)
    game.finish()
    history = game.history()
    game.stop_at(game.flips)
    assert game.history() == history


def test_retracing_follows_the_stored_order_and_not_the_computers_own():
    setup = Setup(Rules(), ("hard", "hard"), 1)
    history = play(new_game(setup), 1).history()
    other_way = history.choices[0][::-1]
    assert tuple(retraced(setup, replace(history, choices=(other_way,))).piles[0])[-2:] == other_way


@pytest.mark.parametrize(
    "spoil",
    [
        lambda history: replace(history, steps=-1),
        lambda history: replace(history, steps=history.steps - 1),
        lambda history: replace(history, steps=history.steps + 1),
        lambda history: replace(history, limit=2),
        lambda history: replace(history, limit=None),
        lambda history: replace(history, limit=51),
        lambda history: replace(history, choices=history.choices[::-1]),
        lambda history: replace(history, choices=((999, -1), *history.choices[1:])),
    ],
)
def test_retracing_refuses_an_impossible_war(spoil):
    setup = Setup(Rules(flips=50), ("hard", "easy"), 1)
    history = play(new_game(setup), 5).history()
    with pytest.raises(ImpossibleHistoryError):
        retraced(setup, spoil(history))


@pytest.mark.parametrize("slap", [(0, 0), (1, 2), (1, -1), (9, 0), (1,), (1, 0, 0)])
def test_retracing_refuses_an_impossible_slap(slap):
    with pytest.raises(ImpossibleHistoryError):
        retraced(Setup(Rules(game="ratscrew"), TWO), History(3, None, (slap,)))

from random import Random

import pytest

from war.engine.cards import read_pile, read_piles
from war.engine.chance import shuffled
from war.engine.games import GAMES
from war.engine.options import conflict
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.war.forecast import Forecast
from war.engine.war.game import War
from war.engine.war.levels import Sight, Thinker
from war.engine.war.memory import Memory
from war.engine.war.pickup import FIXED_ORDERS

THINKING = ("easy", "hard")


def any_setup(seed):
    """A game with a level in it, under any options, sometimes with short and uneven piles."""
    luck = Random(seed)
    while True:
        rules = Rules(
            highest=luck.choice(["ace", "ace", "king", "two"]),
            jokers=luck.choice(["none", "none", "two", "each"]),
            face_down=luck.randrange(4),
            short=luck.choice(["last-card", "lose"]),
            war_joins=luck.choice(["everyone", "tied"]),
            deck=luck.choice([52, 36, 32, 40, 20]),
            underdog=luck.random() < 0.3,
            compare=luck.choice(["rank", "rank", "sum", "difference", "product"]),
        )
        if not conflict(rules):
            break
    players = [luck.choice(THINKING), *luck.choices(GAMES["war"].players, k=luck.randint(1, 3))]
    luck.shuffle(players)
    deck = shuffled(rules.cards(len(players)), luck.random)
    piles = tuple(tuple(deck.pop() for _ in range(luck.randint(1, 5))) for _ in players)
    return Setup(rules, tuple(players), seed, piles if luck.random() < 0.3 else None)


def play(setup, steps):
    return carry_on(War(setup), steps)


def carry_on(game, steps):
    while game.steps < steps and game.outcome is None:
        game.step()
    return game


def restore(game):
    restored = War(game.setup)
    list(restored.retrace(game.history()))
    return restored


def position(game):
    return game.piles, game.at_stake, game.history(), game.outcome


def share_won(rules, players, deals):
    """By the last seat."""
    winners = [War(Setup(rules, players, deal)).finish().winners for deal in range(deals)]
    return winners.count((len(players) - 1,)) / deals


def test_rearranging_hidden_cards_never_changes_a_choice():
    pots = []
    for seed in range(600):
        game = play(any_setup(seed), seed % 40)
        made = len(game.history().choices)
        while game.outcome is None and len(game.history().choices) == made:
            game.step()
        if len(game.history().choices) == made:
            continue
        # The twin lays the same cards in that last step. All those beneath change places, across piles too.
        twin, flip = play(game.setup, game.steps - 1), game.battle()[-1]
        shown = [down + up for down, up in zip(flip.down, flip.up, strict=True)]
        hidden = [
            card for pile, top in zip(twin.piles, shown, strict=True) for card in pile if card not in top
        ]
        Random(seed).shuffle(hidden)
        for pile, top in zip(twin.piles, shown, strict=True):
            for slot in range(len(top), len(pile)):
                pile[slot] = hidden.pop()
        twin.step()
        assert twin.history() == game.history()
        pots.append(len(game.history().choices[-1]))
    assert len(pots) > 300
    assert max(pots) > 10


def test_every_choice_is_an_order_of_the_pot_under_all_options(monkeypatch):
    choose, sizes = Thinker.choose, set()

    def checked(thinker, pot, dice):
        before = pot.copy()
        order = choose(thinker, pot, dice)
        assert pot == before
        assert sorted(order) == sorted(pot)
        sizes.add(len(pot))
        return order

    monkeypatch.setattr(Thinker, "choose", checked)
    for seed in range(400):
        play(any_setup(seed), 150)
    assert sizes >= set(range(2, 21))


@pytest.mark.parametrize(
    ("level", "first_loss", "second_loss", "expected"),
    [
        ("hard", "3S 4H", "QS KH", "5H AS"),
        ("hard", "QS KH", "3S 4H", "AS 5H"),
        ("easy", "3S 4H", "QS KH", "AS 5H"),
        ("easy", "QS KH", "3S 4H", "5H AS"),
    ],
)
def test_a_level_aims_its_ace_by_what_it_saw_go_under(level, first_loss, second_loss, expected):
    # The new pot's two cards will meet one from each of the pots that were lost.
    thinker = Thinker(level, 0, Rules(), counts=(4, 3))
    for cards, winner in [(first_loss, 1), (second_loss, 1), ("AS 5H", 0)]:
        thinker.watch(Sight(read_piles(cards.split()), winner))
    for pot in ("AS 5H", "5H AS"):
        assert thinker.choose(read_pile(pot), lambda: 0.0) == read_pile(expected)


def test_a_card_that_comes_up_again_is_struck_off_its_pot():
    memory = Memory([], counts=(0,))
    memory.add_in_any_order(0, read_pile("2S 7S KS"))
    memory.see_laid(0, read_pile("7S"))
    guesses = [memory.guess(0, range(2), shift) for shift in range(2)]
    assert sorted(guesses) == [read_pile("2S KS"), read_pile("KS 2S")]


@pytest.mark.parametrize(
    ("rules", "mine", "theirs", "sign"),
    [
        (Rules(), "7S AS 3S", "7H 2H 4H", -1),
        (Rules(face_down=0), "7S AS 3S", "7H KH 4H", 1),
        (Rules(face_down=2), "7S AS 3S", "7H 2H 4H", 0),
        (Rules(), "2S", "AH", -1),
        (Rules(underdog=True), "2S", "AH", 1),
        (Rules(underdog=True, jokers="two"), "2S", "JK", -1),
        (Rules(highest="two"), "2S", "AH", 1),
        (Rules(deck=40, compare="sum"), "9S 2S", "5H 5D", 1),
        (Rules(deck=40, compare="product"), "9S 2S", "5H 5D", -1),
        (Rules(deck=40, compare="difference"), "2S 4S", "9H 10H", 1),
    ],
)
def test_the_forecast_follows_the_house_rules(rules, mine, theirs, sign):
    gain = Forecast(rules).gain(read_pile(mine), read_pile(theirs))
    assert (gain > 0) - (gain < 0) == sign


@pytest.mark.parametrize(
    ("rules", "seats", "deals"),
    [
        (Rules(), 2, 100),
        (Rules(face_down=3), 2, 100),
        (Rules(deck=36, underdog=True, face_down=0), 2, 150),
        (Rules(deck=40, compare="difference"), 2, 150),
        (Rules(deck=32), 3, 200),
    ],
)
@pytest.mark.usefixtures("quick_luck")
@pytest.mark.long
def test_easy_wins_less_than_its_share_and_hard_more(rules, seats, deals):
    people = ("human",) * (seats - 1)
    easy, hard = (share_won(rules, (*people, level), deals) for level in THINKING)
    assert easy + 0.05 < 1 / seats < hard - 0.05


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize("other", THINKING + FIXED_ORDERS)
def test_games_with_no_shuffling_seat_end(level, other):
    for deal in range(8):
        game = play(Setup(Rules(deck=32, face_down=deal % 4), (level, other), deal), 20_000)
        assert game.outcome.reason == "all-cards"


def test_a_restored_game_goes_on_as_it_would_have():
    for seed in range(120):
        game = play(any_setup(seed), seed % 60)
        assert position(carry_on(restore(game), 150)) == position(carry_on(game, 150))


def test_a_restored_position_does_not_depend_on_how_the_level_thinks(monkeypatch):
    games = [play(any_setup(seed), 80) for seed in range(40)]
    monkeypatch.setattr(Thinker, "choose", lambda _, pot, dice: sorted(pot))
    assert any(position(play(game.setup, 80)) != position(game) for game in games)
    for game in games:
        assert position(restore(game)) == position(game)


def test_a_deal_number_fixes_the_game_on_every_platform():
    games = [play(Setup(Rules(), ("easy", "hard"), deal), 20_000) for deal in (1, 2, 3)]
    assert [game.flips for game in games] == [189, 1257, 282]

"""Cards, options and dealing."""

import doctest
import pkgutil
from dataclasses import fields
from importlib import import_module
from typing import get_args

import pytest

import war.engine
from tests.support.engine import game_of, written
from war.engine.cards import JOKERS, BadSetupError, read_piles
from war.engine.options import PRESETS, all_options, preset_of
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.starting import new_game


def dealt(seats, deal=1, **rules):
    return new_game(Setup(Rules(**rules), ("normal",) * seats, deal)).piles


def test_the_examples_in_the_docstrings():
    modules = pkgutil.walk_packages(war.engine.__path__, "war.engine.")
    results = [doctest.testmod(import_module(module.name)) for module in modules]
    assert sum(result.attempted for result in results)
    assert not any(result.failed for result in results)


@pytest.mark.parametrize("text", ["ad 10h jk", " 1D,TH , Jk,", "A♦ 10♥ JK", "A♦\ufe0f\tt♡ JK", "A D 10 H JK"])
def test_a_pile_reads_the_same_however_it_is_typed(text):
    assert written(read_piles([text])) == ["AD 10H JK"]


@pytest.mark.parametrize(
    ("piles", "cards"),
    [
        (["K 9 2", "13 9 3"], ["KS 9S 2S", "KH 9H 3S"]),
        (["11,12,13,14", "1 t 10 j"], ["JS QS KS AS", "AH 10S 10H JH"]),
        (["K K", "KS 13♥"], ["KD KC", "KS KH"]),
        (["J K JK", "14 d JK"], ["JS KS JK", "AD JK"]),
    ],
)
def test_a_card_with_no_suit_gets_one_that_is_free_in_every_pile(piles, cards):
    assert written(game_of(*piles, jokers="two").piles) == cards


@pytest.mark.parametrize(
    ("piles", "rules", "words"),
    [
        (("AS", "15H"), {}, "'15H' is not a card"),
        (("AS", "15"), {}, "'15' is not a card"),
        (("AS", "0"), {}, "'0' is not a card"),
        (("AS", "JKS"), {"jokers": "two"}, "'JKS' is not a card"),
        (("K K 13", "k K"), {}, "K is given more than four times"),
        (("A 1", "AS 14H AD"), {}, "A is given more than four times"),
        (("JH", "11H"), {}, "JH is given twice"),
        (("6", "5"), {"deck": 36}, "5S is not in the 36-card deck"),
        (("AS", "H"), {}, "'H' is not a card"),
        (("AS", "1S"), {}, "AS is given twice"),
        (("AS", " , "), {}, "Pile 2 is empty"),
        (("AS",), {}, "2 to 4 seats"),
        (("AS", "2S", "3S", "4S", "5S"), {}, "2 to 4 seats"),
        (("AS", "6H"), {"deck": 32}, "6H is not in the 32-card deck"),
        (("AS", "JH"), {"deck": 40}, "JH is not in the 40-card deck"),
        (("AS", "JK"), {}, "JK needs a game with jokers"),
        (("JK JK", "JK"), {"jokers": "each"}, "JK is given more often"),
        (("JK", "JK", "JK"), {"jokers": "two"}, "JK is given more often"),
        (("JK JK JK", "JK JK"), {"jokers": "two"}, "JK is given more often"),
    ],
)
def test_piles_that_make_no_game(piles, rules, words):
    with pytest.raises(BadSetupError, match=words):
        game_of(*piles, **rules)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (Rules(highest="king", deck=36), "full deck"),
        (Rules(compare="sum"), "number deck"),
        (Rules(compare="sum", deck=20, jokers="two"), "Jokers"),
        (Rules(compare="sum", deck=20, underdog=True), "underdog"),
        (Rules(game="ratscrew", face_down=2), "face down. is not a rule of Egyptian War"),
        (Rules(slaps="all"), "Slaps. is not a rule of War"),
        (Rules(flips=0), "flips"),
        (Rules(minutes=0), "minutes"),
    ],
)
def test_rules_that_make_no_sense(rules, words):
    with pytest.raises(BadSetupError, match=words):
        new_game(Setup(rules, ("normal", "normal")))


@pytest.mark.parametrize(
    ("rules", "sizes"),
    [
        ({}, [26, 26]),
        ({}, [17, 17, 17]),
        ({"jokers": "two"}, [27, 27]),
        ({"jokers": "two"}, [13, 13, 13, 13]),
        ({"jokers": "each"}, [18, 18, 18]),
        ({"deck": 36}, [18, 18]),
        ({"deck": 32}, [10, 10, 10]),
        ({"deck": 40}, [20, 20]),
        ({"deck": 20}, [5, 5, 5, 5]),
        ({"game": "ratscrew"}, [18, 17, 17]),
    ],
)
def test_pile_sizes(rules, sizes):
    assert [len(pile) for pile in dealt(len(sizes), **rules)] == sizes


def test_jokers_fall_anywhere_or_one_to_a_pile():
    def jokers_in(piles):
        return tuple(sum(card in JOKERS for card in pile) for pile in piles)

    assert {jokers_in(dealt(2, deal, jokers="two")) for deal in range(30)} == {(0, 2), (1, 1), (2, 0)}
    assert {jokers_in(dealt(3, deal, jokers="each")) for deal in range(30)} == {(1, 1, 1)}
    assert (
        len({max(enumerate(dealt(2, deal, jokers="each")[0]), key=lambda at: at[1])[0] for deal in range(30)})
        > 10
    )


def test_the_options_offer_every_value_of_every_house_rule():
    declared = {field.name: set(get_args(field.type) or (False, True)) for field in fields(Rules)}
    for name in ("game", "flips", "minutes"):
        del declared[name]
    assert {option.field: set(option.choices) for option in all_options()} == declared


def test_rules_know_their_preset_whatever_their_length():
    assert [preset_of(preset.rules) for preset in PRESETS.values()] == list(PRESETS)
    assert preset_of(Rules(face_down=3, flips=50)) == "three-down"
    assert preset_of(Rules(face_down=2)) is None

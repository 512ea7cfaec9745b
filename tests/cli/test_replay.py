import re

import pytest

from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.starting import new_game
from war.storage import saved_game
from war.storage.disk import files
from war.storage.family.character import Character


def lines(result):
    return [" ".join(line.split()) for line in result.out.splitlines()]


def test_json(war):
    assert war("replay --json --players seat-order,seat-order --piles", "9S 2S KS", "9H AH 4H").json() == {
        "reason": "all-cards",
        "winners": [1],
        "battles": 1,
        "flips": 2,
        "wars": 1,
        "counts": [6, 0],
        "piles": [["9S", "2S", "KS", "9H", "AH", "4H"], []],
    }


def test_a_line_a_flip_then_the_result(war):
    assert lines(war("replay --piles", "9S", "9H AH 9D 2H KH")) == [
        "1 9S | 9H War! 0 4",
        "2 *9S | [AH] 9D War! 0 2",
        "3 *9S | [2H] KH seat 2 takes 6 0 6",
        "3 flips, 1 battle and 2 wars; the counts are 0 and 6.",
        "Seat 2 wins: no other seat has a card.",
    ]


def test_a_difference_is_shown_with_the_greater_card_first(war):
    assert (
        lines(war("replay --preset subtract --piles", "AS 9S", "3H"))[0]
        == "1 9S-AS=8 | 3H seat 1 takes 3 3 0"
    )


@pytest.mark.parametrize(
    ("preset", "piles", "line"),
    [
        ("tens", ("8S 9S", "9H 8H"), "8S,9S=89 | 9H,8H=98 seat 2 takes 4"),
        ("tens", ("9S", "AH AD"), "9S | AH,AD=11 seat 2 takes 3"),
        ("fractions", ("8S 7S", "8H 9H"), "7S/8S=7/8 | 8H/9H=8/9 seat 2 takes 4"),
        ("fractions", ("AS 2S", "4H 2H"), "AS/2S=1/2 | 2H/4H=2/4 War!"),
        ("fractions", ("AS", "4H 4D"), "AS | 4H/4D=4/4 War!"),
        ("fractions", ("2S", "9H 10H"), "2S | 9H/10H=9/10 seat 1 takes 3"),
    ],
)
def test_two_cards_are_shown_and_judged_as_their_number(war, preset, piles, line):
    assert lines(war(f"replay --preset {preset} --piles", *piles))[0].startswith(f"1 {line}")


@pytest.mark.parametrize(("deck", "cards"), [(40, 36), (20, 20)])
def test_tens_and_ones_are_dealt_with_no_10s(war, deck, cards):
    result = war(f"replay --compare digits --deck {deck} --flips 3 --json").json()
    dealt = [card for pile in result["piles"] for card in pile]
    assert len(dealt) == cards and not any(card.startswith("10") for card in dealt)


def test_a_draw_and_an_endless_game(war):
    assert lines(war("replay --piles 9S 9H"))[-1].startswith("Seats 1 and 2 draw")
    endless = ("replay --players seat-order,seat-order", "--piles", "AS 2S", "3H KH")
    assert "endless" in lines(war(*endless))[-1]
    assert war(*endless, "--json").json()["winners"] == []


def test_the_first_seat_out_ends_the_game(war):
    assert lines(war("replay --until first-out --piles", "K 2", "3 4", "5"))[-2:] == [
        "1 flip, 1 battle and 0 wars; the counts are 4, 1 and 0.",
        "Seat 1 wins: a seat has run out of cards.",
    ]


def test_ratscrew_is_a_line_a_move(war):
    assert lines(war("replay --game ratscrew --slaps none --piles", "QS", "2H 3H")) == [
        "1 seat 1 plays QS; seat 2 has 2 chances 0 2",
        "2 seat 2 plays 2H; seat 2 has 1 chance 0 1",
        "3 seat 2 plays 3H 0 0",
        "seat 1 takes 3 cards 3 0",
        "3 cards played and 1 centre taken; the counts are 3 and 0.",
        "Seat 1 wins: no other seat has a card.",
    ]


@pytest.mark.parametrize("players", ["normal,hard", "easy,human,normal,normal"])
@pytest.mark.parametrize(
    "options", [*(f"--preset {key}" for key in PRESETS), "--short lose", "--game ratscrew --slaps all"]
)
def test_text_and_json_tell_of_the_same_game(war, options, players):
    command = f"replay {options} --players {players} --deal 5"
    facts, text = war(f"{command} --json").json(), war(command).out
    assert re.findall(r"(?m)^(?=[ \d]{5}  ) *(\d+)", text) == [
        str(flip + 1) for flip in range(facts["flips"])
    ]
    assert re.findall(r"\d", text.splitlines()[-1]) == [str(seat) for seat in facts["winners"]]


def test_a_random_deal_says_how_to_see_it_again(war):
    text = war("replay --preset quick").out
    assert war("replay --preset quick --deal", re.search(r"Deal (\d+)", text)[1]).out == text


@pytest.fixture
def stored(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "data_folder", lambda: tmp_path)
    return tmp_path / saved_game.FILE


def test_the_stored_game_as_far_as_it_was_played(war, stored):
    game = new_game(Setup(Rules(), ("human", "hard"), 8))
    for _ in range(12):
        game.step()
    saved = saved_game.SavedGame(
        id="a game",
        setup=game.setup,
        cast=(Character("one"), Character("two")),
        history=game.history(),
        piles=saved_game.written_piles(game),
        clock=0,
        since_step=0,
    )
    files.write(stored, saved)
    facts, text = war("replay --saved --json").json(), lines(war("replay --saved"))
    assert (facts["reason"], facts["winners"], facts["counts"]) == (None, [], list(game.counts()))
    assert text[:-2] == lines(war("replay --players human,hard --deal 8"))[:12]
    assert text[-1] == "The game is not finished."


def test_no_stored_game_or_a_damaged_one(war, stored):
    missing = war("replay --saved")
    stored.write_text("{")
    for result in (missing, war("replay --saved")):
        assert (result.status, result.out, result.err.count("\n")) == (1, "", 1)
    assert stored.read_text() == "{"

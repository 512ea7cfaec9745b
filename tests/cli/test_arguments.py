import sys

import pytest

from war import __version__
from war.cli import main
from war.engine.declarations import Option, Preset
from war.engine.games import GAMES
from war.engine.options import all_options, options_for, title_of
from war.engine.rules import Rules
from war.engine.setup import Setup

QUICK = {"won": "aside", "face_down": 0}


def test_no_command_opens_the_menu(war, opened):
    assert (war("").status, opened) == (0, [None])


def test_play_takes_a_random_short_deal(war, opened):
    for _ in range(5):
        war("play")
    assert {(setup.rules, setup.players) for setup in opened} == {(Rules(), ("human", "normal"))}
    assert all(1 <= setup.deal <= 999_999 for setup in opened)
    assert len({setup.deal for setup in opened}) > 1


def test_the_head_start_names_a_seat_from_one(war, opened):
    war("play --head-start 2")
    assert opened[0].head_start == 1


def test_a_new_option_and_a_new_preset_need_only_their_declaration(war, opened, monkeypatch):
    assert war("play --game ratscrew --deck 20").status == 2
    small_deck = Option("deck", "Deck", "A smaller deck.", {52: "52", 20: "20"})
    ratscrew = GAMES["ratscrew"]._replace(options=(*GAMES["ratscrew"].options, small_deck))
    monkeypatch.setitem(GAMES, "ratscrew", ratscrew)
    monkeypatch.setitem(GAMES["war"].presets, "two-down", Preset("Two down", Rules(face_down=2), 290))

    assert sum(war("replay --game ratscrew --deck 20 --json").json()["counts"]) == 20
    assert small_deck in options_for(Rules(game="ratscrew"), seats=2)
    assert "two-down" in "".join(war("play --help").out.split())
    assert "War (Two down)" in war("simulate --preset two-down --games 1").out
    assert title_of(Rules(face_down=2), seats=2) == "Two down"


def test_piles_set_the_seats_and_shuffle_as_deal_one(war, opened):
    war("play --piles", "a♦ 2c", "TH", "3s,4s")
    assert (opened[0].players, opened[0].deal) == (("human", "normal", "normal"), 1)


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        ("--preset classic", Rules()),
        ("--preset three-down", Rules(face_down=3)),
        ("--preset simple", Rules(face_down=0)),
        ("--preset quick", Rules(**QUICK)),
        ("--preset first", Rules(deck=20, **QUICK)),
        ("--preset numbers", Rules(deck=40, **QUICK)),
        ("--preset courts", Rules(deck=36, **QUICK)),
        ("--until first-out", Rules(until="first-out")),
        ("--game ratscrew --until first-out", Rules(game="ratscrew", until="first-out")),
        ("--preset drunkard", Rules(deck=36, underdog=True, face_down=0)),
        ("--preset life-and-death", Rules(deck=32, **QUICK)),
        ("--preset add", Rules(deck=40, compare="sum", **QUICK)),
        ("--preset subtract", Rules(deck=40, compare="difference", **QUICK)),
        ("--preset multiply", Rules(deck=40, compare="product", **QUICK)),
        ("--face-down 1 --preset quick --won under", Rules()),
        ("--preset three-down --face-down 0", Rules(face_down=0)),
        ("--preset drunkard --no-underdog --deck 52", Rules(face_down=0)),
        ("--highest two --jokers each --underdog", Rules(highest="two", jokers="each", underdog=True)),
        ("--short lose --war-joins tied", Rules(short="lose", war_joins="tied")),
        ("--flips=1,000 --minutes 3", Rules(flips=1000, minutes=3)),
        ("--game ratscrew --slaps all --flips 9", Rules(game="ratscrew", slaps="all", flips=9)),
    ],
)
def test_flags_make_the_rules(war, opened, words, rules):
    assert war(f"play {words}").status == 0
    assert opened[0].rules == rules


@pytest.mark.parametrize(
    "words",
    [
        ["play", "--players", "human,high-first", "--deal", "12345", "--preset", "three-down"],
        ["Play", "--Players", "Human, High-First", "--DEAL", "12,345", "--preset", "Three-Down"],
        ["play", "--players", "human,", "high first", "--deal", " 12 345 ", "--preset", "three down"],
    ],
)
def test_case_commas_and_spaces_read_the_same(opened, words):
    assert main(words) == 0
    assert opened == [Setup(Rules(face_down=3), ("human", "high-first"), 12345)]


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("dance", "'dance'"),
        ("--deal 3", "play, replay or simulate"),
        ("replay --fast", "'--fast'"),
        ("replay --games 3", "'--games'"),
        ("replay --deal", "--deal needs a value"),
        ("replay --json=yes", "--json"),
        ("replay --deck 53", "52, 36, 32, 40 or 20"),
        ("replay --preset блиц", "--preset"),
        ("replay --deal -1", "--deal"),
        ("replay --deal 1,5", "--deal"),
        ("replay --deal " + "9" * 5000, "--deal"),
        ("replay --flips 0", "--flips"),
        ("replay --flips 1000001", "1,000,000"),
        ("replay --minutes 3", "war play"),
        ("simulate --minutes 3", "war play"),
        ("play --minutes 1441", "1,440"),
        ("play --players human", "2 to 4"),
        ("play --players ,", "2 to 4"),
        ("play --players human,clever", "'clever'"),
        ("play --deck 36 --highest king", "full deck"),
        ("play --preset add --jokers two", "Jokers"),
        ("replay --compare digits", "number deck"),
        ("replay --preset fractions --underdog", "underdog"),
        ("replay --preset fractions --head-start 1", "no head start"),
        ("replay --preset tens --piles 10,2 3,4", "10S is not a digit"),
        ("replay --deal 1 --piles AS KS", "not both"),
        ("replay --piles AS as", "AS is given twice"),
        ("replay --piles AS Z♦", "not a card"),
        ("replay --piles AS", "2 to 4"),
        ("replay --piles AS KS --players easy,easy,easy", "2 piles for 3 players"),
        ("replay --saved --face-down 0", "--face-down"),
        ("replay --game ratscrew --face-down 1", "--face-down"),
        ("replay --game ratscrew --no-underdog", "--underdog"),
        ("replay --game ratscrew --preset classic", "--preset"),
        ("replay --game ratscrew --players easy,seat-order", "no seat-order player"),
        ("replay --slaps standard", "--game ratscrew"),
        ("replay --piles JK AS", "--jokers"),
        ("replay --piles K,K,K 13,13", "K is given more than four times"),
        ("replay --head-start 0", "--head-start"),
        ("replay --head-start 3", "--head-start"),
        ("replay --head-start 1 --piles AS KS", "--piles"),
        ("replay --head-start 1 --game ratscrew", "--head-start"),
        ("replay --saved --head-start 1", "--head-start"),
        ("replay --until dawn", "last-left or first-out"),
        ("simulate --games 0", "--games"),
        ("simulate --games 1,000,001", "1,000,000"),
        ("simulate --piles AS KS", "'--piles'"),
        (f"simulate --games 1,000,000 --deal {10**18 - 999_990}", "deal number"),
    ],
    ids=lambda text: text[:50],
)
def test_a_bad_command_gets_one_sentence(war, opened, words, named):
    result = war(words)
    assert (result.status, result.out, opened) == (2, "", [])
    assert named in result.err
    assert result.err.endswith(".\n")
    assert result.err.count("\n") == 1
    assert len(result.err) < 200


def test_version(war):
    result = war("--version")
    assert (result.status, result.out) == (0, f"war {__version__}\n")


@pytest.mark.parametrize("command", ["play", "replay", "simulate"])
def test_help_names_every_option(war, command):
    text = war(f"{command} --help").out
    assert all(f"--{option.field.replace('_', '-')}" in text for option in all_options())
    assert ("--minutes" in text) == (command == "play")


@pytest.mark.parametrize(
    ("words", "status"),
    [("--version", 0), ("--help", 0), ("play", 0), ("replay", 0), ("simulate --games 2", 0), ("oops", 2)],
)
def test_a_windowed_build_has_nowhere_to_print(monkeypatch, opened, words, status):
    with monkeypatch.context() as windowed:
        windowed.setattr(sys, "stdout", None)
        windowed.setattr(sys, "stderr", None)
        assert main(words.split()) == status

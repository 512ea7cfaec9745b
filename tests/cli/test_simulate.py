import multiprocessing
import re
import sys
from statistics import mean, median

import pytest

from war.cli import simulate
from war.cli.workers import share_out
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Setup

SMALL = Setup(Rules(deck=20), ("normal", "normal"))


@pytest.fixture
def one_game_a_batch(monkeypatch):
    monkeypatch.setattr(simulate, "BATCH_SECONDS", 0)
    monkeypatch.setattr(simulate, "ALONE_SECONDS", 0)


@pytest.mark.parametrize(
    "options",
    [
        "--preset first --players normal,normal,normal",
        "--deck 20 --players seat-order,seat-order",
        "--game ratscrew --players easy,normal --flips 30",
    ],
)
def test_it_adds_up_what_replay_shows(war, options):
    games = [war(f"replay {options} --deal {deal} --json").json() for deal in range(7, 37)]
    ended = [game for game in games if game["reason"] != "endless"]
    facts = war(f"simulate {options} --deal 7 --games 30 --json").json()
    seats = range(1, len(games[0]["counts"]) + 1)
    assert facts["wins"] == [sum(game["winners"] == [seat] for game in games) for seat in seats]
    assert facts["draws"] == sum(len(game["winners"]) > 1 for game in games)
    assert (facts["games"], facts["endless"]) == (30, 30 - len(ended))
    for key in ("battles", "flips", "wars"):
        values = [game[key] for game in ended]
        assert facts[key] == pytest.approx({"mean": mean(values), "median": median(values)})


def test_the_answer_is_the_same_on_any_number_of_cores(monkeypatch, one_game_a_batch):
    monkeypatch.setattr(simulate, "cores", lambda: 1)
    alone = simulate.simulate(SMALL, 101)
    monkeypatch.setattr(simulate, "cores", lambda: 3)
    assert simulate.simulate(SMALL, 101) == alone
    assert alone.games == 101
    assert not multiprocessing.active_children()


def test_a_worker_that_is_killed_is_an_error_and_not_a_hang():
    tallies = share_out(SMALL, iter([range(2)] * 50), 2)
    next(tallies)
    worker = multiprocessing.active_children()[0]
    worker.kill()
    worker.join()
    with pytest.raises(ChildProcessError):
        list(tallies)
    assert not multiprocessing.active_children()


@pytest.mark.long
def test_the_published_length_of_a_32_card_game(war):
    battles = war("simulate --short lose --deck 32 --games 10,000 --json").json()["battles"]
    assert battles == pytest.approx({"mean": 126.5, "median": 96}, rel=0.04)


def test_more_aces_win_more(war):
    rows = war("simulate --deck 32 --games 600 --json").json()["aces"]
    chances = [row["wins"] / row["games"] for row in rows]
    assert chances == sorted(chances)
    assert sum(row["games"] for row in rows) == 600


def test_only_endless_games_have_no_averages(war):
    command = "simulate --players seat-order,seat-order --games 1"
    assert war(f"{command} --json").json()["flips"] == {"mean": None, "median": None}
    assert re.search(r"Never ends +100.0%", war(command).out)


@pytest.mark.parametrize("games", [1, 20])
@pytest.mark.parametrize("options", [*(f"--preset {key}" for key in PRESETS), "--flips 1", "--game ratscrew"])
def test_the_summary_fits_a_console(war, options, games):
    result = war(f"simulate {options} --games {games}")
    assert (result.status, result.err) == (0, "")
    assert all(len(line) < 80 for line in result.out.splitlines() if "war replay" not in line)


def test_the_histogram_holds_every_game(war):
    rows = re.findall(r"(?m)^  [\d,]+ (?:to [\d,]+|or more) +([\d.]+)%", war("simulate --games 200").out)
    assert len(rows) > 4
    assert sum(map(float, rows)) == pytest.approx(100)


@pytest.mark.parametrize(
    "options",
    [
        "--preset drunkard --flips 300",
        "--deck 20 --underdog --face-down 2 --players easy,hard",
        "--preset simple --until first-out --head-start 3 --players normal,normal,normal",
        "--game ratscrew --slaps doubles",
    ],
)
def test_the_suggested_commands_show_the_record_games(war, options):
    records = re.findall(
        r"had ([\d,]+) (?:flips|cards).*\n +war (.*)", war(f"simulate {options} --games 20").out
    )
    assert len(records) == 2
    for flips, command in records:
        assert war(f"{command} --json").json()["flips"] == int(flips.replace(",", ""))


def test_a_terminal_sees_progress_which_is_wiped(war, monkeypatch, one_game_a_batch):
    monkeypatch.setattr(simulate, "cores", lambda: 1)
    assert war("simulate --games 4").err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    *_, bar, wiped, last = war("simulate --games 4").err.split("\r")
    assert "3 of 4 games" in bar
    assert (wiped.strip(), last) == ("", "")
    assert len(wiped) >= len(bar)

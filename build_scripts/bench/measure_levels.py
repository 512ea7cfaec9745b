"""Print the Markdown tables of docs/levels.md: python build_scripts/bench/measure_levels.py"""

from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import median
from timeit import repeat

from war.engine.chance import shuffled
from war.engine.games import new_game
from war.engine.rules import Rules
from war.engine.setup import LEVELS, Player, Setup
from war.engine.war.levels import Sight, Thinker

DEALS = range(1, 10_001)  # tune on others
RATSCREW_DEALS = range(1, 1_001)
WAR_ROWS = (  # the rules, and the computer's seat from 0
    (Rules(face_down=0), 1),
    (Rules(face_down=1), 0),
    (Rules(face_down=1), 1),
    (Rules(face_down=2), 1),
    (Rules(face_down=3), 1),
)


def play(rules: Rules, players: tuple[Player, ...], deal: int) -> tuple[tuple[int, ...], int]:
    game = new_game(Setup(rules, players, deal))
    return game.finish().winners, game.flips


def measure(pool: Executor, rules: Rules, players: tuple[Player, ...], seat: int, deals: range) -> str:
    """The share of games that this seat wins, and in brackets the median number of flips."""
    games = list(pool.map(partial(play, rules, players), deals, chunksize=100))
    wins = sum(winners == (seat,) for winners, _ in games)
    return f"{wins / len(games):.1%} ({median(flips for _, flips in games):.0f})"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*titles: str) -> None:
    print()
    row(*titles)
    print("|" + "---|" * len(titles))


def war_table(pool: Executor) -> None:
    heading("Face down", "Computer's seat", *map(str.title, LEVELS))
    for rules, seat in WAR_ROWS:
        tables: list[tuple[Player, ...]] = [
            ("human", level) if seat else (level, "human") for level in LEVELS
        ]
        row(rules.face_down, seat + 1, *(measure(pool, rules, players, seat, DEALS) for players in tables))


def time_table() -> None:
    heading("Cards in the pot", "Microseconds to choose")
    rules = Rules()
    for size in (2, 6, 40):
        pot = shuffled(rules.cards(2), Random(size).random)[:size]
        thinker = Thinker("hard", 0, rules, (26, 26))
        thinker.watch(Sight((tuple(pot[::2]), tuple(pot[1::2])), winner=0))
        always_thinks = partial(thinker.choose, pot, lambda: 0.0)
        row(size, round(min(repeat(always_thinks, number=1000)) * 1000))


def ratscrew_table(pool: Executor) -> None:
    heading("Seat 1", *(f"Against {level.title()}" for level in LEVELS))
    rules = Rules(game="ratscrew")
    for level in LEVELS:
        row(level.title(), *(measure(pool, rules, (level, other), 0, RATSCREW_DEALS) for other in LEVELS))


if __name__ == "__main__":
    with ProcessPoolExecutor() as workers:
        war_table(workers)
        ratscrew_table(workers)
    time_table()

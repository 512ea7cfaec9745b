"""Print the Markdown tables of docs/levels.md: python build_scripts/bench/measure_levels.py [TABLE...]"""

import sys
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random
from timeit import repeat

from war.cli.simulate import simulate
from war.engine.chance import shuffled
from war.engine.declarations import DECK
from war.engine.games import GAMES
from war.engine.lengths import LENGTHS, Length, flips_allowed, with_length
from war.engine.options import PRESETS, can_have_head_start, easy_needs_head_start, length_suits
from war.engine.rules import Rules
from war.engine.setup import LEVELS, Player, Setup
from war.engine.war.levels import Sight, Thinker

# Deals are counted from 1. Tune on others.
WAR_GAMES = 10_000
PERSON_GAMES = 4_000
RATSCREW_GAMES = 1_000
PICK_GAMES = 4_000
WAR_ROWS = (  # the rules, and the computer's seat from 0
    (Rules(face_down=0), 1),
    (Rules(face_down=1), 0),
    (Rules(face_down=1), 1),
    (Rules(face_down=2), 1),
    (Rules(face_down=3), 1),
)
LIMITS = (50, 72, 100, 200, 300, 500)


def wins(rules: Rules, players: tuple[Player, ...], seat: int, games: int) -> str:
    """The share of games that this seat wins, and in brackets the median number of flips."""
    totals = simulate(Setup(rules, players), games)
    return f"{totals.wins[seat] / games:.1%} ({totals.flips.median():.0f})"


def person_wins_or_shares(rules: Rules, level: Player, head_start: int | None = None) -> str:
    clock_as_flips = with_length(rules, Length(flips=flips_allowed(rules)))
    totals = simulate(Setup(clock_as_flips, ("human", level), head_start=head_start), PERSON_GAMES)
    return f"{(totals.wins[0] + totals.draws) / totals.games:.1%}"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*titles: str) -> None:
    print()
    row(*titles)
    print("|" + "---|" * len(titles))


def length_name(length: Length) -> str:
    if length.flips:
        return f"{length.flips} flips"
    if length.minutes:
        return f"{length.minutes} minutes"
    return "To the end"


def war_table() -> None:
    heading("Face down", "Computer's seat", *map(str.title, LEVELS))
    for rules, seat in WAR_ROWS:
        cells = []
        for level in LEVELS:
            players: list[Player] = ["human", "human"]
            players[seat] = level
            cells.append(wins(rules, tuple(players), seat, WAR_GAMES))
        row(rules.face_down, seat + 1, *cells)


def easy_table() -> None:
    heading("Preset", "Length", "Even deal", "Head start")
    for key, preset in PRESETS.items():
        for length in LENGTHS:
            if not (length_suits(length, preset.rules, seats=2) and can_have_head_start(preset.rules)):
                continue
            rules = with_length(preset.rules, length)
            even = person_wins_or_shares(rules, "easy")
            ahead = person_wins_or_shares(rules, "easy", head_start=0)
            if easy_needs_head_start(rules, seats=2):
                row(f"`{key}`", length_name(length), even, f"**{ahead}**")
            else:
                row(f"`{key}`", length_name(length), f"**{even}**", ahead)


def limits_table() -> None:
    heading("Flips", "Easy, with a head start", *map(str.title, LEVELS))
    for flips in LIMITS:
        rules = Rules(flips=flips)
        ahead = person_wins_or_shares(rules, "easy", head_start=0)
        row(flips, ahead, *(person_wins_or_shares(rules, level) for level in LEVELS))


def time_table() -> None:
    heading("Cards in the pot", "Microseconds to choose")
    rules = Rules()
    for size in (2, 6, 40):
        pot = shuffled(rules.cards(2), Random(size).random)[:size]
        thinker = Thinker("hard", 0, rules, (26, 26))
        thinker.watch(Sight((tuple(pot[::2]), tuple(pot[1::2])), winner=0))
        always_thinks = partial(thinker.choose, pot, lambda: 0.0)
        seconds_for_a_thousand = min(repeat(always_thinks, number=1000))
        row(size, round(seconds_for_a_thousand * 1000))


def ratscrew_table() -> None:
    pairs = [*pairwise(LEVELS), (LEVELS[0], LEVELS[-1])]
    heading("`--slaps`", *(f"{upper.title()} beats {lower.title()}" for lower, upper in pairs))
    for preset in GAMES["ratscrew"].presets.values():
        cells = [wins(preset.rules, players, 1, RATSCREW_GAMES) for players in pairs]
        row(f"`{preset.rules.slaps}`", *cells)


def pick_table() -> None:
    heading("Against", *map(str.title, LEVELS))
    for rival in (*GAMES["pick"].own_players, *LEVELS):
        row(f"`{rival}`", *(pick_cell(Rules("pick"), rival, level) for level in LEVELS))


def pick_decks_table() -> None:
    pairs = list(pairwise(LEVELS))
    heading("Deck", *(f"{upper.title()} beats {lower.title()}" for lower, upper in pairs))
    for deck in DECK.choices:
        row(deck, *(pick_cell(Rules("pick", deck=deck), *players) for players in pairs))


def pick_cell(rules: Rules, rival: Player, level: Player) -> str:
    """The level's wins in seat 2, and in brackets the draws and the mean number of wars."""
    totals = simulate(Setup(rules, (rival, level)), PICK_GAMES)
    return (
        f"{totals.wins[1] / totals.games:.1%} ({totals.draws / totals.games:.0%}, {totals.wars.mean():.1f})"
    )


TABLES: dict[str, Callable[[], None]] = {
    "war": war_table,
    "easy": easy_table,
    "limits": limits_table,
    "time": time_table,
    "ratscrew": ratscrew_table,
    "pick": pick_table,
    "pick-decks": pick_decks_table,
}

if __name__ == "__main__":
    chosen = sys.argv[1:] or list(TABLES)
    if not set(chosen) <= set(TABLES):
        sys.exit(f"The tables are: {', '.join(TABLES)}.")
    for name in chosen:
        TABLES[name]()

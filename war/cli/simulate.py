"""`war simulate`: many deals, on every core."""

import os
import sys
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from time import monotonic

from war.cli.totals import Totals, totals_of
from war.cli.workers import share_out
from war.engine.setup import Setup
from war.engine.starting import check_setup

BATCH_SECONDS = 0.1
ALONE_SECONDS = 0.4  # less work than this is done before workers could start
MOST_WORKERS = 60  # Windows cannot wait on many more pipes
_BAR = 30


def simulate(setup: Setup, games: int) -> Totals:
    """Play `games` deals, from the one in `setup` on."""
    deals = range(setup.deal, setup.deal + games)
    check_setup(replace(setup, deal=deals[-1]))  # a last deal may be out of range: say so before any work
    totals = Totals()
    started = monotonic()
    watched = sys.stderr is not None and sys.stderr.isatty()
    line = ""
    try:
        with closing(_totals_by_batch(setup, deals)) as batches:
            for batch in batches:
                totals.add(batch)
                if watched and totals.games < games:
                    progress = _progress(totals.games, games, monotonic() - started)
                    line = progress.ljust(len(line))  # long enough to cover the last one
                    print(f"\r{line}", end="", file=sys.stderr, flush=True)
    finally:
        if line:
            blank = " " * len(line + "^C")
            print(f"\r{blank}\r", end="", file=sys.stderr, flush=True)
    return totals


def cores() -> int:
    return min(os.process_cpu_count() or 1, MOST_WORKERS)


def _totals_by_batch(setup: Setup, deals: range) -> Generator[Totals]:
    # The first batch is as many games as fit in its time: one game may cost a thousand of another.
    first = Totals()
    started = monotonic()
    for deal in deals:
        first.play(replace(setup, deal=deal))
        if monotonic() - started >= BATCH_SECONDS:
            break
    yield first
    size = first.games
    starts = range(size, len(deals), size)
    batches = (deals[start : start + size] for start in starts)
    workers = min(cores(), len(starts))
    if workers < 2 or len(starts) * BATCH_SECONDS < ALONE_SECONDS:
        yield from (totals_of(setup, batch) for batch in batches)
    else:
        yield from share_out(setup, batches, workers)


def _progress(done: int, games: int, seconds: float) -> str:
    seconds_left = round(seconds * (games - done) / done)
    minutes, rest = divmod(seconds_left, 60)
    marks = "#" * (_BAR * done // games)
    return f"[{marks.ljust(_BAR, '.')}] {done:,} of {games:,} games, {minutes}:{rest:02} left"

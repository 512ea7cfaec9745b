"""What `war simulate` prints."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import fields

from war.cli.phrases import counted, duration, flag
from war.cli.totals import Distribution, Totals
from war.cli.wording import WORDINGS
from war.engine.games import GAMES
from war.engine.options import preset_of
from war.engine.rules import Rules
from war.engine.setup import Setup

_BAR = 36
_MOST_ROWS = 12


def print_summary(setup: Setup, totals: Totals, as_json: bool) -> None:
    if as_json:
        print(json.dumps(_facts(setup, totals)))
        return
    sections = [_heading(setup, totals), _winners(setup, totals)]
    if totals.flips:  # some game ended
        own_section = WORDINGS[setup.rules.game].summary_section(totals)
        sections += [_lengths(setup, totals), own_section, _aces(totals)]
    if len(totals.flips) > 1:
        sections.append(_records(setup, totals))
    print("\n\n".join("\n".join(lines) for lines in sections))


def _facts(setup: Setup, totals: Totals) -> dict[str, object]:
    return {
        "games": totals.games,
        "wins": [totals.wins[seat] for seat in range(len(setup.players))],
        "draws": totals.draws,
        "endless": totals.endless,
        "battles": _averages(totals.battles),
        "flips": _averages(totals.flips),
        "wars": _averages(totals.wars),
        "aces": [
            {"dealt": aces, "games": totals.dealt_aces[aces], "wins": totals.won_with_aces[aces]}
            for aces in range(5)
        ],
    }


def _averages(values: Distribution) -> dict[str, float | None]:
    if not values:
        return {"mean": None, "median": None}
    return {"mean": values.mean(), "median": values.median()}


def _heading(setup: Setup, totals: Totals) -> Iterator[str]:
    title = WORDINGS[setup.rules.game].title(setup)
    if totals.games == 1:
        yield f"1 game of {title}, deal {setup.deal}"
    else:
        last_deal = setup.deal + totals.games - 1
        yield f"{totals.games:,} games of {title}, deals {setup.deal} to {last_deal}"


def _winners(setup: Setup, totals: Totals) -> Iterator[str]:
    yield "Who wins?"
    rows = {f"Seat {seat + 1}, {player}": totals.wins[seat] for seat, player in enumerate(setup.players)}
    if totals.draws:
        rows["A draw"] = totals.draws
    if totals.endless:
        rows["Never ends"] = totals.endless
    for label, games in rows.items():
        share = games / totals.games
        yield _row(label, share, bar=share, note=counted(games, "game"))
    if totals.endless:
        yield "  With no luck left, the cards can come round to the same order for ever."
        yield "  Such games are left out of the averages."


def _lengths(setup: Setup, totals: Totals) -> Iterator[str]:
    flips = totals.flips
    unit = WORDINGS[setup.rules.game].FLIP
    pace = GAMES[setup.rules.game].seconds_a_flip
    usual = round(flips.median())
    yield "How long does it take?"
    usual_time = duration(usual * pace)
    yield f"  A usual game has {counted(usual, unit)}: {usual_time}, at {duration(pace)} a {unit}."
    if len(flips) == 1:
        return
    long = flips.percentile(90)
    yield f"  The mean is {flips.mean():,.1f}. One game in ten has {long:,} or more: {duration(long * pace)}."
    yield ""
    yield from _histogram(flips)


def _histogram(flips: Distribution) -> Iterator[str]:
    """The rows spread out all but the longest hundredth of the games, which share the last."""
    shortest = min(flips)
    longest = flips.percentile(99)
    step = _round_step(shortest, longest)
    last_row = longest // step
    games_by_row: Counter[int] = Counter()
    for length, games in flips.items():
        games_by_row[min(length // step, last_row)] += games
    fullest = max(games_by_row.values())
    for row in range(shortest // step, last_row + 1):
        low = max(row * step, 1)
        high = (row + 1) * step - 1
        if row == last_row and max(flips) > high:
            label = f"{low:,} or more"
        elif low == high:
            label = f"{low:,}"
        else:
            label = f"{low:,} to {high:,}"
        games = games_by_row[row]
        yield _row(label, games / flips.total(), bar=games / fullest)


def _round_step(least: int, most: int) -> int:
    """The first of 1, 2, 5, 10, 20... that covers this range in few enough rows."""
    power_of_ten = 1
    while True:
        for digit in (1, 2, 5):
            step = digit * power_of_ten
            rows = most // step - least // step + 1
            if rows <= _MOST_ROWS:
                return step
        power_of_ten *= 10


def _aces(totals: Totals) -> Iterator[str]:
    yield "Do aces matter? Seat 1's chance of winning, by the aces it is dealt:"
    for aces, games in sorted(totals.dealt_aces.items()):
        share = totals.won_with_aces[aces] / games
        yield _row(counted(aces, "ace"), share, bar=share, note=f"of {counted(games, 'game')}")


def _records(setup: Setup, totals: Totals) -> Iterator[str]:
    unit = WORDINGS[setup.rules.game].FLIP
    pace = GAMES[setup.rules.game].seconds_a_flip
    yield "See for yourself"
    for which, record in zip(("shortest", "longest"), totals.records, strict=True):
        yield f"  The {which} game had {counted(record.flips, unit)} ({duration(record.flips * pace)}):"
        yield " ".join(["    war replay", *_flags(setup), f"--deal {record.deal}"])


def _flags(setup: Setup) -> Iterator[str]:
    """What to type for this setup, apart from its deal."""
    rules = setup.rules
    if rules.game != Rules().game:
        yield f"--game {rules.game}"
    implied = Rules(game=rules.game)
    game = GAMES[rules.game]
    key = preset_of(rules)
    if key and game.named_after_presets and game.presets[key].rules != implied:
        yield f"--preset {key}"
        implied = game.presets[key].rules
    for field in fields(Rules):
        value = getattr(rules, field.name)
        if value != getattr(implied, field.name):
            yield flag(field.name) if value is True else f"{flag(field.name)} {value}"
    if setup.players != ("normal", "normal"):
        yield f"--players {','.join(setup.players)}"
    if setup.head_start is not None:
        yield f"--head-start {setup.head_start + 1}"


def _row(label: str, share: float, bar: float, note: str = "") -> str:
    """`bar` is its length, from 0 to 1."""
    marks = "#" * round(bar * _BAR)
    return f"  {label:<20} {share:>6.1%}  {marks:<{_BAR}} {note}".rstrip()

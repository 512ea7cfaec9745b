"""How far a game with a limit has come."""

from math import ceil

from war.engine.game import Game
from war.match.description import Journey
from war.words import _

SECONDS_A_STEP = 10
LAST_FEW_FLIPS = 3  # with no more than this left, the flips matter more than the clock


def journey(game: Game, flips_left: int | None, seconds_left: float | None) -> Journey | None:
    if seconds_left is not None and (not flips_left or flips_left > LAST_FEW_FLIPS):
        way = _by_the_clock(game, ceil(seconds_left))
    elif flips_left is not None:
        total = max(1, game.flips + flips_left)
        way = Journey(game.flips / total, total, _("Flips left: {n}").format(n=flips_left))
    else:
        return None
    if 0 in (flips_left, seconds_left) and not game.outcome:  # a battle is always finished
        return way._replace(words=_("Finish this one!"))
    return way


def _by_the_clock(game: Game, left: int) -> Journey:
    total = 60 * (game.rules.minutes or 1)
    minutes, seconds = divmod(left, 60)
    return Journey(1 - left / total, total // SECONDS_A_STEP, f"{minutes}:{seconds:02}")

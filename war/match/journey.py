"""How far a game with a limit has come."""

from math import ceil

from war.engine.game import Game
from war.match.description import Journey
from war.words import _

SECONDS_A_STEP = 10
LAST_FEW_FLIPS = range(1, 4)  # with only these left, the flips matter more than the clock


def journey(
    game: Game, flips_left: int | None, seconds_left: float | None, mid_battle: bool
) -> Journey | None:
    """`mid_battle` is as far as the table has shown, so that the words give nothing away."""
    if seconds_left is not None and flips_left not in LAST_FEW_FLIPS:
        way = _by_the_clock(game, ceil(seconds_left))
    elif flips_left is not None:
        total = max(1, game.flips + flips_left)
        way = Journey(game.flips / total, total, _("Flips left: {n}").format(n=flips_left))
    else:
        return None
    used_up = flips_left == 0 or seconds_left == 0
    return way._replace(words=_("Finish this one!")) if used_up and mid_battle else way


def _by_the_clock(game: Game, left: int) -> Journey:
    total = 60 * (game.rules.minutes or 1)
    minutes, seconds = divmod(left, 60)
    return Journey(1 - left / total, total // SECONDS_A_STEP, f"{minutes}:{seconds:02}")

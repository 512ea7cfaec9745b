"""How each kind of player chooses a card: docs/levels.md has the figures. Each returns a strength."""

from collections.abc import Callable

from war.engine.chance import Dice
from war.engine.pick.view import View
from war.engine.pick.weighing import weigh
from war.engine.setup import Player

# Shares of their chances to do so.
EASY_FALLS_SHORT = 0.65
NORMAL_SHOWS_OFF = 0.9
NORMAL_MATCHES = 0.55


def leftmost(view: View, _dice: Dice) -> int:
    return view.hand[0]


def thrifty(view: View, _dice: Dice) -> int:
    if view.lead is None:
        return min(view.hand)
    return min(view.winning_cards or view.hand)


def matcher(view: View, dice: Dice) -> int:
    if view.lead is not None and view.lead in view.hand:
        return view.lead
    return thrifty(view, dice)


def easy(view: View, dice: Dice) -> int:
    """Like a young child, it loves its biggest card, and often takes one that is nearly enough for enough."""
    too_small = [card for card in view.hand if view.lead is not None and card < view.lead]
    if too_small and dice() < EASY_FALLS_SHORT:
        return max(too_small)
    return max(view.hand)


def normal(view: View, dice: Dice) -> int:
    """It answers well, but never looks at the other hand."""
    if view.lead is None:
        return max(view.hand) if dice() < NORMAL_SHOWS_OFF else min(view.hand)
    return matcher(view, dice) if dice() < NORMAL_MATCHES else thrifty(view, dice)


def hard(view: View, _dice: Dice) -> int:
    worth = weigh(view)
    return max(sorted(worth), key=worth.__getitem__)  # the weakest of those that are as good


PLAYERS: dict[Player, Callable[[View, Dice], int]] = {
    "human": normal,  # when nobody is at the table
    "easy": easy,
    "normal": normal,
    "hard": hard,
    "leftmost": leftmost,
    "thrifty": thrifty,
    "matcher": matcher,
}

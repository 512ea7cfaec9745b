"""Dealing piles of one length."""

from war.engine.cards import Card
from war.engine.chance import Dice, shuffled
from war.engine.rules import Rules


def equal_piles(rules: Rules, seats: int, dice: Dice) -> list[list[Card]]:
    """Any cards left over stay out of the game."""
    deck = rules.cards(seats)
    jokers_to_bury = []
    if rules.jokers == "each":
        jokers_to_bury = [deck.pop() for _ in range(seats)]
    deck = shuffled(deck, dice)
    left_over = len(deck) % seats
    dealt = deck[: len(deck) - left_over]
    piles = [dealt[seat::seats] for seat in range(seats)]
    for pile, joker in zip(piles, jokers_to_bury, strict=False):
        depth = int(dice() * (len(pile) + 1))
        pile.insert(depth, joker)
    return piles

"""A short game for one child, stacked so that the pairs which they miss come up.

Only the questions are chosen. Which seat gets the better of a pair is a toss, and so are the rival's sums.
"""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from war.engine.cards import Card, rank_of
from war.engine.chance import Dice, shuffled
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.war.facts import Fact, cards_in_a_fact, fact_of
from war.engine.war.operations import has_sums

FLIPS = 8  # unless the deck is too small for them
KNOWN_SHARE = 0.4  # of the flips, at least
TIMES_EACH = 2  # at most
TRIES = 30  # at a pair that is known, and at an order with no pair twice running

Dealt = list[Card]  # the cards of one question


def practice_game(rules: Rules, missed: Sequence[Fact], deal: int) -> Setup:
    """For the child in the first seat, against the computer. `missed` begins with the most missed."""
    dice = Random(deal).random
    deck = shuffled(rules.cards(2), dice)
    flips = min(FLIPS, len(deck) // (2 * rules.cards_turned))
    most_tricky = flips - int(flips * KNOWN_SHARE)
    questions: list[Dealt] = []
    for fact in [*missed[:most_tricky]] * TIMES_EACH:
        if len(questions) < most_tricky and (cards := _take(deck, fact)):
            questions.append(cards)
    while len(questions) < flips:
        questions.append(_take_known(rules, deck, missed, dice))
    own: list[Card] = []
    rivals: list[Card] = []
    for cards in _mixed(rules, questions, dice):
        one, other = _halves(cards) if dice() < 0.5 else _halves(cards)[::-1]
        own += one + other if has_sums(rules) else one
        rivals += [deck.pop(), deck.pop()] if has_sums(rules) else other
    return Setup(rules, ("human", "normal"), deal, piles=(tuple(own), tuple(rivals)), practice=True)


def _take(deck: list[Card], fact: Fact) -> Dealt:
    """Out of the deck. Nothing, if it has too few of those ranks left."""
    cards: Dealt = []
    for rank in fact:
        cards += [card for card in deck if rank_of(card) == rank and card not in cards][:1]
    if len(cards) < len(fact):
        return []
    deck[:] = [card for card in deck if card not in cards]
    return cards


def _take_known(rules: Rules, deck: list[Card], missed: Sequence[Fact], dice: Dice) -> Dealt:
    size = cards_in_a_fact(rules)
    for _ in range(TRIES):
        if _fact(rules, deck[:size]) not in missed:
            break
        deck[:] = shuffled(deck, dice)
    cards = deck[:size]
    del deck[:size]
    return cards


def _mixed(rules: Rules, questions: list[Dealt], dice: Dice) -> list[Dealt]:
    """A pair that came twice running would be answered from the memory of a moment ago."""
    for _ in range(TRIES):
        questions = [questions[place] for place in shuffled(list(range(len(questions))), dice)]
        if all(_fact(rules, one) != _fact(rules, other) for one, other in pairwise(questions)):
            break
    return questions


def _fact(rules: Rules, cards: Dealt) -> Fact | None:
    return fact_of(rules, cards) if has_sums(rules) else fact_of(rules, *_halves(cards))


def _halves(cards: Dealt) -> tuple[Dealt, Dealt]:
    middle = len(cards) // 2
    return cards[:middle], cards[middle:]

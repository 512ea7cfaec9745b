"""What a question is about, whichever way round and in whatever suits it comes.

>>> from war.engine.cards import read_piles
>>> fact_of(Rules(deck=40, compare="digits"), *read_piles(["9 8", "8 9"]))
(8, 9, 9, 8)
"""

from collections.abc import Sequence

from war.engine.cards import Card, make, rank_of
from war.engine.rules import Rules
from war.engine.war.operations import as_written, has_sums

# The ranks of a pair: a sum's two cards, two cards to compare, or two numbers or fractions of two cards each.
Fact = tuple[int, ...]


def cards_in_a_fact(rules: Rules) -> int:
    return 2 if has_sums(rules) else 2 * rules.cards_turned


def fact_of(rules: Rules, *hands: Sequence[Card]) -> Fact | None:
    """Of one seat's sum, or of two seats' hands. A lone card, where there should be two, makes none."""
    if sum(map(len, hands)) != cards_in_a_fact(rules):
        return None
    ranks = [tuple(map(rank_of, as_written(rules, hand))) for hand in hands]
    if has_sums(rules):
        return tuple(sorted(ranks[0]))
    return min(ranks) + max(ranks)


def halves_of(fact: Fact) -> tuple[list[Card], list[Card]]:
    """The two things that make the pair, as cards of any suit."""
    cards = [make(rank, suit=0) for rank in fact]
    middle = len(cards) // 2
    return cards[:middle], cards[middle:]

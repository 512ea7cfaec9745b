"""A seat's cards as a sum: written, and counted out pip by pip. A lone card is just its number."""

from collections.abc import Sequence

from war.engine.cards import Card, value_of
from war.engine.rules import Rules
from war.engine.war.operations import OPERATIONS, TAKEN_AWAY, Mark, count_every_pip


def as_written(rules: Rules, cards: Sequence[Card]) -> Sequence[Card]:
    if len(cards) == 2 and OPERATIONS[rules.compare].larger_first:
        return sorted(cards, key=value_of, reverse=True)
    return cards


def written(rules: Rules, cards: Sequence[Card]) -> str:
    return f" {OPERATIONS[rules.compare].sign} ".join(str(value_of(card)) for card in cards)


def counting(rules: Rules, cards: Sequence[Card]) -> tuple[Mark, ...]:
    """How a child would work it out."""
    count = OPERATIONS[rules.compare].counting if len(cards) == 2 else count_every_pip
    *on_the_way, total = count(*cards)
    return (*on_the_way, total._replace(is_total=total.words != TAKEN_AWAY))

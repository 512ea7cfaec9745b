"""What someone at the table who forgets nothing knows of the piles."""

from collections import deque
from collections.abc import Iterable, Sequence

from war.engine.cards import Card


class Memory:
    """For each slot of each pile, the cards that may lie there.

    Cards that went under together in an unseen order share one list, so a card that comes up again is
    struck off for all their slots at once. The deal is the first such list, and holds the whole deck:
    nobody knows which cards were left out of it.
    """

    def __init__(self, deck: Iterable[Card], counts: Sequence[int]) -> None:
        unseen = list(deck)
        self._piles = [deque([unseen] * count) for count in counts]

    def counts(self) -> list[int]:
        return list(map(len, self._piles))

    def see_laid(self, seat: int, cards: Iterable[Card]) -> None:
        pile = self._piles[seat]
        for card in cards:
            packet = pile.popleft()
            packet.remove(card)

    def add_in_order(self, seat: int, cards: Iterable[Card]) -> None:
        pile = self._piles[seat]
        for card in cards:
            pile.append([card])

    def add_in_any_order(self, seat: int, cards: Iterable[Card]) -> None:
        packet = list(cards)
        self._piles[seat].extend([packet] * len(packet))

    def guess(self, seat: int, slots: range, shift: int) -> list[Card]:
        """A card for each of these slots, where 0 is the top. Past its end, the pile starts again.

        Each `shift` moves every packet round by one, so two guesses cover a two-card pot both ways.
        """
        pile = self._piles[seat]
        cards = []
        for slot in slots:
            packet = pile[slot % len(pile)]
            cards.append(packet[(slot + shift) % len(packet)])
        return cards

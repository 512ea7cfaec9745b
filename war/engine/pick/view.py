"""What a player of Pick War has to go on. The computer is handed nothing else."""

from typing import NamedTuple

Hand = tuple[int, ...]  # each card's strength, the one held longest first


class View(NamedTuple):
    hand: Hand
    other_hand: Hand  # with its lead still in it
    lead: int | None  # the strength to answer, or none for the seat that must lead
    at_stake: int  # cards, from the ties so far in this battle
    pile: int  # the cards that each seat has still to draw
    unseen: tuple[int, ...]  # how many of the deck's cards have not shown yet, by strength

    @property
    def winning_cards(self) -> Hand:
        """Those that beat the lead, or as a lead would beat any answer."""
        to_beat = max(self.other_hand) if self.lead is None else self.lead
        return tuple(card for card in self.hand if card > to_beat)


def without(hand: Hand, card: int) -> Hand:
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]

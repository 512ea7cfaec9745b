"""Cards as small integers, and how people write them.

>>> [name(card) for card in read_pile("a♦, th 1c")]
['AD', '10H', 'AC']
>>> [name(card) for card in read_pile("K 13 KS")]
['KH', 'KD', 'KS']
"""

import re
from typing import NamedTuple

Card = int

JACK, QUEEN, KING, ACE, JOKER = range(11, 16)
SUITS = "SHDC"
JOKERS = range(JOKER * 4, JOKER * 4 + 4)  # one a seat at most
ALL_CARDS = range(JOKERS.stop)  # the size of a table that is looked up by card
TOO_MANY_JOKERS = "JK is given more often than this game has jokers."

_LETTERS = {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A", JOKER: "JK"}
_RANKS = {
    "1": ACE,
    "T": 10,
    **{str(rank): rank for rank in range(2, JOKER)},
    **{letter: rank for rank, letter in _LETTERS.items()},
}
_PLAIN = str.maketrans("♠♥♦♣♤♡♢♧,", "SHDCSHDC ", "\ufe0e\ufe0f")  # phones add a variation selector


class BadSetupError(ValueError):
    """Cards, rules or players that make no game. The message is one sentence that says why."""

    def __init__(self, sentence: str, field: str | None = None) -> None:
        super().__init__(sentence)
        self.field = field  # of `Rules` or `Setup`: the one to change, where the sentence does not name it


class _WrittenCard(NamedTuple):
    rank: int
    suit: int | None  # if one was written


def make(rank: int, suit: int) -> Card:
    return rank * 4 + suit


def rank_of(card: Card) -> int:
    return card // 4


def suit_of(card: Card) -> int:
    return card % 4


def value_of(card: Card) -> int:
    """The number of pips, for the games that do sums."""
    return 1 if rank_of(card) == ACE else rank_of(card)


def name(card: Card) -> str:
    if card in JOKERS:
        return _rank_name(JOKER)
    return _rank_name(rank_of(card)) + SUITS[suit_of(card)]


def read_pile(text: str) -> list[Card]:
    """Read a pile, top card first."""
    return list(read_piles([text])[0])


def read_piles(texts: list[str]) -> tuple[tuple[Card, ...], ...]:
    """Read a game's piles. A card with no suit gets one that no other card of its rank has, in any pile."""
    written_piles = [[_read_card(word) for word in _words(text)] for text in texts]
    taken = {make(rank, suit) for pile in written_piles for rank, suit in pile if suit is not None}
    piles = []
    for written_pile in written_piles:
        pile = []
        for rank, suit in written_pile:
            card = _free_card(rank, taken) if suit is None else make(rank, suit)
            taken.add(card)
            pile.append(card)
        piles.append(tuple(pile))
    return tuple(piles)


def _rank_name(rank: int) -> str:
    return _LETTERS.get(rank, str(rank))


def _words(text: str) -> list[str]:
    single_spaced = " ".join(text.upper().translate(_PLAIN).split())
    suits_joined_on = re.sub(r" (?=[SHDC]\b)", "", single_spaced)  # "10 H" is one card
    return suits_joined_on.split()


def _read_card(word: str) -> _WrittenCard:
    if word in _RANKS:
        return _WrittenCard(_RANKS[word], suit=None)
    rank = _RANKS.get(word[:-1])
    suit_letter = word[-1]
    if rank is None or rank == JOKER or suit_letter not in SUITS:
        raise BadSetupError(f"{word[:20]!r} is not a card: write a rank and any suit, as in K, 9 or 10H.")
    return _WrittenCard(rank, SUITS.index(suit_letter))


def _free_card(rank: int, taken: set[Card]) -> Card:
    for suit in range(len(SUITS)):
        if make(rank, suit) not in taken:
            return make(rank, suit)
    if rank == JOKER:
        raise BadSetupError(TOO_MANY_JOKERS)
    raise BadSetupError(f"{_rank_name(rank)} is given more than four times.")

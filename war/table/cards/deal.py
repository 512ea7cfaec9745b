"""The deal: cards fly from a deck in the middle to each pile in turn. Its progress runs from 0 to 1."""

from pygame import FRect

from war.table.card_art import card_rect
from war.table.cards import piles
from war.table.cards.loose_cards import Cards
from war.table.layout import Layout
from war.table.look import Look, card_image
from war.ui.canvas import Canvas
from war.ui.motion import between

DEALT_CARDS = 16  # enough to look like a whole deck
DECK_RUNS_OUT = 0.72  # of the deal's time; the rest is one card's flight
COUNTS_LAG = 0.14  # of that time: a card looks to have arrived halfway through its flight


def deal_cards(cards: Cards, layout: Layout, seconds: float) -> None:
    deck = piles.pose_of(_deck(layout))
    for number in range(DEALT_CARDS):
        seat = number % len(layout.places)
        pile = piles.pose_of(piles.top_of(layout.places[seat].home.pile, 0))
        delay = seconds * DECK_RUNS_OUT * number / DEALT_CARDS
        cards.throw(seat, deck, pile, seconds * (1 - DECK_RUNS_OUT), delay)


def draw_deck(canvas: Canvas, layout: Layout, look: Look, progress: float) -> None:
    """It goes over the cards that leave it, or it would flicker in their colours."""
    if progress < DECK_RUNS_OUT:
        deck = _deck(layout)
        canvas.put(card_image(canvas, look.back(0), deck.h), deck.center)


def share_dealt(progress: float) -> float:
    """How much of the deck has reached the piles."""
    return between(progress - COUNTS_LAG, 0, DECK_RUNS_OUT)


def _deck(layout: Layout) -> FRect:
    return card_rect(layout.middle.center, layout.places[0].home.pile.h)

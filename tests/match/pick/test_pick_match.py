"""What the table of Pick War shows, beat by beat."""

import pytest

from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.starting import new_game
from war.match.bookmark import Bookmark
from war.match.description import OPEN_HAND
from war.match.pick.match import PickMatch


def descriptions(setup):
    """Each that differs from the one before, with the match as it then stands."""
    match = PickMatch(new_game(setup), Bookmark())
    before = None
    while not match.over:
        if action := match.game.turn in match.people and match.obvious_action():
            match.do(action)
        match.update(0.4)
        if (shown := match.describe()) != before:
            before = shown
            yield match, shown


@pytest.mark.parametrize("deal", range(1, 9))
def test_every_card_is_somewhere_and_none_shows_or_moves_before_its_time(deal):
    places = {}
    for match, shown in descriptions(Setup(Rules("pick", deck=20), ("human", "normal"), deal)):
        game = match.game
        assert sum(seat.pile + seat.aside for seat in shown.seats) + len(shown.cards) == game.size
        assert min(seat.pile for seat in shown.seats) >= 0
        face_down = {card for flip in game.battle for card in flip.down}
        is_settled = match.beat.middle.settled
        assert is_settled or not any(card.face_up and card.card in face_down for card in shown.cards)
        for card in shown.cards:
            if card.spot == OPEN_HAND:
                place = shown.detail.hands[card.seat].index(card.card)
                assert places.setdefault(card.card, place) == place
        if match.resting and game.steps and not game.outcome:
            again = PickMatch(game, match.bookmark).describe()
            assert again.seats == shown.seats
            assert [card[:4] for card in again.cards] == [card[:4] for card in shown.cards]
            assert again.detail.hands == shown.detail.hands
    assert tuple(seat.aside for seat in shown.seats) == game.counts()

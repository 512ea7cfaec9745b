"""What a screen reader says of a game of Ratscrew."""

from war.match.commentary import Commentator
from war.match.description import Description
from war.match.ratscrew.describing import CENTRE, PLAY, SLAP, SNAP, TAKE, WRONG_SLAP, RatscrewDetail
from war.match.wording import card_name, labelled

Shown = Description[RatscrewDetail]


class RatscrewCommentator(Commentator[RatscrewDetail]):
    def cards(self, shown: Shown) -> list[str]:
        played = [card for card in shown.cards if card.spot == CENTRE]
        return [labelled(self.names[top.seat], card_name(top.card, self.rules)) for top in played[-1:]]

    def _about_beat(self, shown: Shown) -> list[str]:
        turn = shown.detail.coming_turn
        paw = shown.detail.paw
        if shown.beat in (PLAY, SNAP):
            challenge = [labelled(self.names[turn.seat], turn.words)] if turn and turn.chances_left else []
            return self.cards(shown) + challenge
        if shown.beat is WRONG_SLAP and paw:
            return [labelled(self.names[paw.seat], shown.notice)]
        if shown.beat is SLAP:
            return [shown.detail.cry, *self._taking(shown)]
        return self._taking(shown) if shown.beat is TAKE else []

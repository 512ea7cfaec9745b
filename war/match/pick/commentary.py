"""What a screen reader says of a game of Pick War."""

from war.match.beats import REST
from war.match.commentary import Commentator
from war.match.description import Description
from war.match.pick import staging
from war.match.pick.describing import PickDetail
from war.match.war import staging as duel
from war.match.war.describing import DUEL, cry_for
from war.match.wording import card_name, labelled
from war.words import _

Shown = Description[PickDetail]


class PickCommentator(Commentator[PickDetail]):
    _card_told: int | None = None  # the latest that was played

    def cards(self, shown: Shown) -> list[str]:
        played = [
            labelled(self.names[card.seat], card_name(card.card, self.rules))
            for card in shown.cards
            if card.spot == DUEL
        ]
        return [*played, *self._hands(shown, first=0), *self._whose_turn(shown)]

    def _about_beat(self, shown: Shown) -> list[str]:
        turn = shown.detail.turn
        if shown.beat in (staging.LEAD, staging.SWEEP_AND_LEAD, staging.ANSWER):
            return self._play(shown)
        if shown.beat is duel.TIE:
            return [cry_for(shown.detail.wars)]
        if shown.beat in (duel.SHOW, duel.DECIDE):
            return self._taking(shown)
        if shown.beat is REST and turn and shown.seats[turn.seat].awaited:
            lead = [] if turn.leads else self._play(shown)  # which a game that has come back has not told
            return [*lead, *self._hands(shown, first=1 - turn.seat), *self._whose_turn(shown)]
        return []

    def _play(self, shown: Shown) -> list[str]:
        """Of the card that has just come to the middle, unless that has been told."""
        duelling = [card for card in shown.cards if card.spot == DUEL]
        new = [card for card in duelling if card.card != self._card_told]
        if new:
            self._card_told = new[-1].card
        words = _("{name} plays {card}.")
        return [
            words.format(name=self.names[card.seat], card=card_name(card.card, self.rules)) for card in new
        ]

    def _hands(self, shown: Shown, first: int) -> list[str]:
        """From the left, as the keys are. One's own comes last, to be remembered best."""
        lines = []
        for seat in first, 1 - first:
            places = shown.detail.hands[seat]
            names = [_("No card") if card is None else card_name(card, self.rules) for card in places]
            if not shown.seats[seat].awaited:  # whoever must choose a key needs the gaps too
                names = [name for name, card in zip(names, places, strict=True) if card is not None]
            if names:
                lines.append(_("{name} holds {cards}.").format(name=self.names[seat], cards=", ".join(names)))
        return lines

    def _whose_turn(self, shown: Shown) -> list[str]:
        turn = shown.detail.turn
        if not turn:
            return []
        words = _("{name} goes first.") if turn.leads else _("{name} to play")
        return [words.format(name=self.names[turn.seat])]

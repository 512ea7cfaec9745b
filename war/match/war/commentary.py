"""What a screen reader says of a game of War."""

from war.engine.cards import Card
from war.engine.war.operations import OPERATIONS, has_sums, result_written, written
from war.match.beats import REST
from war.match.commentary import Commentator
from war.match.description import Description
from war.match.war import staging
from war.match.war.describing import DUEL, WarDetail, cry_for
from war.match.war.moments import ABOUT_THE_CARDS, moment_words
from war.match.war.question import SAME, Asking
from war.match.war.wording import help_in_words
from war.match.wording import card_name, labelled
from war.words import _

Shown = Description[WarDetail]


class WarCommentator(Commentator[WarDetail]):
    _asked_about: object = None  # the flip of the latest question
    _asked_seat: int | None = None

    def cards(self, shown: Shown) -> list[str]:
        judged = any(card.verdict != "plain" for card in shown.cards)
        return [labelled(self.names[seat], self._hand(cards, judged)) for seat, cards in _duel(shown).items()]

    def _about_beat(self, shown: Shown) -> list[str]:
        detail = shown.detail
        if detail.praise:
            return [_("That’s right!"), _("A star!")] if detail.praise.star else [_("That’s right!")]
        if detail.asking:
            return self._about_question(shown, detail.asking)
        if shown.beat is staging.TIE:
            return [*self._cards_unless_told(shown), cry_for(detail.wars)]
        if shown.beat is REST and detail.cry and any(seat.awaited for seat in shown.seats):
            return [shown.notice, _("Flip again.")] if shown.notice else [_("Flip again.")]
        if shown.beat is staging.EXPLAIN:
            return [shown.notice, *self._taking(shown)]
        if shown.beat in (staging.SHOW, staging.DECIDE):
            # The cards have just been named, and after a count "By just one!" would mislead.
            moment = detail.moment
            news = []
            if moment and moment.occasion not in ABOUT_THE_CARDS:  # written or not: the animals are unseen
                news.append(moment_words(moment, self.names[moment.seat]))
            return [*self._cards_unless_told(shown), *self._taking(shown), *news]
        return []

    def _cards_unless_told(self, shown: Shown) -> list[str]:
        """A question has named them. Sums come again, with their results."""
        were_told = self._asked_about == _flip_of(shown) and not has_sums(self.rules)
        return [] if were_told else self.cards(shown)

    def _about_question(self, shown: Shown, asking: Asking) -> list[str]:
        if (self._asked_about, self._asked_seat) != (_flip_of(shown), asking.seat):
            self._asked_about = _flip_of(shown)
            self._asked_seat = asking.seat
            example = [_("First, an example.")] if asking.is_example else []
            return [*example, *self._question(shown, asking)]
        if shown.sound == "miss":
            return [_("Not quite."), *self._question(shown, asking)]
        if asking.is_repeated:
            return self._question(shown, asking)
        return self._ways_to_answer(asking) if asking.is_example and shown.beat is staging.ASK else []

    def _question(self, shown: Shown, asking: Asking) -> list[str]:
        name = self.names[asking.seat]
        if asking.is_sum:
            own_sum = self._hand(_duel(shown)[asking.seat], judged=False)
            lines = [_("{name}, what is {sum}?").format(name=name, sum=own_sum)]
        else:
            take_turns = sum(seat.stars is not None for seat in shown.seats) > 1
            words = _("{name}, who won?").format(name=name) if take_turns else _("Who won?")
            lines = [*self.cards(shown), words]
        aid = help_in_words(asking.help, self.names) if asking.help else []
        return [*lines, *aid, *self._ways_to_answer(asking)]

    def _ways_to_answer(self, asking: Asking) -> list[str]:
        if asking.given_away is not None:
            return [labelled(_("The answer"), self._choice(asking, asking.given_away))]
        if asking.is_example:  # its answer is still to come
            return []
        choices = [self._choice(asking, value) for value in asking.choices if value not in asking.missed]
        return [labelled(_("Choose"), ", ".join(choices))]

    def _choice(self, asking: Asking, value: int) -> str:
        """As its control is named."""
        if asking.is_sum:
            return str(value)
        return _("Same!") if value == SAME else self.names[value]

    def _hand(self, cards: list[Card], judged: bool) -> str:
        if len(cards) == 1:
            return card_name(cards[0], self.rules)
        one, other = (card_name(card, self.rules) for card in cards)
        operation = OPERATIONS[self.rules.compare]
        if not operation.in_words:
            return written(self.rules, cards)
        words = _(operation.in_words).format(one=one, other=other)
        if not (judged and operation.is_sum):
            return words
        return _("{sum} is {n}").format(sum=words, n=result_written(self.rules, cards))


def _flip_of(shown: Shown) -> object:
    return shown.battle, _duel(shown)


def _duel(shown: Shown) -> dict[int, list[Card]]:
    """The cards that each seat has turned."""
    by_seat: dict[int, list[Card]] = {}
    for card in shown.cards:
        if card.spot == DUEL and card.face_up:
            by_seat.setdefault(card.seat, []).append(card.card)
    return dict(sorted(by_seat.items()))

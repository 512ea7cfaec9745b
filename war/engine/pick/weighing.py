"""What each card of a hand is worth playing: every answer to every lead, and the hands that they leave.

Worth is in cards won less cards lost. It is reckoned with the four operations alone, which give the same
result on every platform.
"""

from itertools import accumulate

from war.engine.pick.view import Hand, View, without

# The weights were fitted by playing deals that docs/levels.md does not use.
KEPT_CARD = 2.75  # if it beats every unseen card
BETTER_HIGH_CARD = 1.15
BETTER_LOW_CARD = 0.3
BETTER_BOTH_WAYS = 1.15  # even the low card beats the other's high one
MATCHED_AGAIN = 1.2  # of the stake: a war that the answerer can prolong is better than won

PAIR = 2  # cards: those of a flip, or those laid face down


def weigh(view: View) -> dict[int, float]:
    """By strength, supposing that the other seat does its best."""
    if view.lead is not None:
        scales = _Scales(view, view.other_hand, view.hand)
        return {answer: -scales.flip(view.lead, answer) for answer in view.hand}
    scales = _Scales(view, view.hand, view.other_hand)
    return {lead: min(scales.flip(lead, answer) for answer in view.other_hand) for lead in view.hand}


class _Scales:
    """Each worth is to the seat that leads."""

    def __init__(self, view: View, leading: Hand, answering: Hand) -> None:
        self._view = view
        self._leading = leading
        self._answering = answering
        unseen = max(1, sum(view.unseen))
        self._chance_of = [count / unseen for count in view.unseen]  # that a draw has this strength
        self._chance_up_to = list(accumulate(self._chance_of))

    def flip(self, lead: int, answer: int) -> float:
        view = self._view
        if not view.pile:
            return _played_out(self._leading, self._answering, view.at_stake, lead, answer)
        leader_keeps = without(self._leading, lead)
        answerer_keeps = without(self._answering, answer)
        pot = view.at_stake + PAIR
        hands = self._hands(leader_keeps, answerer_keeps)
        if lead == answer:
            stake = pot + PAIR if view.pile > 1 else pot
            return hands - stake * self._danger_in_a_war(max(leader_keeps), max(answerer_keeps))
        return hands + pot if lead > answer else hands - pot

    def _hands(self, own: Hand, others: Hand) -> float:
        low, high = sorted(own)
        other_low, other_high = sorted(others)
        return (
            KEPT_CARD * (sum(map(self._share_beaten, own)) - sum(map(self._share_beaten, others)))
            + BETTER_HIGH_CARD * _sign(high - other_high)
            + BETTER_LOW_CARD * _sign(low - other_low)
            + BETTER_BOTH_WAYS * ((low > other_high) - (other_low > high))
        )

    def _share_beaten(self, card: int) -> float:
        return self._chance_up_to[card] - self._chance_of[card] / 2

    def _danger_in_a_war(self, leaders_best: int, answerers_best: int) -> float:
        """The leader is safe only if, after both have drawn, it has the best card of the six."""
        safe = level = 0.0
        for best in range(max(leaders_best, answerers_best), len(self._chance_of)):
            chance = self._chance_that_best_is(best, leaders_best)
            level += chance * self._chance_that_best_is(best, answerers_best)
            if best > answerers_best:
                safe += chance * self._chance_up_to[best - 1]
        return 1 - safe - level + MATCHED_AGAIN * level

    def _chance_that_best_is(self, best: int, held: int) -> float:
        return self._chance_up_to[best] if best == held else self._chance_of[best]


def _played_out(leading: Hand, answering: Hand, at_stake: int, lead: int, answer: int) -> int:
    """With nothing left to draw, the rest of the game is known exactly."""
    leader_keeps = without(leading, lead)
    answerer_keeps = without(answering, answer)
    pot = at_stake + PAIR
    if lead == answer:
        return _best_play(leader_keeps, answerer_keeps, pot)
    if lead > answer:
        return pot + _best_play(leader_keeps, answerer_keeps, 0)
    return -pot - _best_play(answerer_keeps, leader_keeps, 0)


def _best_play(leading: Hand, answering: Hand, at_stake: int) -> int:
    worths = (
        min(_played_out(leading, answering, at_stake, lead, answer) for answer in answering)
        for lead in leading
    )
    return max(worths, default=0)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)

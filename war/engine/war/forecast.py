"""A level's rough idea of what one run of cards would win from another. It decides no real battle."""

from war.engine.cards import Card
from war.engine.rules import BOTTOM_RUNG, Rules, strengths
from war.engine.war.operations import OPERATIONS


class Forecast:
    def __init__(self, rules: Rules) -> None:
        self._strength = strengths(rules)
        self._operation = OPERATIONS.get(rules.compare)
        self._cards_turned = rules.cards_turned
        self._face_down = rules.face_down
        self._upsets: list[tuple[int, int]] = []  # the pairs of scores in which the lower wins
        if rules.underdog:
            top_rung = len(rules.ranks)
            self._upsets = [(BOTTOM_RUNG, top_rung), (top_rung, BOTTOM_RUNG)]
        # Games turn on the top cards: an ace is worth three kings, five queens or 25 twos.
        rungs = len(rules.ladder)
        self._worth = [1000 // (1 + 2 * (rungs - rung)) for rung in self._strength]

    def gain(self, mine: list[Card], theirs: list[Card]) -> int:
        """The worth of the cards won, less that of the cards lost. An unfinished war counts for nothing."""
        strength = self._strength
        worth = self._worth
        gain = 0
        my_stake = their_stake = 0
        next_flip = self._cards_turned - 1  # the slot of its last card
        for slot, card in enumerate(mine):
            my_stake += worth[card]
            their_stake += worth[theirs[slot]]
            if slot < next_flip:
                continue
            next_flip += self._cards_turned
            my_score = strength[card]
            their_score = strength[theirs[slot]]
            if self._operation:
                my_score = self._operation.result(strength[mine[slot - 1]], my_score)
                their_score = self._operation.result(strength[theirs[slot - 1]], their_score)
            if my_score == their_score:
                next_flip += self._face_down
                continue
            won = my_score > their_score
            if (my_score, their_score) in self._upsets:
                won = not won
            gain += their_stake if won else -my_stake
            my_stake = their_stake = 0
        return gain

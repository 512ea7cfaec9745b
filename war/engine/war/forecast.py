"""A level's rough idea of what one run of cards would win from another. It decides no real battle."""

from war.engine.cards import Card
from war.engine.rules import SUMS, Rules, strengths


class Forecast:
    def __init__(self, rules: Rules) -> None:
        self._strength = strengths(rules)
        self._sum = SUMS.get(rules.compare)
        self._hand = rules.cards_turned
        self._face_down = rules.face_down
        self._upsets = ((1, len(rules.ranks)), (len(rules.ranks), 1)) if rules.underdog else ()
        # Games turn on the top cards: an ace is worth three kings, five queens or 25 twos.
        rungs = len(rules.ladder)
        self._worth = [1000 // (1 + 2 * (rungs - rung)) for rung in self._strength]

    def gain(self, mine: list[Card], theirs: list[Card]) -> int:
        """The worth of the cards won, less that of the cards lost. An unfinished war counts for nothing."""
        strength, worth = self._strength, self._worth
        gain = my_stake = their_stake = 0
        next_flip = self._hand - 1  # the slot of its last card
        for slot, card in enumerate(mine):
            my_stake += worth[card]
            their_stake += worth[theirs[slot]]
            if slot < next_flip:
                continue
            next_flip += self._hand
            my_score, their_score = strength[card], strength[theirs[slot]]
            if self._sum:
                my_score = self._sum(my_score, strength[mine[slot - 1]])
                their_score = self._sum(their_score, strength[theirs[slot - 1]])
            if my_score == their_score:
                next_flip += self._face_down
                continue
            won = (my_score > their_score) != ((my_score, their_score) in self._upsets)
            gain += their_stake if won else -my_stake
            my_stake = their_stake = 0
        return gain

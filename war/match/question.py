"""The questions that let a child do the comparing. They have no timer and change no result."""

from war.engine.cards import value_of
from war.engine.chance import Dice, own_dice, shuffled
from war.engine.rules import SUMS
from war.engine.war.game import Flip, War

SAME = -1  # the answer to "Who won?" in a tie; any other answer is a seat
EVERYONE = -1  # who is asked "Who won?"; a sum is put to its own seat


class Question:
    def __init__(self, game: War, flip: Flip, people: tuple[int, ...]) -> None:
        self.choices: dict[int, tuple[int, ...]] = {}  # for each seat that still has a sum to do
        self.misses: list[tuple[int, int]] = []
        self.unanswered = {EVERYONE: flip.best[0] if len(flip.best) == 1 else SAME}
        if game.rules.cards_turned == 2:
            self.unanswered = {seat: flip.scores[seat] for seat in people if len(flip.up[seat]) == 2}
            for seat in self.unanswered:
                one, other = map(value_of, flip.up[seat])
                dice = own_dice(game.setup.deal, seat, game.flips)
                self.choices[seat] = plausible_answers(game.rules.compare, one, other, dice)

    def answer(self, asked: int, value: int) -> bool:
        right = self.unanswered.get(asked) == value
        if right:
            del self.unanswered[asked]
        else:
            self.misses.append((asked, value))
        return right


def plausible_answers(compare: str, one: int, other: int, dice: Dice) -> tuple[int, ...]:
    """The right answer and two slips, each from miscounting a card by one or two."""
    result = SUMS[compare]
    right = result(one, other)
    slips = {result(one + off, other) for off in (-2, -1, 1, 2)} | {
        result(one, other + off) for off in (-1, 1)
    }
    wrong = shuffled(sorted(slip for slip in slips if slip >= 0 and slip != right), dice)
    return tuple(shuffled([right, *wrong[:2]], dice))

"""One question, put to one person. It has no timer, and changes no result."""

from typing import NamedTuple

from war.engine.cards import ACE, JACK, rank_of
from war.engine.chance import own_dice
from war.engine.rules import Rules
from war.engine.war.game import War
from war.engine.war.operations import Mark
from war.match.war.choices import choices_for
from war.match.war.staging import Battlefield
from war.match.war.sums import counting

SAME = -2  # the answer to "Who won?" in a tie; any other answer is a seat
MISSES_BEFORE_THE_ANSWER = 2


class Asking(NamedTuple):
    """A question as it stands on the table."""

    seat: int  # who is asked
    is_sum: bool  # their own. Or else it is "Who won?"
    choices: tuple[int, ...]
    is_first: bool  # of this person's game, or they have tried to flip instead: they must be shown how
    missed: tuple[int, ...]
    typed: str  # the start of a number
    can_be_counted: bool  # or else the ladder explains it
    counted: tuple[Mark, ...]  # after a miss, the working so far
    given_away: int | None  # and after another, the answer


class Question:
    def __init__(self, game: War, field: Battlefield, seat: int, missed: tuple[int, ...]) -> None:
        assert field.flip
        self.seat = seat
        self.is_sum = game.rules.cards_turned == 2
        self.missed = missed
        self.typed = ""
        self._rules = game.rules
        self._shown = field.shown
        self._flip = field.flip
        if self.is_sum:
            dice = own_dice(game.setup.deal, seat, game.flips)
            self.answer = field.flip.scores[seat]
            self.choices = choices_for(self.answer, game.rules, dice)
        else:
            best = field.flip.best
            self.answer = best[0] if len(best) == 1 else SAME
            self.choices = (*field.shown, SAME)

    @property
    def working(self) -> tuple[Mark, ...]:
        """Every pip that must be counted to find the answer. None, where counting cannot explain it."""
        if self.is_sum:
            return counting(self._rules, self._shown[self.seat])
        ranks = {rank_of(cards[0]) for cards in self._shown.values()}
        if not pips_explain(self._rules, ranks):
            return ()
        return tuple(mark for cards in self._shown.values() for mark in counting(self._rules, cards))

    @property
    def needs_ladder(self) -> bool:
        return bool(self.missed) and not self.working

    @property
    def is_given_away(self) -> bool:
        return len(self.missed) >= MISSES_BEFORE_THE_ANSWER

    def on_the_table(self, pips_counted: int | None, is_first: bool) -> Asking:
        return Asking(
            self.seat,
            self.is_sum,
            self.choices,
            is_first,
            self.missed,
            self.typed,
            can_be_counted=bool(self.working),
            counted=self.working[:pips_counted] if self.missed else (),
            given_away=self.answer if self.is_given_away else None,
        )

    def type(self, digit: int) -> int | None:
        """The number, once it is whole: not while all the choices are longer, or a longer one starts so."""
        typed = f"{self.typed}{digit}"
        longer = [str(choice) for choice in self.choices if len(str(choice)) > len(typed)]
        unfinished = len(longer) == len(self.choices) or any(each.startswith(typed) for each in longer)
        self.typed = typed if unfinished else ""
        return None if unfinished else int(typed)

    def ranks_at_issue(self, given: int) -> tuple[int, int]:
        """A sum's two cards, or else the best card and the one that was taken for it or came next."""
        if self.is_sum:
            one, other = self._shown[self.seat]
            return rank_of(one), rank_of(other)
        scores = self._flip.scores
        best = self._flip.best[0]
        rivals = [seat for seat in self._shown if seat != best]
        rival = given if given in rivals else max(rivals, key=lambda seat: scores[seat])
        return rank_of(self._shown[best][0]), rank_of(self._shown[rival][0])


def pips_explain(rules: Rules, ranks: set[int]) -> bool:
    """Whether counting shows which of these ranks wins. If not, the ladder must."""
    ace_is_one = rules.ranks[0] == ACE
    has_pips = all(rank < JACK or (rank == ACE and ace_is_one) for rank in ranks)
    is_upset = rules.underdog and {rules.ranks[0], rules.ranks[-1]} <= ranks
    weakest_first = sorted(ranks, key=rules.ladder.index)
    pips = [1 if rank == ACE else rank for rank in weakest_first]
    return has_pips and not is_upset and pips == sorted(pips)

"""One question, put to one person. It has no timer, and changes no result."""

from typing import NamedTuple

from war.engine.chance import own_dice
from war.engine.war.facts import Fact, fact_of
from war.engine.war.game import War
from war.engine.war.operations import has_sums
from war.match.war.choices import choices_for
from war.match.war.help import Help, help_with_sum, help_with_who_won
from war.match.war.staging import Battlefield

SAME = -2  # the answer to "Who won?" in a tie; any other answer is a seat
MISSES_BEFORE_THE_ANSWER = 2


class Asking(NamedTuple):
    """A question as it stands on the table."""

    seat: int  # who is asked
    is_sum: bool  # their own. Or else it is "Who won?"
    choices: tuple[int, ...]
    is_first: bool = False  # of this person's game, or they have tried to flip instead: show them where
    is_example: bool = False  # the host works it through, and it counts for nothing
    is_repeated: bool = False  # they have asked to hear it again
    missed: tuple[int, ...] = ()
    typed: str = ""  # the start of a number
    help: Help | None = None  # after a miss
    steps_done: int = 0  # of the help
    given_away: int | None = None  # after another miss, the answer


class Question:
    def __init__(
        self, game: War, field: Battlefield, seat: int, missed: tuple[int, ...], *, is_example: bool
    ) -> None:
        assert field.flip
        self.seat = seat
        self.is_sum = has_sums(game.rules)
        self.is_example = is_example
        self.is_repeated = False
        self.missed = missed
        self.typed = ""
        self._rules = game.rules
        self._shown = field.shown
        self._flip = field.flip
        if self.is_sum:
            dice = own_dice(game.setup.deal, seat, game.flips)
            self.answer = field.flip.scores[seat]
            self.choices = choices_for(self.answer, game.rules, dice)
            self.help = help_with_sum(game.rules, seat, field.shown[seat])
        else:
            best = field.flip.best
            self.answer = best[0] if len(best) == 1 else SAME
            self.choices = (*field.shown, SAME)
            self.help = help_with_who_won(game.rules, field.shown)

    @property
    def needs_help(self) -> bool:
        return self.is_example or bool(self.missed)

    @property
    def needs_ladder(self) -> bool:
        return self.needs_help and self.help.aid == "ladder"

    @property
    def is_given_away(self) -> bool:
        """Once any help is over."""
        return self.is_example or len(self.missed) >= MISSES_BEFORE_THE_ANSWER

    def on_the_table(self, steps_done: int | None, *, is_first: bool) -> Asking:
        """`steps_done` is None unless the help is under way."""
        return Asking(
            self.seat,
            self.is_sum,
            self.choices,
            is_first=is_first,
            is_example=self.is_example,
            is_repeated=self.is_repeated,
            missed=self.missed,
            typed=self.typed,
            help=self.help if self.needs_help else None,
            steps_done=len(self.help.steps) if steps_done is None else steps_done,
            given_away=self.answer if self.is_given_away and steps_done is None else None,
        )

    def type(self, digit: int) -> int | None:
        """The number, once it is whole: not while all the choices are longer, or a longer one starts so."""
        typed = f"{self.typed}{digit}"
        longer = [str(choice) for choice in self.choices if len(str(choice)) > len(typed)]
        unfinished = len(longer) == len(self.choices) or any(each.startswith(typed) for each in longer)
        self.typed = typed if unfinished else ""
        return None if unfinished else int(typed)

    def fact_at_issue(self, given: int) -> Fact | None:
        """A sum, or else the best hand and the one that was taken for it or came next."""
        if self.is_sum:
            return fact_of(self._rules, self._shown[self.seat])
        scores = self._flip.scores
        best = self._flip.best[0]
        rivals = [seat for seat in self._shown if seat != best]
        rival = given if given in rivals else max(rivals, key=lambda seat: scores[seat])
        return fact_of(self._rules, self._shown[best], self._shown[rival])

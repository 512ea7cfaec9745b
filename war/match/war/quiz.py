"""The questions of a game: whose turn it is to answer, the beats that follow an answer, and the stars."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from war.engine.chance import own_dice
from war.engine.war.game import War
from war.engine.war.operations import has_sums
from war.match.beats import Beat
from war.match.bookmark import Bookmark, FirstTry
from war.match.description import BeatKind
from war.match.war import staging
from war.match.war.question import Asking, Question
from war.match.war.staging import Battlefield

PRAISES = ("praise-1", "praise-2", "praise-3", "praise-4")


class Praise(NamedTuple):
    """For a right answer."""

    asking: Asking
    answer: int
    star: bool
    line: str  # for the host


class Quiz:
    def __init__(self, game: War, bookmark: Bookmark) -> None:
        self._game = game
        self.first_tries: list[FirstTry] = []
        self.stars = Counter(dict(enumerate(bookmark.stars)))  # by seat
        self.answered = bookmark.answered  # the seats that have, about the latest flip
        self.question: Question | None = None
        self.praise: Praise | None = None
        self._missed_before_leaving = bookmark.missed
        self._put: dict[int, Question] = {}  # about the latest flip, by seat
        self._had_example: set[int] = set()
        self._shown_how = {seat for seat, stars in self.stars.items() if stars}

    @property
    def missed(self) -> tuple[int, ...]:
        return self.question.missed if self.question else self._missed_before_leaving

    def new_flip(self) -> None:
        self.answered = ()
        self._put.clear()
        self._missed_before_leaving = ()

    def ask_next(
        self, beat: Beat[Battlefield], asked: tuple[int, ...], beginners: tuple[int, ...]
    ) -> list[Beat[Battlefield]]:
        """The beats that put it. There are none, and no `question`, if everybody has answered."""
        missed = self._missed_before_leaving
        self._missed_before_leaving = ()
        self.question = None
        waiting = [seat for seat in self._to_ask(beat.middle, asked) if seat not in self.answered]
        if not waiting:
            return []
        seat = waiting[0]
        if seat not in self._put:
            is_example = seat in beginners and seat not in self._had_example
            self._put[seat] = Question(self._game, beat.middle, seat, missed, is_example=is_example)
        self.question = self._put[seat]
        ask = _waiting(beat)
        if self.question.is_example:
            return [*_helping(self.question, ask, staging.WATCH, staging.POSE), ask]
        return [ask]

    def asking(self, field: Battlefield) -> Asking | None:
        if not self.question:
            return None
        return self.question.on_the_table(
            field.help_steps, is_first=self.question.seat not in self._shown_how
        )

    def unknowns(self, beat: Beat[Battlefield], asked: tuple[int, ...]) -> dict[int, str]:
        """How each sum ends for now. While people are asked theirs, no other looks like a question."""
        flip = beat.middle.flip
        if not flip or not has_sums(self._game.rules):
            return {}
        endings = dict.fromkeys(asked or flip.scores, " = ?")
        endings |= {seat: f" = {flip.scores[seat]}" for seat in self.answered if seat in flip.scores}
        question = self.question
        if question and question.typed:
            endings[question.seat] = f" = {question.typed}_"
        elif question and question.is_given_away and beat.kind is staging.ASK:
            endings[question.seat] = f" = {question.answer}"
        elif question and beat.kind is staging.MISS:
            endings[question.seat] = f" ≠ {question.missed[-1]}"
        return endings

    def show_how_again(self) -> None:
        if self.question:
            self._shown_how.discard(self.question.seat)

    def hurry(self, beat: Beat[Battlefield]) -> list[Beat[Battlefield]]:
        """All of the help is there at once."""
        return [_waiting(beat)]

    def repeat(self, beat: Beat[Battlefield]) -> list[Beat[Battlefield]]:
        assert self.question
        self.question.is_repeated = True
        return [_waiting(beat)]

    def answer(self, given: int, beat: Beat[Battlefield]) -> list[Beat[Battlefield]]:
        """The beats that follow it. The last one asks again: the same question, or the next."""
        question = self.question
        assert question
        question.typed = ""
        question.is_repeated = False
        right = given == question.answer
        if not question.needs_help:
            self.first_tries.append(FirstTry(question.seat, question.fact_at_issue(given), right))
        ask = _waiting(beat)
        if question.is_example:
            return self._answer_example(question, ask, right=right)
        self._shown_how.add(question.seat)
        if right:
            self._reward(question)
            return [replace(ask, kind=staging.PRAISE), ask]
        if not question.is_given_away:  # after that there is no more help, and so nothing more to keep
            question.missed += (given,)
        if question.is_given_away:
            return [replace(ask, sound="miss")]
        return [*_helping(question, ask, staging.MISS), ask]

    def _answer_example(
        self, question: Question, ask: Beat[Battlefield], *, right: bool
    ) -> list[Beat[Battlefield]]:
        """It is over when the child has tapped the answer that the host shows."""
        if not right:
            return [ask]
        self._had_example.add(question.seat)
        self.first_tries.append(FirstTry(question.seat, None, right=True, was_example=True))
        self._reward(question)
        return [replace(ask, kind=staging.PRAISE), ask]

    def _to_ask(self, field: Battlefield, asked: tuple[int, ...]) -> list[int]:
        """Each has their own sum. At "Who won?" they take turns, so that it is known who has answered."""
        assert field.flip
        if has_sums(self._game.rules):
            return [seat for seat in asked if len(field.flip.up[seat]) == 2]
        playing = [seat for seat in asked if seat not in field.out]
        if self.answered or not playing:
            return []
        return [playing[(self._game.flips - 1) % len(playing)]]

    def _reward(self, question: Question) -> None:
        star = not question.needs_help
        if star:
            self.stars[question.seat] += 1
        line = self._fresh_praise(question.seat)
        self.praise = Praise(
            Asking(question.seat, question.is_sum, question.choices), question.answer, star, line
        )
        self.answered += (question.seat,)
        self.question = None

    def _fresh_praise(self, seat: int) -> str:
        """Any but the one before."""
        lines = [line for line in PRAISES if not self.praise or line != self.praise.line]
        dice = own_dice(self._game.setup.deal, seat, self._game.flips)
        return lines[int(dice() * len(lines))]


def _waiting(beat: Beat[Battlefield]) -> Beat[Battlefield]:
    return replace(beat, kind=staging.ASK, middle=replace(beat.middle, help_steps=None), sound="")


def _helping(question: Question, ask: Beat[Battlefield], *opening: BeatKind) -> list[Beat[Battlefield]]:
    kinds = [(kind, 0) for kind in opening]
    for number, step in enumerate(question.help.steps, 1):
        kinds.append((staging.HELP._replace(seconds=step.seconds, least=step.seconds), number))
    return [replace(ask, kind=kind, middle=replace(ask.middle, help_steps=done)) for kind, done in kinds]

"""The questions of a game: whose turn it is to answer, the beats that follow an answer, and the stars."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from war.engine.chance import own_dice
from war.engine.war.game import War
from war.engine.war.operations import OPERATIONS
from war.match.beats import Beat
from war.match.bookmark import Bookmark, FirstTry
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
        self._shown_how = {seat for seat, stars in self.stars.items() if stars}

    @property
    def missed(self) -> tuple[int, ...]:
        return self.question.missed if self.question else self._missed_before_leaving

    def new_flip(self) -> None:
        self.answered = ()
        self._put.clear()
        self._missed_before_leaving = ()

    def ask_next(self, field: Battlefield, asked: tuple[int, ...]) -> None:
        """There is no `question` afterwards if everybody has answered."""
        waiting = [seat for seat in self._to_ask(field, asked) if seat not in self.answered]
        if waiting and waiting[0] not in self._put:
            self._put[waiting[0]] = Question(self._game, field, waiting[0], self._missed_before_leaving)
        self.question = self._put[waiting[0]] if waiting else None
        self._missed_before_leaving = ()

    def asking(self, field: Battlefield) -> Asking | None:
        if not self.question:
            return None
        return self.question.on_the_table(field.counted, is_first=self.question.seat not in self._shown_how)

    def unknowns(self, beat: Beat[Battlefield], asked: tuple[int, ...]) -> dict[int, str]:
        """How each sum ends for now. While people are asked theirs, no other looks like a question."""
        flip = beat.middle.flip
        if not flip:
            return {}
        endings = dict.fromkeys(asked or flip.scores, " = ?")
        endings |= {seat: f" = {flip.scores[seat]}" for seat in self.answered if seat in flip.scores}
        question = self.question
        if question and question.typed:
            endings[question.seat] = f" = {question.typed}_"
        elif question and question.is_given_away:
            endings[question.seat] = f" = {question.answer}"
        elif question and beat.kind is staging.MISS:
            endings[question.seat] = f" ≠ {question.missed[-1]}"
        return endings

    def show_how_again(self) -> None:
        if self.question:
            self._shown_how.discard(self.question.seat)

    def answer(self, given: int, beat: Beat[Battlefield]) -> list[Beat[Battlefield]]:
        """The beats that follow it. The last one asks again: the same question, or the next."""
        question = self.question
        assert question
        question.typed = ""
        right = given == question.answer
        if not question.missed:
            self.first_tries.append(FirstTry(question.seat, question.ranks_at_issue(given), right))
        self._shown_how.add(question.seat)
        ask = replace(beat, kind=staging.ASK, middle=replace(beat.middle, counted=None), sound="")
        if right:
            self._reward(question)
            return [replace(ask, kind=staging.PRAISE), ask]
        if not question.is_given_away:  # after that there is no more help, and so nothing more to keep
            question.missed += (given,)
        if question.is_given_away:
            return [replace(ask, sound="miss")]
        return [*self._counting(question, ask), ask]

    def _to_ask(self, field: Battlefield, asked: tuple[int, ...]) -> list[int]:
        """Each has their own sum. At "Who won?" they take turns, so that it is known who has answered."""
        assert field.flip
        if self._game.rules.cards_turned == 2:
            return [seat for seat in asked if len(field.flip.up[seat]) == 2]
        playing = [seat for seat in asked if seat not in field.out]
        if self.answered or not playing:
            return []
        return [playing[(self._game.flips - 1) % len(playing)]]

    def _reward(self, question: Question) -> None:
        star = not question.missed
        if star:
            self.stars[question.seat] += 1
        line = self._fresh_praise(question.seat)
        self.praise = Praise(question.on_the_table(0, is_first=False), question.answer, star, line)
        self.answered += (question.seat,)
        self.question = None

    def _fresh_praise(self, seat: int) -> str:
        """Any but the one before."""
        lines = [line for line in PRAISES if not self.praise or line != self.praise.line]
        dice = own_dice(self._game.setup.deal, seat, self._game.flips)
        return lines[int(dice() * len(lines))]

    def _counting(self, question: Question, ask: Beat[Battlefield]) -> list[Beat[Battlefield]]:
        in_jumps = question.is_sum and OPERATIONS[self._game.rules.compare].counts_in_jumps
        kinds = [staging.MISS]
        for mark in question.working:
            is_long = in_jumps or len(mark.words) > 1
            kinds.append(staging.LONG_COUNT if is_long else staging.COUNT_PIP)
        return [
            replace(ask, kind=kind, middle=replace(ask.middle, counted=pips))
            for pips, kind in enumerate(kinds)
        ]

"""A game of War being played: the cards flip once every person in the battle has tapped."""

from dataclasses import replace

from war.engine.war.game import War
from war.match.beats import Beat, Tally
from war.match.match import Match
from war.match.question import Question
from war.match.staging import Battlefield, Laid, after, stage

AUTO_PAUSE = 0.3  # seconds between flips that nobody taps for
LONG_PAUSE = 0.9  # when there is a notice to read first


class WarMatch(Match[Battlefield]):
    game: War
    question: Question | None = None

    @property
    def awaited(self) -> list[int]:
        """The people who have a card to play in the next flip."""
        return [seat for seat in self._fighters() if seat in self.people and self.game.piles[seat]]

    @property
    def waiting_cards(self) -> list[Laid]:
        """The cards of those who have tapped, face down until the others have."""
        seats = [seat for seat in self.awaited if seat in self.ready] if self.ready and self.resting else []
        return [
            Laid(self.game.piles[seat][0], seat, False, not self.game.lays_face_down(seat)) for seat in seats
        ]

    def answer(self, asked: int, value: int) -> bool:
        assert self.question
        right = self.question.answer(asked, value)
        self._close_question()
        return right

    def update(self, dt: float) -> None:
        super().update(dt)
        self._close_question()

    def _close_question(self) -> None:
        if self.question and (self.auto or self.fast or not self.question.unanswered):
            self._next_beat()

    def _next_beat(self) -> None:
        super()._next_beat()
        self.question = None
        if self.beat.kind == "ask" and self.beat.spread.flip:
            self.question = Question(self.game, self.beat.spread.flip, self.people)
            self.forget_taps()

    @property
    def _in_haste(self) -> bool:
        # Fast-forward slows down for the last battle, or, if that is a double war, for the last of its wars.
        if self.fast and any(beat.kind == "war" and beat.spread.wars > 1 for beat in self._queue):
            return True
        field = self.beat.spread
        return super()._in_haste and not (field.last_flip or field.last_cards)  # these must be seen

    def _fighters(self) -> list[int]:
        """Those in the next flip, if there is one."""
        fighters = [] if self.game.outcome else self.game.next_fighters()
        return fighters if len(fighters) > 1 else []

    def _on_last_flip(self) -> bool:
        game = self.game
        running_out = (
            game.rules.won == "aside" and sum(len(pile) > game.rules.cards_turned for pile in game.piles) < 2
        )
        return not game.outcome and not game.tied and (running_out or game.limit == game.flips + 1)

    def _spread(self) -> Battlefield:
        if not self.game.tied:
            return Battlefield(last_flip=self._on_last_flip())
        staying = tuple(seat for seat in self._fighters() if not self.game.piles[seat])
        return replace(after(self.game.battle()), staying=staying)

    def _step(self) -> list[Beat[Battlefield]]:
        before, last_flip = Tally.of(self.game), self._on_last_flip()
        self.game.step()
        ask = self.habits.ask and not (self.auto or self.fast)
        return stage(self.game.battle(), before, Tally.of(self.game), ask, last_flip)

    def _proceed(self) -> None:
        if not self.resting:
            return
        awaited = self.awaited
        self.ready.intersection_update(awaited)
        if awaited and self.ready.issuperset(awaited):
            self.ready.clear()
            self._perform(self._step())
        elif (self.auto or not awaited) and self.time >= (AUTO_PAUSE if self.auto else LONG_PAUSE):
            self.ready.clear()
            counts = [self._still("count", n) for n in (1, 2, 3) if self.auto and self.habits.count_in]
            self._perform(counts + self._step())

    def _may_play(self, seat: int) -> bool:
        return self.question is None

    def _is_out(self, seat: int) -> bool:
        return not self.game.piles[seat] and not self.game.tied

"""A game of War being played: the cards flip once every person in the battle has tapped."""

from dataclasses import replace

from war.engine.war.game import War
from war.match.beats import DEAL, REST, RUSH, Beat, Counts
from war.match.bookmark import Bookmark, FirstTry
from war.match.description import Action, Description, Mode, Seat
from war.match.match import Match
from war.match.war import describing, remarks, staging
from war.match.war.banners import BannerRation
from war.match.war.describing import WarDetail
from war.match.war.moments import Moment, MomentSpotter, moment_words
from war.match.war.question import Asking, Question
from war.match.war.quiz import Praise, Quiz
from war.match.war.staging import Battlefield, Staging
from war.match.wording import card_count
from war.words import _

DIGITS = tuple(Action("digit", value=digit) for digit in range(10))
RUB_OUT = Action("rub-out")
REPEAT = Action("repeat")  # the question, aloud
HURRY = Action("hurry")  # the help with it

# Seconds at rest before a flip that nobody taps for.
TIME_TO_COMPARE = 2.3  # which makes three with the verdict: what a five-year-old needs
SHORT_WAIT = 0.8  # when there is nothing to compare
COUNTED_IN = (1, 2, 3)
TOGETHER = 1.0  # seconds: two people's taps this close were meant for the same flip
MASHING = 0.35  # seconds: a tap this soon after the last is no answer, for nothing was looked at


class WarMatch(Match[Battlefield, WarDetail]):
    game: War

    def __init__(self, game: War, bookmark: Bookmark) -> None:
        super().__init__(game, bookmark)
        self._spotter = MomentSpotter()
        self._moment: Moment | None = None  # of the latest battle
        self._moment_battle = -1
        self._ration = BannerRation(game)
        self._wordless_battle = -1  # the latest whose verdict has no banner
        self._wars_told = game.wars  # in fast-forward
        self._quiz = Quiz(game, bookmark)
        self._since_any_tap = MASHING
        self._too_early: dict[int, float] = {}  # when each person tapped while a war was being decided

    @property
    def bookmark(self) -> Bookmark:
        quiz = self._quiz
        stars = tuple(quiz.stars[seat] for seat in self.game.seats)
        return super().bookmark._replace(stars=stars, answered=quiz.answered, missed=quiz.missed)

    def do(self, action: Action) -> None:
        question = self._quiz.question
        if question and action.name == "answer" and action.seat == question.seat:
            if self._since_any_tap >= MASHING:
                self._answer(action.value)
            self._since_any_tap = 0
        elif question and question.is_sum and action.name == "digit":
            self._type(question, action.value)
        elif question and action == RUB_OUT:
            question.typed = ""
            self._since_any_tap = MASHING
        elif question and action == REPEAT:
            self._go_on_with(self._quiz.repeat(self.beat))
        elif question and action.name in ("hurry", "flip") and self.beat.kind is not staging.ASK:
            if self._since_any_tap >= MASHING:
                self._go_on_with(self._quiz.hurry(self.beat))
            self._since_any_tap = 0
        else:
            if action.name == "flip":
                self._quiz.show_how_again()
            if not question:
                self._since_any_tap = 0
            super().do(action)

    def take_first_tries(self) -> list[FirstTry]:
        taken = self._quiz.first_tries
        self._quiz.first_tries = []
        return taken

    def forget_taps(self) -> None:
        super().forget_taps()
        self._too_early.clear()

    def update(self, dt: float, in_use: bool = True) -> None:
        super().update(dt, in_use)
        self._since_any_tap += dt
        if self.beat.kind.asks:
            self._keep_asking()

    def describe(self) -> Description[WarDetail]:
        beat = self._beat_on_show()
        detail = self._detail(beat)
        asking = detail.asking
        return self._describe(
            beat,
            seats=tuple(self._seat(beat, seat) for seat in self.game.seats),
            cards=describing.cards(beat),
            notice=self._notice(beat),
            speech=remarks.speech(beat, detail, self.game.rules, self.options),
            actions=[*self._flips, *_ways_to_answer(asking)],
            detail=detail,
            mid_battle=beat.middle.wars > 0 and not beat.middle.settled,
        )

    @property
    def _asked(self) -> tuple[int, ...]:
        return self.options.asked if self.mode is Mode.BY_HAND else ()

    @property
    def _praise(self) -> Praise | None:
        return self._quiz.praise if self.beat.kind is staging.PRAISE else None

    @property
    def _is_waiting(self) -> bool:
        return self.resting and not self.game.outcome

    @property
    def _is_deciding_a_war(self) -> bool:
        deciding = staging.DOWN, staging.DRUM, staging.SLOW_TURN, staging.PRAISE, staging.DECIDE
        return self.beat.middle.wars > 0 and self.beat.kind in deciding

    @property
    def _taps_are_answers(self) -> bool:
        is_echo_of_an_answer = self.beat.kind is staging.PRAISE and self.beat_time < MASHING
        return self.beat.kind.asks or is_echo_of_an_answer

    @property
    def _awaited(self) -> list[int]:
        """The people who have a card to play in the next flip."""
        fighters = [] if self.game.outcome else self.game.next_fighters()
        if len(fighters) < 2:
            return []
        return [seat for seat in fighters if seat in self.people and self.game.piles[seat]]

    @property
    def _in_haste(self) -> bool:
        field = self.beat.middle
        is_shared_look = self.beat.kind is staging.LAST_LOOK and len(self.people) > 1
        must_be_seen = field.last_flip or field.last_cards or is_shared_look
        return super()._in_haste and not must_be_seen

    def _opening(self, bookmark: Bookmark) -> list[Beat[Battlefield]]:
        if not self.game.steps:
            announcement = [self._bare(staging.STACKED)] if self.game.setup.practice else []
            return [*staging.head_start(self.game), self._bare(DEAL), *announcement]
        beats = Staging(self.game).latest_flip(ask=True) if bookmark.asking else []
        asked = [number for number, beat in enumerate(beats) if beat.kind.asks]
        return beats[asked[0] :] if asked else [self._rest()]

    def _rest(self) -> Beat[Battlefield]:
        if self.game.outcome or not self.game.steps:
            return self._bare(REST)
        return Staging(self.game).rest()

    def _bare_middle(self) -> Battlefield:
        return Battlefield(out=() if self.game.outcome else staging.seats_out(Counts.of(self.game)))

    def _last_battle(self) -> list[Beat[Battlefield]]:
        staged = Staging(self.game)
        tie_was_shown = self.beat.middle.wars > 0 and self.beat.middle.wars == len(self.game.battle()) - 1
        return staged.latest_flip(ask=False) if tie_was_shown else staged.last_war()

    def _rush_beat(self) -> Beat[Battlefield]:
        """The pillows fly after a stretch with a war in it, but not in every stretch."""
        beat = super()._rush_beat()
        self._too_early.clear()
        had_war = self.game.wars > self._wars_told
        self._wars_told = self.game.wars
        return replace(beat, kind=staging.RUSH_WAR) if had_war and self.beat.kind is RUSH else beat

    def _proceed(self) -> None:
        if not self.resting:
            return
        awaited = self._awaited
        self.tapped.intersection_update(awaited)
        if awaited and self.tapped.issuperset(awaited):
            self._flip([])
        elif self.mode is Mode.AUTO_FLIP or not awaited:
            counts = self._count_in()
            wait = TIME_TO_COMPARE if self.beat.middle.settled else SHORT_WAIT
            if self.beat_time + len(counts) * staging.COUNT.seconds >= wait:
                self._flip(counts)

    def _count_in(self) -> list[Beat[Battlefield]]:
        if not (self.mode is Mode.AUTO_FLIP and self.options.count_in):
            return []
        rest = self._beat_on_show()
        fields = [replace(rest.middle, count_in=number) for number in COUNTED_IN]
        return [replace(rest, kind=staging.COUNT, middle=field, sound="") for field in fields]

    def _flip(self, lead_in: list[Beat[Battlefield]]) -> None:
        sweeps_a_war = self.beat.middle.wars > 0
        self.flips_by_hand.update(self.tapped)
        self.tapped.clear()
        self._too_early.clear()
        self._quiz.new_flip()
        self.game.step()
        if not self.game.tied:
            self._moment = self._spotter.spot(self.game)
            self._moment_battle = self.game.battles - 1
        if not self._ration.allows_words(self.game, None if self.game.tied else self._moment):
            self._wordless_battle = self.game.battles - 1
        first, *rest = Staging(self.game).latest_flip(ask=bool(self._asked))
        if first.kind is staging.LAY and sweeps_a_war:
            first = replace(first, kind=staging.LAY_AFTER_WAR)
        self._perform([*lead_in, first, *rest])

    def _keep_asking(self) -> None:
        """Who is asked can change at any time: in the settings, or by auto-flip."""
        question = self._quiz.question
        if question and question.seat in self._asked:
            return
        beats = self._quiz.ask_next(self.beat, self._asked, self.options.beginners)
        if beats:
            self.forget_taps()
        self._go_on_with(beats)

    def _type(self, question: Question, digit: int) -> None:
        is_mashing = self._since_any_tap < MASHING and not question.typed
        self._since_any_tap = 0
        number = None if is_mashing else question.type(digit)
        is_rest_of_a_miss = self.beat.kind is staging.MISS and number != question.answer
        if number is not None and not is_rest_of_a_miss:
            self._answer(number)

    def _answer(self, given: int) -> None:
        self._go_on_with(self._quiz.answer(given, self.beat))

    def _go_on_with(self, beats: list[Beat[Battlefield]]) -> None:
        """They take the place of any help that was still to come."""
        self._perform([*beats, *(beat for beat in self._queue if not beat.kind.asks)])

    def _begin(self, beat: Beat[Battlefield]) -> None:
        if not beat.kind.asks:
            self._quiz.question = None
        super()._begin(replace(beat, sound=beat.sound or self._special_sound(beat)))

    def _special_sound(self, beat: Beat[Battlefield]) -> str:
        if beat.kind in (staging.SHOW, staging.DECIDE):
            moment = self._moment_of(beat)
            if any(map(beat.middle.laid_by, beat.middle.out)):  # a seat has just gone out
                return "cheer"
            return moment.occasion if moment else ""
        if beat.kind is REST and not self.game.outcome and self.mode is not Mode.FAST_FORWARD:
            on_last_card = any(len(pile) == 1 for pile in self.game.piles)
            return "notice" if on_last_card or self._next_flip_is_last else ""
        return ""

    def _tap(self, seat: int) -> None:
        """People who tap together may fall either side of a war's verdict. Then both taps count."""
        super()._tap(seat)
        if seat in self.tapped:
            self.tapped |= {other for other, when in self._too_early.items() if self.clock - when < TOGETHER}
        elif seat in self.people and self._is_deciding_a_war and not self._taps_are_answers:
            self._too_early[seat] = self.clock

    def _may_flip(self, seat: int) -> bool:
        """Not before a war has been won: its prize must be seen before a tap can sweep it away."""
        return not (self._taps_are_answers or self._is_deciding_a_war)

    def _waits_for_people(self) -> bool:
        return self.beat.kind is staging.ASK or (self.resting and not self.tapped.issuperset(self._awaited))

    def _is_out(self, seat: int) -> bool:
        return not self.game.piles[seat] and not self.game.tied

    def _suggestion(self, seats: tuple[Seat, ...]) -> tuple[str, ...]:
        asking = self._quiz.asking(self.beat.middle)
        if asking and asking.given_away is None:
            return (remarks.how_to_answer(self.game.rules, asking),)
        return super()._suggestion(seats)

    def _flips_left(self) -> int | None:
        piles = Counts.of(self.game).piles
        limits = super()._flips_left(), staging.flips_until_piles_run_out(self.game.rules, piles)
        return min((left for left in limits if left is not None), default=None)

    @property
    def _next_flip_is_last(self) -> bool:
        game = self.game
        return not (game.outcome or game.tied) and staging.is_last_flip(game, Counts.of(game), game.flips)

    def _beat_on_show(self) -> Beat[Battlefield]:
        """At rest, a tap or a new limit changes the table without beginning a beat."""
        if not self.resting:
            return self.beat
        beat = self.beat
        waiting = [seat for seat in self._awaited if seat in self.tapped]
        if waiting:
            beat = staging.with_waiting_cards(self.game, beat, waiting)
        if self._next_flip_is_last:
            beat = replace(beat, middle=replace(beat.middle, last_flip=True))
        return beat

    def _moment_of(self, beat: Beat[Battlefield]) -> Moment | None:
        if self._moment and self._moment.occasion == "run" and self.options.asked:
            return None  # its stars would be taken for those that answers earn
        return self._moment if beat.middle.settled and beat.battle == self._moment_battle else None

    def _notice(self, beat: Beat[Battlefield]) -> str:
        names = self.options.names
        prize = describing.prize(beat, names) if beat.battle != self._wordless_battle else ""
        return describing.notice(beat, self.game.rules, names) or prize

    def _seat(self, beat: Beat[Battlefield], seat: int) -> Seat:
        has_tapped = seat in self.tapped and not self.game.outcome
        stars = self._quiz.stars[seat]
        waits_for_taps = self.resting and self.mode is Mode.BY_HAND
        return Seat(
            pile=beat.counts.piles[seat],
            aside=beat.counts.aside[seat],
            share=beat.counts.shares[seat],
            mood=describing.mood(beat, seat, self._praise),
            status=self._status(beat.middle, seat),
            awaited=waits_for_taps and seat in self._awaited and not has_tapped,
            tapped=has_tapped and not beat.middle.has_waiting(seat),
            stars=stars if stars or seat in self.options.asked else None,
        )

    def _status(self, field: Battlefield, seat: int) -> str:
        if seat in field.out:
            return _("Out of cards")
        if seat in field.last_cards or (self._is_waiting and len(self.game.piles[seat]) == 1):
            return _("Last card!")
        return ""

    def _detail(self, beat: Beat[Battlefield]) -> WarDetail:
        rules = self.game.rules
        field = beat.middle
        moment = self._moment_of(beat)
        # The aids must not give the cards away while they are still turning.
        seen = Battlefield() if beat.kind in (staging.TURN, staging.SLOW_TURN) else field
        question = self._quiz.question
        asking = self._quiz.asking(field)
        needs_ladder = self.options.ladder or (question and question.needs_ladder)
        is_written = beat.battle != self._wordless_battle
        has_ladder = needs_ladder and rules.cards_turned == 1
        return WarDetail(
            wars=field.wars,
            cry=describing.war_cry(beat),
            stake=card_count(len(field.cards + field.waiting)) if field.cards else "",
            letters=describing.letters(field, rules),
            sums=describing.written_sums(seen, rules, self._quiz.unknowns(beat, self._asked)),
            comparison=describing.comparison(seen, rules) if self.options.ladder else (),
            ladder=describing.ladder(seen.shown if seen.flip else {}, rules) if has_ladder else (),
            asking=asking,
            praise=self._praise,
            moment=moment,
            moment_words=moment_words(moment, self.options.names[moment.seat])
            if moment and is_written
            else "",
            count_in=field.count_in,
        )


def _ways_to_answer(asking: Asking | None) -> list[Action]:
    if not asking:
        return []
    choices = [*(Action("answer", asking.seat, value) for value in asking.choices), REPEAT, HURRY]
    return [*choices, *DIGITS, RUB_OUT] if asking.is_sum else choices

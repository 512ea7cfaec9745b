"""A game of Pick War being played: whoever's turn it is chooses a card, in their own time."""

from dataclasses import replace

from war.engine.cards import ACE, rank_of
from war.engine.pick.game import Pick
from war.engine.rules import strengths
from war.match.beats import REST, Beat
from war.match.bookmark import Bookmark
from war.match.description import Action, Description, Seat
from war.match.match import Match
from war.match.pick import describing, staging
from war.match.pick.describing import PickDetail, Turn
from war.match.pick.intent import Intent
from war.match.pick.staging import Spread, Staging
from war.match.war import staging as duel
from war.match.war.moments import SHORTEST_RUN, Moment, Occasion
from war.match.wording import card_count

# An action's value is a place in the seat's hand.
PICK = "pick"  # by a tap or a key
DROP = "drop"  # in the middle
HURRY = Action("hurry")

# The seconds that the computer takes, at rest.
THINKS_FOR = 0.8
THINKS_IN_A_WAR = 1.3
LEAVES_A_LOOK = 1.25  # at the cards that it has won, before it sweeps them away
HAS_NO_CHOICE = 0.4

_TELL_THE_TURN = REST, staging.DRAW, duel.SHOW, duel.DOWN


class PickMatch(Match[Spread, PickDetail]):
    game: Pick

    def __init__(self, game: Pick, bookmark: Bookmark) -> None:
        self._hands = staging.hands_so_far(game)
        super().__init__(game, bookmark)
        self._intents = {seat: Intent() for seat in self.people}
        self._moment: Moment | None = None  # of the latest battle
        self._run = 0  # of battles, won by the seat that leads

    @property
    def can_play_for_people(self) -> bool:
        return False

    def do(self, action: Action) -> None:
        """Any tap hurries what is moving."""
        self._hurried = not self.resting
        intent = self._intents.get(action.seat)
        if not intent or action == HURRY:
            return
        turn = self._turn
        may_choose = turn and turn.seat == action.seat and action in self._choices(action.name)
        if action.name == PICK:
            intent.tap(action.value if may_choose else None)
        elif action.name == DROP and may_choose:
            intent.drop(action.value)

    def obvious_action(self) -> Action | None:
        """A lesson's piles are in the order of play."""
        seat = self.game.turn
        intent = self._intents.get(seat)
        if not self.resting or self.game.outcome or not intent or intent.place is not None:
            return None
        return Action(PICK, seat, self._hands[seat].index(self.game.hand(seat)[0]))

    def forget_taps(self) -> None:
        super().forget_taps()
        for intent in self._intents.values():
            intent.forget()

    def update(self, dt: float, in_use: bool = True) -> None:
        for intent in self._intents.values():
            intent.wait(dt)
        super().update(dt, in_use)

    def describe(self) -> Description[PickDetail]:
        beat = self.beat
        spread = beat.middle
        turn = self._turn
        is_a_persons_first = turn and turn.seat in self.people and not self.game.flips
        return self._describe(
            beat,
            seats=tuple(self._seat(seat) for seat in self.game.seats),
            cards=describing.cards(spread, {seat: intent.place for seat, intent in self._intents.items()}),
            notice=describing.notice(beat, self.options.names),
            speech=describing.speech(beat, turn if is_a_persons_first else None, self.options),
            actions=[*self._choices(PICK), *self._choices(DROP), HURRY],
            detail=PickDetail(
                hands=spread.hands,
                turn=turn,
                thinking=self.resting and turn is not None and turn.seat not in self.people,
                wars=spread.wars,
                cry=describing.war_cry(beat),
                stake=card_count(len(spread.played)),
                moment=self._moment if spread.settled else None,
            ),
            mid_battle=False,
        )

    @property
    def _turn(self) -> Turn | None:
        game = self.game
        if game.outcome or self.beat.kind not in _TELL_THE_TURN:
            return None
        return Turn(game.turn, leads=game.lead is None)

    def _choices(self, name: str) -> list[Action]:
        """They are on offer out of turn too, so that drumming is noticed before the turn comes."""
        hands = self.beat.middle.hands
        return [
            Action(name, seat, place)
            for seat in self.people
            for place, card in enumerate(hands[seat])
            if card is not None
        ]

    def _opening(self, bookmark: Bookmark) -> list[Beat[Spread]]:
        return [self._rest()] if self.game.steps else staging.opening(self.game)

    def _rest(self) -> Beat[Spread]:
        return self._bare(REST) if self.game.outcome else Staging(self.game, self._hands).rest()

    def _bare_middle(self) -> Spread:
        return Spread()

    def _last_battle(self) -> list[Beat[Spread]]:
        return Staging(self.game, self._hands).answer()

    def _proceed(self) -> None:
        if not self.resting:
            return
        seat = self.game.turn
        intent = self._intents.get(seat)
        if intent is None and self.beat_time >= self._time_to_think():
            self.game.step()
            self._show_the_step()
        elif intent and intent.is_sure and intent.place is not None:
            card = self._hands[seat][intent.place]
            assert card is not None
            intent.forget()
            self.flips_by_hand[seat] += 1
            self.game.play(card)
            self._show_the_step()

    def _time_to_think(self) -> float:
        spread = self.beat.middle
        if spread.settled:
            return LEAVES_A_LOOK
        if len(self.game.hand(self.game.turn)) == 1:
            return HAS_NO_CHOICE
        return THINKS_IN_A_WAR if spread.wars else THINKS_FOR

    def _show_the_step(self) -> None:
        staged = Staging(self.game, self._hands)
        self._hands = staging.refilled(self._hands, self.game)
        if self.game.lead is not None:
            self._perform(staged.lead())
            return
        self._moment = self._spot_a_moment()
        self._perform(staged.answer())

    def _spot_a_moment(self) -> Moment | None:
        """Call after each flip. To win by one is the thrift that the game teaches, so it comes first."""
        game = self.game
        flip = game.battle[-1]
        if flip.winner is None:
            return None
        self._run = self._run + 1 if flip.winner == flip.leader else 1
        lower, higher = sorted(strengths(game.rules)[card] for card in flip.up)
        occasion: Occasion
        if higher - lower == 1:
            occasion = "close"
        elif rank_of(flip.up[flip.winner]) == ACE == game.rules.ranks[-1]:
            occasion = "ace"
        elif self._run >= SHORTEST_RUN and len(game.battle) == 1:  # its stars go where a stake would lie
            occasion = "run"
        else:
            return None
        return Moment(occasion, flip.winner, self._run)

    def _begin(self, beat: Beat[Spread]) -> None:
        if beat.kind in (duel.SHOW, duel.DECIDE) and self._moment:
            beat = replace(beat, sound=self._moment.occasion)
        super()._begin(beat)

    def _seat(self, seat: int) -> Seat:
        counts = self.beat.counts
        turn = self._turn
        has_the_turn = self.resting and turn is not None and turn.seat == seat
        return Seat(
            pile=counts.piles[seat],
            aside=counts.aside[seat],
            share=counts.shares[seat],
            mood=describing.mood(self.beat, seat, turn),
            awaited=has_the_turn and seat in self.people,
        )

    def _may_flip(self, seat: int) -> bool:
        return False

    def _is_out(self, seat: int) -> bool:
        return False

    def _waits_for_people(self) -> bool:
        intent = self._intents.get(self.game.turn)
        return self.resting and not self.game.outcome and intent is not None and intent.place is None

    def _suggestion(self, seats: tuple[Seat, ...]) -> tuple[str, ...]:
        return (f"choose-{self.options.animals[self.game.turn]}",) if seats[self.game.turn].awaited else ()

    def _flips_left(self) -> int | None:
        """At most. It goes by the table, where a war's face-down cards come later than in the engine."""
        beat = self.beat
        if beat.battle < 0:
            return self.game.size // len(self.game.seats)
        held = (sum(card is not None for card in places) for places in beat.middle.hands)
        return max(pile + in_hand for pile, in_hand in zip(beat.counts.piles, held, strict=True))

"""A game of Ratscrew being played: turns, and slaps in the order they arrive."""

from dataclasses import replace

from war.engine.cards import Card
from war.engine.ratscrew.game import Ratscrew
from war.engine.ratscrew.slaps import find_pattern
from war.match.beats import DEAL, REST, Beat, Counts
from war.match.bookmark import Bookmark
from war.match.description import Action, BeatKind, Description, Mode, Seat
from war.match.match import Match
from war.match.ratscrew import describing
from war.match.ratscrew.describing import (
    PLAY,
    SLAP,
    SNAP,
    SWEEP,
    TAKE,
    WRONG_SLAP,
    Centre,
    Paw,
    RatscrewDetail,
    Turn,
)
from war.words import _

BRISK = 0.75  # a card played sooner than this after the last is snapped down
QUICKEST = 0.2  # from one person's card to the next: a sooner tap waits that long
GLIMPSE = 0.35  # a computer's card is seen for this long, however fast a person taps
LINGER = 1.5  # a won centre stays this long, so that its last card can be slapped
BREATHER = 1.0  # after a centre is taken, before a computer leads
REACH_SHOWN = 0.6  # a paw on its way stops this short, and covers the rest as it slaps


class RatscrewMatch(Match[Centre, RatscrewDetail]):
    game: Ratscrew

    def __init__(self, game: Ratscrew, bookmark: Bookmark) -> None:
        super().__init__(game, bookmark)
        self._computers = [seat for seat in game.seats if seat not in self.people]
        self._played_by: dict[Card, int] = {}

    @property
    def can_fast_forward(self) -> bool:
        return not self._has_slaps or not self.people

    @property
    def ticking(self) -> bool:
        return super().ticking or self.coming_slap is not None

    @property
    def coming_slap(self) -> tuple[float, int] | None:
        """When a computer will slap the top card, and which."""
        return self.game.next_slap(self._computers)

    def do(self, action: Action) -> None:
        if action.name == "reach":
            action = self._meaning_of_reach(action.seat)
        if action.name != "slap":
            super().do(action)
        elif action.seat in self.people and not self._pattern_just_buried:
            self._slap(action.seat)

    def obvious_action(self) -> Action | None:
        return Action("slap", self.people[0]) if self.game.pattern else super().obvious_action()

    def describe(self) -> Description[RatscrewDetail]:
        beat = self.beat
        rules = self.game.rules
        actions = [Action("slap", seat) for seat in self.people if self._has_slaps]
        if len(self.people) == 1:
            actions.append(Action("reach", self.people[0]))
        return self._describe(
            beat,
            seats=tuple(map(self._seat, self.game.seats)),
            cards=describing.cards(beat, self._played_by),
            notice=describing.notice(beat, rules),
            speech=describing.speech(beat, rules, self.options, self.people),
            actions=[*self._flips, *actions],
            mid_battle=bool(beat.middle.cards) and beat.winner is None,
            detail=RatscrewDetail(
                turn=self._turn(beat.middle.as_seen),
                coming_turn=self._turn(beat.middle),
                paw=self._paw(),
                cry=describing.cry(beat),
                barred=tuple(sorted(self.game.barred)),
            ),
        )

    @property
    def _has_slaps(self) -> bool:
        return self.game.rules.slaps != "none"

    @property
    def _pattern_just_buried(self) -> bool:
        """A slap now was meant for the card before, and costs nothing."""
        game = self.game
        if game.pattern or self.since_step >= GLIMPSE:
            return False
        return find_pattern(game.centre[:-1], game.rules.slaps) is not None

    def _opening(self, bookmark: Bookmark) -> list[Beat[Centre]]:
        return [self._rest() if self.game.steps else self._bare(DEAL)]

    def _rest(self) -> Beat[Centre]:
        return self._now(REST)

    def _bare_middle(self) -> Centre:
        return Centre()

    def _last_battle(self) -> list[Beat[Centre]]:
        move = self.game.last_move
        assert move
        return self._taking(Centre(move.cards, move=move))

    def _proceed(self) -> None:
        # The next card waits for a paw that is on its way, or fast tapping would bury every pattern.
        if coming := self.coming_slap:
            seconds, seat = coming
            if self.since_step >= seconds:
                self._slap(seat)
        elif self.beat.kind in (REST, PLAY, SNAP) and self._turn_is_due():
            before = self._now(REST).middle
            self.flips_by_hand.update(self.tapped & {self.game.turn})
            self.tapped.discard(self.game.turn)
            self.game.advance()
            self._show_move(before)

    def _turn_is_due(self) -> bool:
        game = self.game
        if game.owed:
            return self.since_step >= (LINGER if self._has_slaps else GLIMPSE)
        if game.turn in self.tapped:
            gap = GLIMPSE if game.last_player in self._computers else QUICKEST
            return not game.centre or self.since_step >= gap
        if game.turn in self.people and self.mode is Mode.BY_HAND:
            return False
        return self.since_step >= game.reflexes(game.turn).pace

    def _may_flip(self, seat: int) -> bool:
        """On its turn, or hard on the heels of the seat whose turn it is."""
        return not self.game.owed and (seat == self.game.turn or self.game.turn in self.tapped)

    def _waits_for_people(self) -> bool:
        game = self.game
        under_way = not self.resting or game.outcome or game.owed or self.coming_slap
        return not under_way and game.turn in self.people and game.turn not in self.tapped

    def _is_out(self, seat: int) -> bool:
        game = self.game
        may_slap = self._has_slaps and seat not in game.barred
        claimant = game.challenger if game.chances else game.last_player
        may_take_centre = bool(game.centre) and seat == (game.turn if game.owed else claimant)
        return not (game.piles[seat] or may_slap or may_take_centre)

    def _meaning_of_reach(self, seat: int) -> Action:
        """A tap on the centre is a slap, unless it can only mean "play" or "those are mine" ."""
        game = self.game
        collecting = game.owed and game.turn == seat and not game.pattern
        leading = self.resting and not game.centre
        return Action("flip" if collecting or leading or not self._has_slaps else "slap", seat)

    def _slap(self, seat: int) -> None:
        """A paw that came down wrongly stays down until the next card: mashing costs one card, not a pile."""
        game = self.game
        if game.outcome or self.beat.kind.rushing or not game.can_slap(seat) or seat in game.blundered:
            return
        before = self._now(REST).middle
        game.slap(seat)
        self._show_move(before)

    def _show_move(self, before: Centre) -> None:
        move = self.game.last_move
        assert move
        if move.kind in ("slap", "take"):
            self.tapped.clear()
            self.since_step = -BREATHER  # so that whatever is timed from it comes that much later
            self._perform(self._taking(replace(before, move=move)))
            return
        self._played_by |= dict.fromkeys(move.cards, move.seat)
        if self.game.owed or self.game.turn not in self.tapped:
            self.tapped.clear()
        if move.kind == "wrong-slap":  # the timers run on: nobody can put off another seat's slap
            self._perform([self._now(WRONG_SLAP)])
            return
        brisk = before.cards and self.since_step < BRISK
        self.since_step = 0
        if brisk:
            self._perform([self._now(SNAP)])
        else:
            play = self._now(PLAY)
            self._perform([replace(play, middle=replace(play.middle, before=before))])

    def _taking(self, centre: Centre) -> list[Beat[Centre]]:
        """The beats in which the move just made wins this centre."""
        move = centre.move
        assert move
        counts = Counts.of(self.game)
        piles = list(counts.piles)
        piles[move.seat] -= len(move.cards)
        kind = SLAP if move.pattern else TAKE
        won = Beat(kind, self.game.battles - 1, counts._replace(piles=tuple(piles)), centre, move.seat)
        return [won, self._now(SWEEP)]

    def _now(self, kind: BeatKind) -> Beat[Centre]:
        game = self.game
        centre = Centre(
            tuple(game.centre), tuple(game.forfeits), game.turn, game.chances, game.owed, game.last_move
        )
        return Beat(kind, game.battles, Counts.of(game), centre)

    def _seat(self, seat: int) -> Seat:
        game = self.game
        counts = self.beat.counts
        has_turn = self.resting and seat == game.turn and not game.owed and not game.outcome
        has_tapped = seat in self.tapped
        out = self._is_out(seat) and not game.outcome
        status = ""
        if out:
            status = _("Out of cards")
        elif counts.piles[seat] == 1 and not game.outcome and not self.beat.kind.rushing:
            status = _("Last card!")
        return Seat(
            pile=counts.piles[seat],
            aside=0,
            share=counts.shares[seat],
            mood="cheering" if out else describing.mood(self.beat, seat),
            status=status,
            awaited=has_turn and seat in self.people and self.mode is Mode.BY_HAND and not has_tapped,
            tapped=has_tapped,
        )

    def _turn(self, centre: Centre) -> Turn | None:
        if self.game.outcome:
            return None
        return describing.turn(self.beat.kind, centre, self.game.rules, self.options.names)

    def _paw(self) -> Paw | None:
        move = self.beat.middle.move
        if move and self.beat.kind in (SLAP, WRONG_SLAP):
            return Paw(move.seat, 1, wrong=self.beat.kind is WRONG_SLAP)
        coming = self.coming_slap if self.tapped else None
        if not coming:
            return None
        seconds, seat = coming  # shown because it is why a tapped card has not been played yet
        return Paw(seat, REACH_SHOWN * min(1, self.since_step / seconds))

"""A game of Ratscrew being played: turns, and slaps in the order they arrive."""

from dataclasses import dataclass, replace

from war.engine.cards import Card
from war.engine.ratscrew.game import Move, Ratscrew
from war.match.beats import Beat, Tally
from war.match.match import Match

CARD_GAP = 0.35  # every card is seen for this long, however fast people tap
LINGER = 1.5  # a won centre stays this long, so that its last card can be slapped
BREATHER = 1.0  # after a centre is taken, before a computer leads


@dataclass(frozen=True)
class Centre:
    cards: tuple[Card, ...]
    forfeits: tuple[Card, ...]
    turn: int
    chances: int
    owed: bool
    move: Move | None  # the one that led here


class RatscrewMatch(Match[Centre]):
    game: Ratscrew

    def __init__(self, game: Ratscrew, clock: float = 0, since_step: float = 0) -> None:
        super().__init__(game, clock, since_step)
        self._computers = [seat for seat in game.seats if seat not in self.people]

    @property
    def can_rush(self) -> bool:
        return self.game.rules.slaps == "none" or not self.people

    @property
    def ticking(self) -> bool:
        return super().ticking or self.coming_slap is not None

    @property
    def coming_slap(self) -> tuple[float, int] | None:
        return self.game.next_slap(self._computers)

    def slap(self, seat: int) -> None:
        """A paw that came down wrongly stays down until the next card: mashing costs one card, not a pile."""
        game = self.game
        if not (game.outcome or self.fast) and game.can_slap(seat) and seat not in game.blundered:
            before = self._still("slap")
            game.slap(seat)
            self._perform(self._beats(before))

    def _spread(self) -> Centre:
        game = self.game
        return Centre(
            tuple(game.centre), tuple(game.forfeits), game.turn, game.chances, game.owed, game.last_move
        )

    def _step(self) -> list[Beat[Centre]]:
        before = self._still("show")
        self.game.step()
        return self._beats(before)

    def _beats(self, before: Beat[Centre]) -> list[Beat[Centre]]:
        """How the move just made looks, given the table `before` it."""
        move = self.game.last_move
        assert move is not None
        if move.kind == "wrong-slap":  # the timers run on: nobody can put off another seat's slap
            return [self._still("wrong-slap")]
        self.ready.clear()
        if move.kind == "play":
            self.since_step = 0
            return [self._still("play")]
        self.since_step = -BREATHER
        won = Beat("slap" if move.pattern else "show", before.tally, replace(before.spread, move=move))
        return [won, Beat("sweep", Tally.of(self.game), self._spread(), move.seat, len(move.cards))]

    def _proceed(self) -> None:
        # The next card waits for a paw that is on its way, or fast tapping would bury every pattern.
        if coming := self.coming_slap:
            if self.since_step >= coming[0]:
                self.slap(coming[1])
        elif self.resting and self._turn_is_due():
            before = self._still("show")
            self.game.advance()
            self._perform(self._beats(before))

    def _turn_is_due(self) -> bool:
        game = self.game
        if game.owed:
            return self.since_step >= (CARD_GAP if game.rules.slaps == "none" else LINGER)
        if game.turn in self.ready:
            return self.since_step >= CARD_GAP or not game.centre
        waits_for_tap = game.turn in self.people and not self.auto
        return not waits_for_tap and self.since_step >= game.reflexes(game.turn).pace

    def _may_play(self, seat: int) -> bool:
        return seat == self.game.turn and not self.game.owed

    def _is_out(self, seat: int) -> bool:
        game = self.game
        no_way_back = game.rules.slaps == "none" or seat in game.barred
        return no_way_back and not game.piles[seat] and not game.centre

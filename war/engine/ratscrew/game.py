"""Egyptian Ratscrew, one move at a time. With no slaps it is Beggar-My-Neighbour."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from war.engine.cards import ACE, JACK, KING, QUEEN, Card, rank_of
from war.engine.chance import own_dice, shuffled
from war.engine.game import Game, History, ImpossibleHistoryError, likeness_table
from war.engine.ratscrew.reflexes import REFLEXES, Reflexes
from war.engine.ratscrew.slaps import Pattern, find_pattern
from war.engine.setup import Setup

CHANCES = {JACK: 1, QUEEN: 2, KING: 3, ACE: 4}
_ONLY_CHANCES_MATTER = likeness_table(lambda card: CHANCES.get(rank_of(card), 0))


class Move(NamedTuple):
    kind: Literal["play", "take", "slap", "wrong-slap"]
    seat: int
    cards: tuple[Card, ...]  # the card played or forfeited, or the centre that was won
    pattern: Pattern | None = None


class Ratscrew(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.centre: list[Card] = []
        self.forfeits: list[Card] = []  # under the centre, bottom first; never part of a pattern
        self.turn = 0  # who plays next, or, once the centre is `owed`, who takes it
        self.owed = False  # won, but still on the table, so that its last card can be slapped
        self.chances = 0  # left to the seat whose turn it is, if it has been challenged
        self.barred: set[int] = set()  # slapped wrongly with no card to pay
        self.last_move: Move | None = None
        self.blundered: set[int] = set()  # on the card now on top
        self.challenger = 0
        self.last_player = 0
        self._check_for_loop()

    @property
    def at_stake(self) -> list[Card]:
        return self.forfeits + self.centre

    @property
    def pattern(self) -> Pattern | None:
        return find_pattern(self.centre, self.rules.slaps)

    def just_flipped(self) -> list[int]:
        """The seat that played a card in the latest step, if one did."""
        move = self.last_move
        return [move.seat] if move and move.kind == "play" else []

    def reflexes(self, seat: int) -> Reflexes:
        """A person who has left the rest of the game to the computer plays like Normal."""
        return REFLEXES.get(self.setup.players[seat], REFLEXES["normal"])

    def can_slap(self, seat: int) -> bool:
        """A slap on a bare table is no move at all, so one that comes just too late costs nothing."""
        return bool(self.centre) and self.rules.slaps != "none" and seat not in self.barred

    def next_slap(self, computers: Iterable[int]) -> tuple[float, int] | None:
        """When and by whom the top card is slapped first. Nothing that another seat does can change it."""
        pattern_shows = self.pattern is not None
        plans = []
        for seat in computers:
            if not self.can_slap(seat) or seat in self.blundered:
                continue
            dice = own_dice(self.setup.deal, seat, self.flips)
            time = self.reflexes(seat).slap_time(pattern_shows, dice)
            if time is not None:
                plans.append((time, seat))
        return min(plans, default=None)

    def step(self) -> None:
        plan = self.next_slap(self.seats)
        if plan is None:
            self.advance()
        else:
            _time, seat = plan
            self.slap(seat)

    def advance(self) -> None:
        """The seat whose turn it is plays a card, or takes the centre that it is owed."""
        self.steps += 1
        if self.owed:
            self._take_centre(Move("take", self.turn, tuple(self.at_stake)))
        else:
            self._play_card(self.turn)

    def slap(self, seat: int) -> None:
        """A slap by a seat that `can_slap`."""
        self._choices.append((self.steps, seat))
        self.steps += 1
        pattern = self.pattern
        if pattern:
            self._take_centre(Move("slap", seat, tuple(self.at_stake), pattern))
        else:
            self._pay_for_wrong_slap(seat)

    def retrace(self, history: History) -> Iterator[None]:
        slaps = deque(history.choices)
        for _ in self._steps_of(history):
            next_slap = slaps[0] if slaps else ()
            match next_slap:
                case (step, seat) if step == self.steps:
                    if seat not in self.seats or not self.can_slap(seat):
                        raise ImpossibleHistoryError("a seat slapped that could not")
                    slaps.popleft()
                    self.slap(seat)
                case _:
                    self.advance()
            yield

    def _deal(self) -> list[list[Card]]:
        """Every card is dealt, so piles may differ by one."""
        seats = len(self.seats)
        deck = shuffled(self.rules.cards(seats), self._dice)
        return [deck[seat::seats] for seat in self.seats]

    def _play_card(self, seat: int) -> None:
        card = self.piles[seat].popleft()
        self.centre.append(card)
        self.flips += 1
        self.last_move = Move("play", seat, (card,))
        self.last_player = seat
        self.blundered.clear()
        if rank_of(card) in CHANCES:
            self.challenger = seat
            self.chances = CHANCES[rank_of(card)]
            self._pass_turn(seat)
        elif self.chances:
            self.chances -= 1
            if self.chances == 0 or not self.piles[seat]:
                self._owe(self.challenger)
        else:
            self._pass_turn(seat)

    def _pay_for_wrong_slap(self, seat: int) -> None:
        self.blundered.add(seat)
        pile = self.piles[seat]
        if not pile:
            self.last_move = Move("wrong-slap", seat, cards=())
            self.barred.add(seat)
            return
        forfeit = pile.popleft()
        self.forfeits.insert(0, forfeit)
        self.last_move = Move("wrong-slap", seat, cards=(forfeit,))
        due_to_play = seat == self.turn and not self.owed
        if due_to_play and not pile:
            if self.chances:
                self._owe(self.challenger)
            else:
                self._pass_turn(seat)

    def _pass_turn(self, after: int) -> None:
        for offset in self.seats:
            seat = (after + 1 + offset) % len(self.seats)
            if self.piles[seat] and seat != self.last_player:
                self.turn = seat
                return
        self._owe(self.last_player)

    def _owe(self, seat: int) -> None:
        self.turn = seat
        self.owed = True
        self.chances = 0

    def _take_centre(self, move: Move) -> None:
        self.last_move = move
        self.piles[move.seat].extend(move.cards)
        self.barred.discard(move.seat)  # its last card may have been a challenge that won
        self.centre = []
        self.forfeits = []
        self.turn = move.seat
        self.owed = False
        self.chances = 0
        self.battles += 1
        if len(self.piles[move.seat]) == self.size:
            self._end("all-cards")
        elif self.rules.until == "first-out" and not all(self.piles):
            self._end("first-out")
        elif self.limit is not None and self.flips >= self.limit:
            self._end("limit")
        else:
            self._check_for_loop()

    def _check_for_loop(self) -> None:
        if self.rules.slaps == "none":
            self._end_if_seen(_ONLY_CHANCES_MATTER, self.turn)

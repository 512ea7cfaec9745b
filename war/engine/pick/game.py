"""Pick War, one card at a time.

>>> from war.engine.cards import read_piles
>>> from war.engine.rules import Rules
>>> game = Pick(Setup(Rules("pick"), ("thrifty", "matcher"), piles=read_piles(["2 9 K", "2 5 A"])))
>>> game.finish(), game.flips, game.wars
(Outcome(reason='piles-empty', winners=(1,)), 3, 1)
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from war.engine.cards import Card
from war.engine.chance import own_dice
from war.engine.deal import equal_piles
from war.engine.game import Game, History, ImpossibleHistoryError
from war.engine.pick.players import PLAYERS
from war.engine.pick.view import View
from war.engine.rules import strengths
from war.engine.setup import Setup

HAND_SIZE = 3


class Flip(NamedTuple):
    """A lead and its answer. Cards are given by seat."""

    leader: int
    up: tuple[Card, ...]
    winner: int | None  # none in a tie
    down: tuple[Card, ...] = ()  # laid after a tie, while there are piles


def other(seat: int) -> int:
    return 1 - seat


class Pick(Game):
    """A seat's hand is the top of its entry in `piles`, so playing a card draws the next."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._strength = strengths(setup.rules)
        self.leader = 0 if setup.piles or setup.deal % 2 else 1
        self.lead: Card | None = None  # it stays in its hand until it is answered
        self.battle: tuple[Flip, ...] = ()  # the one being fought, or else the latest
        self._unseen = Counter(self._strength[card] for card in self.rules.cards(len(self.seats)))
        for seat in self.seats:
            self._see(*self.hand(seat))

    @property
    def turn(self) -> int:
        return self.leader if self.lead is None else other(self.leader)

    @property
    def at_war(self) -> bool:
        return bool(self.battle) and self.battle[-1].winner is None and self.outcome is None

    @property
    def at_stake(self) -> list[Card]:
        return self.pot() if self.at_war else []

    def pot(self) -> list[Card]:
        """The cards of `battle`."""
        return [card for flip in self.battle for card in flip.up + flip.down]

    def hand(self, seat: int) -> tuple[Card, ...]:
        """The card held longest comes first."""
        return tuple(islice(self.piles[seat], HAND_SIZE))

    def left_to_draw(self, seat: int) -> int:
        return max(0, len(self.piles[seat]) - HAND_SIZE)

    def view(self) -> View:
        """All that the seat whose turn it is may know."""
        strength = self._strength
        return View(
            hand=tuple(strength[card] for card in self.hand(self.turn)),
            other_hand=tuple(strength[card] for card in self.hand(other(self.turn))),
            lead=None if self.lead is None else strength[self.lead],
            at_stake=len(self.at_stake),
            pile=self.left_to_draw(self.turn),
            unseen=tuple(self._unseen[rung] for rung in range(len(self.rules.ranks) + 1)),
        )

    def step(self) -> None:
        seat = self.turn
        view = self.view()
        choose = PLAYERS[self.setup.players[seat]]
        chosen = choose(view, own_dice(self.setup.deal, seat, self.steps))
        self.play(self.hand(seat)[view.hand.index(chosen)])

    def play(self, card: Card) -> None:
        """Lead or answer with a card of the hand whose turn it is."""
        self.steps += 1
        self._choices.append((card,))
        if self.lead is None:
            self.lead = card
            return
        up = (self.lead, card) if self.leader == 0 else (card, self.lead)
        self.lead = None
        self._flip(up)

    def just_played(self) -> list[int]:
        """The seat that made the latest step."""
        return [other(self.battle[-1].leader) if self.lead is None else self.leader]

    def retrace(self, history: History) -> Iterator[None]:
        if history.limit is not None:
            raise ImpossibleHistoryError("it has a limit")
        for _ in self._steps_of(history):
            choice = history.choices[self.steps] if self.steps < len(history.choices) else ()
            if len(choice) != 1 or choice[0] not in self.hand(self.turn):
                raise ImpossibleHistoryError("a card was played that was not in the hand")
            self.play(choice[0])
            yield

    def _deal(self) -> list[list[Card]]:
        return equal_piles(self.rules, len(self.seats), self._dice)

    def _flip(self, up: tuple[Card, Card]) -> None:
        """This is "Pick War" in docs/rules.md."""
        earlier = self.battle if self.at_war else ()
        self.flips += 1
        for seat, card in enumerate(up):
            self.piles[seat].remove(card)
            self._see(*self.hand(seat)[HAND_SIZE - 1 :])
        first, second = (self._strength[card] for card in up)
        if first == second:
            self.wars += 1
            self.battle = (*earlier, Flip(self.leader, up, winner=None, down=self._lay_face_down()))
        else:
            winner = 0 if first > second else 1
            self.battle = (*earlier, Flip(self.leader, up, winner))
            self._take_pot(winner)
        if any(self.piles):
            return
        if self.at_war:
            self._stand_off()
        else:
            self._end("piles-empty")

    def _lay_face_down(self) -> tuple[Card, ...]:
        down = tuple(self.piles[seat][HAND_SIZE] for seat in self.seats if self.left_to_draw(seat))
        for seat, card in enumerate(down):
            self.piles[seat].remove(card)
        return down

    def _take_pot(self, winner: int) -> None:
        self.battles += 1
        self.leader = winner
        self.aside[winner].extend(self.pot())
        for flip in self.battle:
            self._see(*flip.down)

    def _stand_off(self) -> None:
        self.battles += 1
        for flip in self.battle:
            for seat, card in (*enumerate(flip.up), *enumerate(flip.down)):
                self.aside[seat].append(card)
        self._end("stand-off")

    def _see(self, *cards: Card) -> None:
        for card in cards:
            self._unseen[self._strength[card]] -= 1

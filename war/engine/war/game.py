"""War, one flip at a time.

>>> from war.engine.cards import read_piles
>>> from war.engine.rules import Rules
>>> game = War(Setup(Rules(), ("normal", "normal"), piles=read_piles(["9S 2S KS", "9H AH 4H"])))
>>> game.finish(), game.flips, game.wars
(Outcome(reason='all-cards', winners=(0,)), 2, 1)
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from war.engine.cards import ALL_CARDS, JOKERS, Card
from war.engine.chance import own_dice, shuffled
from war.engine.game import Game, History, ImpossibleHistoryError
from war.engine.rules import SUMS, strengths
from war.engine.setup import FIXED_ORDERS, Setup
from war.engine.war.levels import Sight, Thinker
from war.engine.war.pickup import fixed_order

# Luck ends a dealt game long before this. A few given cards can go round whatever their order:
# with differences, a lone 3, 4 or 5 beats any two of them.
MOST_BATTLES = 100_000
_JOKERS_ALIKE = bytes(JOKERS[0] if card in JOKERS else card for card in range(256))

Hands = tuple[tuple[Card, ...], ...]  # some cards for each seat


@dataclass(frozen=True)
class Flip:
    """What one step of a battle did."""

    down: Hands
    up: Hands
    scores: dict[int, int]  # of the seats compared; none if the war ran out of fighters before its flip
    best: tuple[int, ...]  # one seat took the pot, several tied, none is a stand-off
    upset: bool  # the underdog beat the highest rank


class War(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        rules, players = setup.rules, setup.players
        self._strength = strengths(rules)
        self._sum = SUMS.get(rules.compare)
        self._underdog = rules.underdog
        self._top_rung = len(rules.ranks)
        self._under = rules.won == "under"
        self._luckless = self._under and all(player in FIXED_ORDERS for player in players)
        self._fixed = {seat: player for seat, player in enumerate(players) if player in FIXED_ORDERS}
        self._thinkers = {
            seat: Thinker(player, seat, rules, self.counts())
            for seat, player in enumerate(players)
            if player in ("easy", "hard") and self._under
        }
        self._script: deque[tuple[int, ...]] | None = None
        self._standing = list(self.seats)  # the seats with a pile, as of the last battle
        # A battle is kept in flat lists, which `step` fills fast; `battle` tells it as a story.
        self._pot: list[Card] = []
        self._laid_by = [0 for _ in ALL_CARDS]
        self._scores = [0 for _ in self.seats]
        self._fighters = self._standing
        self._ties: list[Flip] = []
        self._face_up_from = 0
        self._winner: int | None = None
        self._upset = False
        self.tied: tuple[int, ...] = ()  # the seats whose tie began the war now being fought
        if self._luckless:
            self._end_if_seen(_JOKERS_ALIKE)

    @property
    def at_stake(self) -> list[Card]:
        return self._pot if self.tied else []

    def step(self) -> None:
        """One flip: the first of a battle, or a war's with the face-down cards before it."""
        self.steps += 1
        piles = self.piles
        if self.tied:
            pot = self._pot
            fighters = self._fighters = self._go_to_war()
            if len(fighters) < 2:
                return self._take_pot(fighters[0]) if fighters else self._stand_off()
        else:
            pot = self._pot = []
            fighters = self._fighters = self._standing
            if self._ties:
                self._ties = []
                self._face_up_from = 0
        self.flips += 1
        scores, strength, laid_by = self._scores, self._strength, self._laid_by
        best = winner = -1
        for seat in fighters:
            pile = piles[seat]
            if pile:  # or else it fights on with the card it shows
                card = pile.popleft()
                pot.append(card)
                laid_by[card] = seat
                score = scores[seat] = strength[card]
                if self._sum and pile:
                    score = scores[seat] = self._sum(score, strength[self._lay(seat)])
            else:
                score = scores[seat]
            if score > best:
                best, winner = score, seat
            elif score == best:
                winner = -1
        if self._underdog:
            shown = [scores[seat] for seat in fighters]
            self._upset = best == self._top_rung and 1 in shown
            if self._upset:
                best, winner = 1, -1
        if winner >= 0:
            return self._take_pot(winner)
        return self._settle(tuple(seat for seat in fighters if scores[seat] == best))

    def battle(self) -> tuple[Flip, ...]:
        """The flips of the battle being fought, or of the one just ended."""
        if self.tied or not self._pot:
            return tuple(self._ties)
        return (*self._ties, self._last_flip(() if self._winner is None else (self._winner,)))

    def next_fighters(self) -> list[int]:
        """The seats in the next step. Fewer than two means that it will have no flip."""
        if not self.tied:
            return self._standing
        joining = self._fighters if self.rules.war_joins == "everyone" else self.tied
        able = [seat for seat in joining if self.piles[seat]]
        if self.rules.short == "lose":
            return able or self._with_piles()
        if any(self.piles[seat] for seat in self.tied):
            return sorted({*able, *self.tied})
        return self._with_piles()

    def lays_face_down(self, seat: int) -> bool:
        """Whether this fighter's top card is for laying face down, and not kept back to be turned up."""
        keep_back = self.rules.cards_turned if self.rules.short == "last-card" else 0
        return bool(self.tied and self.rules.face_down) and len(self.piles[seat]) > keep_back

    def retrace(self, history: History) -> Iterator[None]:
        self._script = deque(history.choices)
        for _ in self._steps_of(history):
            self.step()
            yield
        self._script = None

    def _go_to_war(self) -> list[int]:
        """Lay the face-down cards, and return who is left to flip."""
        fighters = self.next_fighters()
        for _ in range(self.rules.face_down):
            if len(fighters) < 2:
                break
            for seat in fighters:
                if self.lays_face_down(seat):
                    self._lay(seat)
            if self.rules.short == "lose":
                fighters = [seat for seat in fighters if self.piles[seat]] or self._with_piles()
        self.tied = ()
        self._face_up_from = len(self._pot)
        return fighters

    def _lay(self, seat: int) -> Card:
        card = self.piles[seat].popleft()
        self._pot.append(card)
        self._laid_by[card] = seat
        return card

    def _settle(self, best: tuple[int, ...]) -> None:
        if len(best) == 1:
            self._take_pot(best[0])
        else:
            self.wars += 1
            self.tied = best
            self._ties.append(self._last_flip(best))

    def _take_pot(self, winner: int) -> None:
        self._winner = winner
        self.battles += 1
        if not self._under:
            self.aside[winner] += self._pot
        elif self._thinkers or self._fixed:
            self.piles[winner].extend(self._chosen_order(winner))
        else:
            self.piles[winner].extend(shuffled(self._pot, self._dice))
        if not all(self.piles):
            self._standing = self._with_piles()
            if len(self._standing) < 2:
                return self._end("all-cards" if self._under else "piles-empty")
            if self._fixed and self._under:  # the last seat that shuffles may have gone out
                self._luckless = all(seat in self._fixed for seat in self._standing)
        if self.limit is not None:
            if self.flips >= self.limit:
                self._end("limit")
        elif self._luckless:
            self._end_if_seen(_JOKERS_ALIKE)
        elif self.battles >= MOST_BATTLES and self.rules.minutes is None:
            self._end("endless")
        return None

    def _chosen_order(self, winner: int) -> list[Card]:
        if self._thinkers:
            sight = Sight(self._by_seat(self._pot), winner)
            for watcher in self._thinkers.values():
                watcher.watch(sight)
        if winner in self._fixed:
            return fixed_order(self._fixed[winner], self._pot, winner, self._laid_by, self._strength)
        thinker = self._thinkers.get(winner)
        if thinker is None:
            return shuffled(self._pot, self._dice)
        if self._script is None:
            order = thinker.choose(self._pot, own_dice(self.setup.deal, winner, self.battles))
        elif not self._script or sorted(order := list(self._script.popleft())) != sorted(self._pot):
            raise ImpossibleHistoryError("a pot went under a pile with other cards in it")
        thinker.put_under(order)
        self._choices.append(tuple(order))
        return order

    def _stand_off(self) -> None:
        self._winner = None
        self.battles += 1
        for seat, cards in enumerate(self._by_seat(self._pot)):
            (self.piles if self._under else self.aside)[seat].extend(cards)
        self._end("stand-off")

    def _with_piles(self) -> list[int]:
        return [seat for seat in self.seats if self.piles[seat]]

    def _by_seat(self, cards: list[Card]) -> Hands:
        hands: list[list[Card]] = [[] for _ in self.seats]
        for card in cards:
            hands[self._laid_by[card]].append(card)
        return tuple(map(tuple, hands))

    def _last_flip(self, best: tuple[int, ...]) -> Flip:
        before = sum(len(cards) for tie in self._ties for cards in tie.down + tie.up)
        flipped = len(self._fighters) > 1
        return Flip(
            down=self._by_seat(self._pot[before : self._face_up_from]),
            up=self._by_seat(self._pot[self._face_up_from :]),
            scores={seat: self._scores[seat] for seat in self._fighters if flipped},
            best=best,
            upset=self._upset and flipped,
        )

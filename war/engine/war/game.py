"""War, one flip at a time.

>>> from war.engine.cards import read_piles
>>> from war.engine.rules import Rules
>>> game = War(Setup(Rules(), ("normal", "normal"), piles=read_piles(["9S 2S KS", "9H AH 4H"])))
>>> game.finish(), game.flips, game.wars
(Outcome(reason='all-cards', winners=(0,)), 2, 1)
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from war.engine.cards import ALL_CARDS, JOKERS, Card
from war.engine.chance import own_dice, shuffled
from war.engine.deal import equal_piles
from war.engine.game import Game, History, ImpossibleHistoryError, likeness_table
from war.engine.rules import BOTTOM_RUNG, strengths
from war.engine.setup import Setup
from war.engine.war.levels import CARE, Sight, Thinker
from war.engine.war.operations import OPERATIONS, Operation
from war.engine.war.pickup import FIXED_ORDERS, fixed_order

# Luck ends a dealt game long before this. A few given cards can go round whatever their order:
# with differences, a lone 3, 4 or 5 beats any two of them.
MOST_BATTLES = 100_000
_JOKERS_ALIKE = likeness_table(lambda card: JOKERS[0] if card in JOKERS else card)

CardsBySeat = tuple[tuple[Card, ...], ...]


class Flip(NamedTuple):
    """What one step of a battle did."""

    down: CardsBySeat
    up: CardsBySeat
    scores: dict[int, int]  # of the seats compared; none if the war ran out of fighters before its flip
    best: tuple[int, ...]  # one seat took the pot, several tied, none is a stand-off
    upset: bool  # the underdog beat the highest rank


class _Mark(NamedTuple):
    """A flip, noted quickly. Its cards are a stretch of the pot."""

    face_up_from: int
    end: int
    fighters: list[int]
    scores: list[int]  # by seat
    best: tuple[int, ...]
    upset: bool


class War(Game):
    # Past 30 attributes Python finds each more slowly, unless they have slots. That is a fifth of a step.
    __slots__ = (
        "_all_shuffle", "_face_up_from", "_fighters", "_fixed_orders", "_kept_back", "_laid_by", "_luckless",
        "_operation", "_pot", "_scores", "_standing", "_stored_orders", "_strength", "_thinkers", "_ties",
        "_upset", "_winner", "_won_go_under", "tied",
    )  # fmt: skip

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        rules = setup.rules
        self._strength = strengths(rules)
        self._operation = OPERATIONS.get(rules.compare)
        self._won_go_under = rules.won == "under"
        self._kept_back = rules.cards_turned if rules.short == "last-card" else 0  # in a war, to be turned up

        # The seats that do not shuffle what they win. Cards that go aside have no order to choose.
        self._fixed_orders: dict[int, str] = {}
        self._thinkers: dict[int, Thinker] = {}
        if self._won_go_under:
            for seat, player in enumerate(setup.players):
                if player in FIXED_ORDERS:
                    self._fixed_orders[seat] = player
                elif player in CARE:
                    self._thinkers[seat] = Thinker(player, seat, rules, self.counts())
        self._all_shuffle = self._won_go_under and not self._fixed_orders and not self._thinkers
        self._stored_orders: deque[tuple[int, ...]] | None = None  # while retracing

        self._standing = list(self.seats)  # the seats with a pile, as of the last battle
        self._luckless = self._only_fixed_orders_stand()

        # A battle is kept in flat lists, which `step` fills fast; `battle` tells it as a story.
        self._pot: list[Card] = []
        self._laid_by = [0 for _ in ALL_CARDS]
        self._scores = [0 for _ in self.seats]
        self._fighters = self._standing
        self._ties: list[_Mark] = []
        self._face_up_from = 0  # where in the pot the last war's face-up cards begin
        self._winner: int | None = None
        self._upset = False
        self.tied: tuple[int, ...] = ()  # the seats whose tie began the war now being fought
        if self._luckless:
            self._end_if_seen(_JOKERS_ALIKE)

    @property
    def at_stake(self) -> list[Card]:
        return self._pot if self.tied else []

    def step(self) -> None:
        """One flip: the first of a battle, or a war's with the face-down cards before it.

        This is "A battle" in docs/rules.md.
        """
        self.steps += 1
        if not self.tied:
            # A new battle, for every seat with a pile.
            self._fighters = self._standing
            self._pot = []
            if self._ties:
                self._ties = []
        else:
            # A war, which may leave too few fighters for a flip.
            self._fighters = self._go_to_war()
            if not self._fighters:
                self._stand_off()
                return
            if len(self._fighters) == 1:
                self._take_pot(self._fighters[0])
                return

        # Each fighter turns up its top card, or two for a sum. One with none fights on with what it shows.
        self.flips += 1
        best_score = -1
        winner = None
        for seat in self._fighters:
            pile = self.piles[seat]
            if pile:
                card = pile.popleft()  # `_lay`, spelt out here, where a simulation spends its time
                self._pot.append(card)
                self._laid_by[card] = seat
                score = self._strength[card]
                if self._operation is not None:
                    score = self._sum(self._operation, score, seat)
                self._scores[seat] = score
            else:
                score = self._scores[seat]
            if score > best_score:
                best_score = score
                winner = seat
            elif score == best_score:
                winner = None

        # A single best card takes the pot, and a tie for best is a war.
        if self.rules.underdog and self._judge_upset(best_score):
            self._settle_among(self._fighters_scoring(BOTTOM_RUNG))
        elif winner is not None:
            self._take_pot(winner)
        else:
            self._declare_war(self._fighters_scoring(best_score))

    def battle(self) -> tuple[Flip, ...]:
        """The flips of the battle being fought, or of the one just ended."""
        marks = self._ties.copy()
        if self._pot and not self.tied:
            marks.append(self._mark(() if self._winner is None else (self._winner,)))
        starts = [0, *(mark.end for mark in marks)]
        return tuple(map(self._flip_at, starts, marks, strict=False))

    def just_flipped(self) -> list[int]:
        """The seats that turned a card in the latest step."""
        flip = self.battle()[-1]
        return [seat for seat in flip.scores if flip.up[seat]]

    def next_fighters(self) -> list[int]:
        """The seats in the next step. Fewer than two means that it will have no flip."""
        if not self.tied:
            return self._standing
        joining = self._fighters if self.rules.war_joins == "everyone" else self.tied
        if all(self.piles):
            return list(joining)
        able = [seat for seat in joining if self.piles[seat]]
        if self.rules.short == "lose":
            return able or self._seats_with_piles()
        if any(self.piles[seat] for seat in self.tied):
            return sorted({*able, *self.tied})
        return self._seats_with_piles()

    def lays_face_down(self, seat: int) -> bool:
        """Whether this fighter's top card is for laying face down, and not kept back to be turned up."""
        if not self.tied or self.rules.face_down == 0:
            return False
        return len(self.piles[seat]) > self._kept_back

    def retrace(self, history: History) -> Iterator[None]:
        self._stored_orders = deque(history.choices)
        for _ in self._steps_of(history):
            self.step()
            yield
        self._stored_orders = None

    def _deal(self) -> list[list[Card]]:
        return equal_piles(self.rules, len(self.seats), self._dice)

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
                able = [seat for seat in fighters if self.piles[seat]]
                fighters = able or self._seats_with_piles()
        self.tied = ()
        self._face_up_from = len(self._pot)
        return fighters

    def _lay(self, seat: int) -> Card:
        card = self.piles[seat].popleft()
        self._pot.append(card)
        self._laid_by[card] = seat
        return card

    def _sum(self, operation: Operation, first: int, seat: int) -> int:
        if not self.piles[seat]:
            return first * operation.unit  # a lone card is a whole number
        return operation.result(first, self._strength[self._lay(seat)])

    def _judge_upset(self, best_score: int) -> bool:
        """Whether the deck's lowest rank has met its highest, with no joker over both."""
        top_rung = len(self.rules.ranks)
        self._upset = best_score == top_rung and bool(self._fighters_scoring(BOTTOM_RUNG))
        return self._upset

    def _fighters_scoring(self, score: int) -> tuple[int, ...]:
        return tuple([seat for seat in self._fighters if self._scores[seat] == score])

    def _settle_among(self, best: tuple[int, ...]) -> None:
        if len(best) == 1:
            self._take_pot(best[0])
        else:
            self._declare_war(best)

    def _declare_war(self, tied: tuple[int, ...]) -> None:
        self.wars += 1
        self.tied = tied
        self._ties.append(self._mark(tied))

    def _take_pot(self, winner: int) -> None:
        self._winner = winner
        self.battles += 1
        if self._all_shuffle:
            self.piles[winner].extend(shuffled(self._pot, self._dice))
        elif self._won_go_under:
            self.piles[winner].extend(self._pick_up_order(winner))
        else:
            self.aside[winner].extend(self._pot)

        # Is that the end? The first reason that holds is the one given.
        if not all(self.piles):
            self._see_who_is_out()
            if self.outcome:
                return
        if self.limit is not None:
            if self.flips >= self.limit:
                self._end("limit")
        elif self._luckless:
            self._end_if_seen(_JOKERS_ALIKE)
        elif self.battles >= MOST_BATTLES and self.rules.minutes is None:
            self._end("endless")

    def _see_who_is_out(self) -> None:
        self._standing = self._seats_with_piles()
        if len(self._standing) < 2:
            self._end("all-cards" if self._won_go_under else "piles-empty")
        elif self.rules.until == "first-out":
            self._end("first-out")
        elif self._fixed_orders:  # the last seat that shuffles may have gone out
            self._luckless = self._only_fixed_orders_stand()

    def _stand_off(self) -> None:
        self._winner = None
        self.battles += 1
        winnings = self.piles if self._won_go_under else self.aside
        for seat, cards in enumerate(self._by_seat(self._pot)):
            winnings[seat].extend(cards)
        self._end("stand-off")

    def _pick_up_order(self, winner: int) -> list[Card]:
        if self._thinkers:
            sight = Sight(self._by_seat(self._pot), winner)
            for watcher in self._thinkers.values():
                watcher.watch(sight)
        if winner in self._fixed_orders:
            return fixed_order(self._fixed_orders[winner], self._pot, winner, self._laid_by, self._strength)
        if winner in self._thinkers:
            return self._chosen_order(winner)
        return shuffled(self._pot, self._dice)

    def _chosen_order(self, winner: int) -> list[Card]:
        thinker = self._thinkers[winner]
        if self._stored_orders is None:
            order = thinker.choose(self._pot, own_dice(self.setup.deal, winner, self.battles))
        else:
            order = list(self._stored_orders.popleft()) if self._stored_orders else []
            if sorted(order) != sorted(self._pot):
                raise ImpossibleHistoryError("a pot went under a pile with other cards in it")
        thinker.put_under(order)
        self._choices.append(tuple(order))
        return order

    def _seats_with_piles(self) -> list[int]:
        return [seat for seat in self.seats if self.piles[seat]]

    def _only_fixed_orders_stand(self) -> bool:
        return all(seat in self._fixed_orders for seat in self._standing)

    def _by_seat(self, cards: list[Card]) -> CardsBySeat:
        laid: list[list[Card]] = [[] for _ in self.seats]
        for card in cards:
            laid[self._laid_by[card]].append(card)
        return tuple(map(tuple, laid))

    def _mark(self, best: tuple[int, ...]) -> _Mark:
        face_up_from = self._face_up_from if self._ties else 0
        return _Mark(face_up_from, len(self._pot), self._fighters, self._scores.copy(), best, self._upset)

    def _flip_at(self, start: int, mark: _Mark) -> Flip:
        down = self._by_seat(self._pot[start : mark.face_up_from])
        up = self._by_seat(self._pot[mark.face_up_from : mark.end])
        if len(mark.fighters) < 2:
            return Flip(down, up, scores={}, best=mark.best, upset=False)
        scores = {seat: mark.scores[seat] for seat in mark.fighters}
        return Flip(down, up, scores, mark.best, mark.upset)

"""Everything that fixes a game before its first card is turned."""

from dataclasses import dataclass
from typing import Literal, get_args

from war.engine.cards import JOKERS, TOO_MANY_JOKERS, BadSetupError, Card, name
from war.engine.chance import Dice
from war.engine.games import GAMES
from war.engine.options import conflict
from war.engine.rules import Rules

Player = Literal["human", "easy", "normal", "hard", "winner-first", "seat-order", "high-first"]
PLAYERS: tuple[Player, ...] = get_args(Player)
LEVELS: tuple[Player, ...] = ("easy", "normal", "hard")
SEATS = range(2, 5)
LAST_DEAL = 10**18
HEAD_START_CARDS = 3  # of the four of the highest rank


def players_for(rules: Rules) -> tuple[str, ...]:
    """Who may sit at this game."""
    return ("human", *LEVELS, *GAMES[rules.game].own_players)


@dataclass(frozen=True)
class Setup:
    """A setup that exists is a playable one: any other raises `BadSetupError`."""

    rules: Rules
    players: tuple[Player, ...]
    deal: int = 1
    piles: tuple[tuple[Card, ...], ...] | None = None  # given instead of dealt
    swaps: int = 0  # how many times the piles were passed on to the next seat
    head_start: int | None = None  # the seat, from 0, that is dealt it, before any swaps

    def __post_init__(self) -> None:
        problem = conflict(self.rules)
        if problem:
            raise BadSetupError(problem)
        if not 0 <= self.deal <= LAST_DEAL:
            raise BadSetupError(f"A deal number must be from 0 to {LAST_DEAL:,}.")
        self._check_seats()
        if self.head_start is not None:
            self._check_head_start(self.head_start)
        if self.piles is not None:
            self._check_cards(self.piles)

    @property
    def head_start_holder(self) -> int | None:
        """The seat that has the head start once the piles have been passed on."""
        if self.head_start is None:
            return None
        return (self.head_start + self.swaps) % len(self.players)

    def deal_piles(self, dice: Dice) -> list[list[Card]]:
        """Each seat's pile, top card first."""
        piles = [list(pile) for pile in self.piles] if self.piles else self._deal(dice)
        seats = len(piles)
        return [piles[(seat - self.swaps) % seats] for seat in range(seats)]

    def _deal(self, dice: Dice) -> list[list[Card]]:
        # Dealing afresh until the head start falls right makes every such deal equally likely.
        # That takes about 4 deals for two seats, and up to 32 for four.
        while True:
            piles = GAMES[self.rules.game].deal(self.rules, len(self.players), dice)
            if self.head_start is None:
                return piles
            if len(self.rules.top_cards(piles[self.head_start])) == HEAD_START_CARDS:
                return piles

    def _check_seats(self) -> None:
        seats = len(self.piles or self.players)
        if seats not in SEATS:
            raise BadSetupError(f"A game has 2 to 4 seats, not {seats}.")
        if self.piles is not None and len(self.piles) != len(self.players):
            raise BadSetupError(f"There are {len(self.piles)} piles for {len(self.players)} players.")
        allowed = players_for(self.rules)
        for player in self.players:
            if player not in allowed:
                title = GAMES[self.rules.game].title
                raise BadSetupError(f"{title} has no {player} player, only {', '.join(allowed)}.")

    def _check_head_start(self, seat: int) -> None:
        game = GAMES[self.rules.game]
        if not game.has_head_start:
            raise BadSetupError(f"{game.title} has no head start.", "head_start")
        if self.piles is not None:
            raise BadSetupError("A head start is dealt, so it cannot go with given piles.", "head_start")
        if seat not in range(len(self.players)):
            raise BadSetupError(
                f"The head start must go to one of the {len(self.players)} seats.", "head_start"
            )

    def _check_cards(self, piles: tuple[tuple[Card, ...], ...]) -> None:
        deck = self.rules.cards(len(self.players))
        seen = set()
        for number, pile in enumerate(piles, 1):
            if not pile:
                raise BadSetupError(f"Pile {number} is empty.")
            for card in pile:
                if card in JOKERS and self.rules.jokers == "none":
                    raise BadSetupError("JK needs a game with jokers.", "jokers")
                if card in JOKERS and card not in deck:
                    raise BadSetupError(TOO_MANY_JOKERS)
                if card not in deck:
                    raise BadSetupError(f"{name(card)} is not in the {self.rules.deck}-card deck.")
                if card in seen:
                    raise BadSetupError(f"{name(card)} is given twice.")
                seen.add(card)

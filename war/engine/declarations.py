"""The terms in which a game declares itself: its options, its presets, and all else that sets it apart."""

from collections.abc import Callable
from typing import Any, NamedTuple

from war.engine.game import Game
from war.engine.rules import Rules
from war.engine.setup import LEVELS, SEATS, Player, Setup
from war.words import N_


class Option(NamedTuple):
    field: str  # of `Rules`
    title: str
    explanation: str
    choices: dict[Any, str]  # each value and its label
    fewest_seats: int = 2  # with fewer it changes nothing
    is_moot: Callable[[Rules], bool] = lambda rules: False  # whether no label of its would be true
    names: tuple[tuple[Any, str], ...] = ()  # in words, of the values whose labels are only signs

    @property
    def default(self) -> Any:
        return getattr(Rules, self.field)


class Preset(NamedTuple):
    title: str
    rules: Rules
    usual_flips: int  # the median for two seats, rounded; a test holds it to simulation
    learning: bool = False  # on the screen, it asks questions
    easier: Rules | None = None  # goes by the same name

    @property
    def from_the_easiest(self) -> tuple[Rules, ...]:
        return (self.easier, self.rules) if self.easier else (self.rules,)


class GameType(NamedTuple):
    """A function that takes a number beside the rules takes the number of seats."""

    title: str
    start: Callable[[Setup], Game]
    options: tuple[Option, ...]
    presets: dict[str, Preset]  # the first is the game with every option at its default
    named_after_presets: bool  # or else they only picture its options, and it keeps its own title
    conflict: Callable[[Rules], str | None]  # why its options make no sense together, if they do not
    own_players: tuple[Player, ...]  # besides people and the levels
    has_head_start: bool
    seconds_a_flip: int  # tapped at an easy pace
    most_flips: Callable[[Rules, int], int | None]  # where the dealt cards are played only once
    levels_differ: Callable[[Rules, int], bool]
    easy_needs_head_start: Callable[[Rules, int], bool]
    high_cards_help: Callable[[Rules], bool] = lambda rules: True  # or else a head start would be none
    seats: range = SEATS
    has_limits: bool = True  # of flips or minutes, "Three more flips" among them
    needs_equal_piles: bool = False  # where they are given, and not dealt

    @property
    def players(self) -> tuple[Player, ...]:
        """Who may sit at it."""
        return ("human", *LEVELS, *self.own_players)


UNTIL = Option(
    "until",
    N_("Play until"),
    N_("Stop when the first player is out, and nobody has to sit and watch."),
    {"last-left": N_("One is left"), "first-out": N_("One is out")},
    fewest_seats=3,
)
DECK = Option(
    "deck",
    N_("Cards in the deck"),
    N_("36 starts at the 6 and 32 at the 7. 40 and 20 have only numbers."),
    {52: "52", 36: "36", 32: "32", 40: "40", 20: "20"},
)
HIGHEST = Option(
    "highest",
    N_("Highest card"),
    N_("If the king is highest, the ace is lowest."),
    {"ace": N_("Ace"), "king": N_("King"), "two": "2"},
    is_moot=lambda rules: rules.number_deck,  # there the ace is a 1, and no king is dealt
)


def deck_conflict(rules: Rules) -> str | None:
    if rules.highest != "ace" and rules.deck != 52:
        return N_("The highest card can be changed only with the full deck.")
    return None

"""The game in progress. It is stored as its setup and history, and comes back by being retraced."""

from dataclasses import dataclass
from typing import Annotated

from war.engine.cards import BadSetupError, name
from war.engine.game import Game, History, ImpossibleHistoryError
from war.engine.rules import MOST_FLIPS, MOST_MINUTES
from war.engine.setup import Setup
from war.engine.starting import check_setup, new_game
from war.storage.disk import files
from war.storage.disk.lenient import EXACT
from war.storage.family.character import COMPUTER, Character, Party
from war.storage.family.roster import GameScores, Pick

FILE = "game.json"
MOST_STEPS = 2 * MOST_FLIPS  # so that no file can keep the game from opening
LONGEST_CLOCK = 2 * MOST_MINUTES * 60  # seconds
LONGEST_BREATHER = 5  # `since_step` starts below zero while a Ratscrew table takes a breath
FLIPS_FOR_A_PRESENT = 15  # made by hand


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    version: int = files.VERSION
    id: str  # so that it is counted once
    setup: Annotated[Setup, EXACT]
    cast: tuple[Character, ...]
    history: Annotated[History, EXACT]
    piles: tuple[str, ...]  # where the history must lead
    clock: float
    since_step: float
    asking: bool = False  # the last flip still waits for its question to be answered
    flips_by_hand: tuple[int, ...] = ()  # for each seat
    stars: tuple[int, ...] = ()  # likewise
    answered: tuple[int, ...] = ()  # the seats that have, about the last flip
    missed: tuple[int, ...] = ()  # the wrong answers to its open question
    skipped: bool = False  # to the end
    uncounted: tuple[GameScores, ...] = ()  # finished games that the roster's file may lack
    picks: tuple[Pick, ...] = ()  # and presents

    def __post_init__(self) -> None:
        try:
            check_setup(self.setup)
        except BadSetupError as error:
            raise ValueError("its `setup` is missing or wrong") from error
        files.check_id(self.id)
        if len(self.cast) != len(self.setup.players):
            raise ValueError("a seat has no animal")
        if not 0 <= self.history.steps <= MOST_STEPS or not 0 <= (self.history.limit or 0) <= MOST_STEPS:
            raise ValueError("no game is that long")
        if not 0 <= self.clock <= LONGEST_CLOCK or not -LONGEST_BREATHER <= self.since_step <= LONGEST_CLOCK:
            raise ValueError("its clock is wrong")
        if not all(0 <= stars <= self.history.steps for stars in self.stars):
            raise ValueError("there are more stars than flips")

    @property
    def people(self) -> tuple[Character, ...]:
        return tuple(who for who in self.cast if who.id != COMPUTER)

    @property
    def party(self) -> Party:
        return frozenset(who.id for who in self.people)

    def restore(self) -> Game:
        game = new_game(self.setup)
        try:
            for _ in game.retrace(self.history):
                pass
            if written_piles(game) != self.piles:
                raise ImpossibleHistoryError("its piles do not follow from its history")
        except ImpossibleHistoryError as error:
            raise files.UnusableFileError(f"{FILE} holds an impossible game: {error}.") from error
        return game


def written_piles(game: Game) -> tuple[str, ...]:
    return tuple(" ".join(map(name, pile)) for pile in game.piles)

"""The family's choices: how the game looks and sounds, the rules, and who plays."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal

from war.engine.lengths import TO_THE_END, Length, with_length
from war.engine.options import PRESETS, conflict
from war.engine.rules import Rules
from war.engine.setup import SEATS, Setup
from war.engine.starting import check_setup
from war.storage.disk.files import VERSION
from war.storage.disk.lenient import Repair, Respell, spelling, with_all_that_fit
from war.storage.family.character import ANIMALS, Animal, Character
from war.words import LANGUAGES, language_code

Level = Literal["easy", "normal", "hard"]
StoredPlayer = Literal["human", Level]  # the command line has more, which do not suit every game
TableStyle = Literal["meadow", "night", "picnic", "wood"]
BackStyle = Literal["stars", "waves", "diamonds", "confetti"]

if TYPE_CHECKING:  # which cannot follow a Literal that is made at run time
    Language = str
else:
    Language = Literal["system", *LANGUAGES]


@dataclass(frozen=True)
class HeadStart:
    player: str  # it waits while they are not playing
    seat: int | None = None  # from 0, and only for the computer, which may have several


@dataclass(frozen=True)
class LosingRun:
    player: str
    losses: int


NOBODY = (None,) * max(SEATS)
USUAL_ANIMALS = ANIMALS[: max(SEATS)]


def _four_seats(cast: tuple[Character | None, ...]) -> tuple[Character | None, ...]:
    return (*cast, *NOBODY)[: max(SEATS)]


def _without_clashes(rules: Rules) -> Rules:
    if not conflict(rules):
        return rules
    return with_all_that_fit(_sound_rules, vars(rules))


def _sound_rules(**choices: Any) -> Rules:
    rules = Rules(**choices)
    problem = conflict(rules)
    if problem:
        raise ValueError(problem)
    return rules


def _language_meant(written: str) -> str:
    """A language may be written as the settings screen shows it, or as a locale."""
    on_screen = {spelling(name): code for code, name in LANGUAGES.items()} | {"auto": "system"}
    return on_screen.get(spelling(written), language_code(written))


@dataclass(frozen=True)
class Settings:
    """The defaults are what a field means when a file lacks it. With no file, there is `FRESH_SETTINGS`."""

    version: int = VERSION
    rules: Annotated[Rules, Repair(_without_clashes)] = PRESETS["classic"].rules
    players: tuple[StoredPlayer, ...] = ("human", "normal")
    cast: Annotated[tuple[Character | None, ...], Repair(_four_seats)] = NOBODY  # who last had each seat
    seat_animals: tuple[Animal, ...] = USUAL_ANIMALS  # the computer's
    level: Level = "normal"  # remembered while no computer plays
    our_rules: tuple[Annotated[Rules, Repair(_without_clashes)], ...] = ()  # kept while others are played
    own_length: Length = TO_THE_END  # likewise
    until_chosen: bool = False  # or else it follows the players
    head_start: HeadStart | None = None
    losses_running: tuple[LosingRun, ...] = ()
    side_by_side: bool = False
    ask: bool = False  # in every game of War, and not only in the learning games
    not_asked: tuple[str, ...] = ()  # players who leave the questions to whoever they play with
    ladder: bool = False
    sound: bool = True
    quiet: bool = False  # kept while there is no sound
    host: bool = True
    count_in: bool = False
    pace: Literal["slow", "normal", "fast"] = "normal"
    table: TableStyle = "meadow"
    back: BackStyle = "stars"
    reduced_motion: bool = False
    language: Annotated[Language, Respell(_language_meant)] = "system"
    window: tuple[int, int] | None = None  # its size when neither maximised nor full screen
    window_position: tuple[int, int] | None = None
    maximised: bool = False
    fullscreen: bool = False

    def __post_init__(self) -> None:
        check_setup(Setup(self.rules, self.players))
        if conflict(with_length(self.rules, self.own_length)):
            raise ValueError("no game has that length")
        if not len(self.cast) == len(self.seat_animals) == max(SEATS):
            raise ValueError("a seat has no animal")


FRESH_SETTINGS = Settings(rules=Rules(flips=50))

"""The family's settings, and the choices that each child, and each group of them, has for itself."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal

from war.engine.lengths import TO_THE_END, Length, with_length
from war.engine.options import PRESETS, conflict
from war.engine.rules import Rules
from war.engine.setup import SEATS, Setup
from war.engine.starting import check_setup
from war.storage.disk.files import VERSION
from war.storage.disk.lenient import Repair, Respell, spelling, with_all_that_fit
from war.storage.family.character import Animal, Character, Party
from war.storage.family.record import Level
from war.words import LANGUAGES, language_code

StoredPlayer = Literal["human", Level]  # the command line has more, which do not suit every game
Pace = Literal["slow", "normal", "fast"]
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


def _four_seats[Thing](by_seat: tuple[Thing | None, ...]) -> tuple[Thing | None, ...]:
    return (*by_seat, *NOBODY)[: max(SEATS)]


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


SoundRules = Annotated[Rules, Repair(_without_clashes)]


@dataclass(frozen=True, kw_only=True)
class Choices:
    """Those of one party. The defaults are what a field means when a file lacks it."""

    players: tuple[StoredPlayer, ...] = ("human", "normal")
    cast: Annotated[tuple[Character | None, ...], Repair(_four_seats)] = NOBODY  # by seat
    rules: SoundRules = PRESETS["classic"].rules
    level: Level = "normal"  # remembered while no computer plays
    benched: tuple[Level, ...] = ()  # computers that wait for a game with seats for them
    own_length: Length = TO_THE_END  # kept while others are played
    learning_step: SoundRules | None = None  # likewise
    head_start: HeadStart | None = None
    pace: Pace = "normal"
    ask: bool = False  # in every game of War, and not only in the learning games
    not_asked: tuple[str, ...] = ()  # players who leave the questions to the others
    ladder: bool = False
    games_finished: int = 0  # by which the rivals take turns

    def __post_init__(self) -> None:
        without_length = with_length(self.rules, TO_THE_END)  # which may be another game's
        check_setup(Setup(without_length, self.players))
        if conflict(self.rules) or conflict(with_length(self.rules, self.own_length)):
            raise ValueError("no game has that length")

    @property
    def people(self) -> tuple[Character, ...]:
        """In the order of their seats."""
        seats = zip(self.players, self.cast, strict=False)
        return tuple(who for player, who in seats if who and player == "human")

    @property
    def party(self) -> Party:
        return frozenset(who.id for who in self.people)


@dataclass(frozen=True, kw_only=True)
class Settings(Choices):
    """The choices of the party that is at the table, and all that is the whole family's."""

    version: int = VERSION
    away: tuple[Choices, ...] = ()  # those of the other parties, the latest at the table first
    seat_animals: Annotated[tuple[Animal | None, ...], Repair(_four_seats)] = NOBODY  # chosen for rivals
    our_rules: tuple[SoundRules, ...] = ()  # kept while others are played
    until_chosen: bool = False  # or else it follows the players
    losses_running: tuple[LosingRun, ...] = ()
    side_by_side: bool = False
    sound: bool = True
    quiet: bool = False  # kept while there is no sound
    host: bool = True
    count_in: bool = False
    table: TableStyle = "meadow"
    back: BackStyle = "stars"
    reduced_motion: bool = False
    language: Annotated[Language, Respell(_language_meant)] = "system"
    window: tuple[int, int] | None = None  # its size when neither maximised nor full screen
    window_position: tuple[int, int] | None = None
    maximised: bool = False
    fullscreen: bool = False


FIRST_RULES = Rules(flips=50)
FRESH_SETTINGS = Settings(rules=FIRST_RULES)  # with no file at all

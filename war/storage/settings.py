"""The family's choices: how the game looks and sounds, the rules, and who plays."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

from war.engine.lengths import TO_THE_END, Length, with_length
from war.engine.options import PRESETS, conflict
from war.engine.rules import Rules
from war.engine.setup import SEATS, Setup
from war.storage.files import VERSION
from war.storage.lenient import Repair, Respell, spelling, with_all_that_fit
from war.words import LANGUAGES, language_code

Animal = Literal["fox", "bear", "rabbit", "panda", "cat", "frog", "owl", "lion"]
Level = Literal["easy", "normal", "hard"]
StoredPlayer = Literal["human", Level]  # the command line has more, which do not suit every game
TableStyle = Literal["meadow", "night", "picnic", "wood"]
Back = Literal["stars", "waves", "diamonds", "confetti"]
ANIMALS: tuple[Animal, ...] = get_args(Animal)
LONGEST_NAME = 12

if TYPE_CHECKING:  # which cannot follow a Literal that is made at run time
    Language = str
else:
    Language = Literal["system", *LANGUAGES]


def _cut_short(name: str) -> str:
    if len(name) <= LONGEST_NAME:
        return name
    return name.strip()[:LONGEST_NAME]


@dataclass(frozen=True)
class Character:
    animal: Animal
    name: Annotated[str, Repair(_cut_short)] = ""

    def __post_init__(self) -> None:
        if len(self.name) > LONGEST_NAME:
            raise ValueError("a name is too long")


@dataclass(frozen=True)
class HeadStart:
    seat: int  # from 0
    to_person: bool = True  # or else to the computer; it waits while the other sits there


USUAL_CAST = tuple(Character(animal) for animal in ANIMALS[: max(SEATS)])


def _one_for_each_seat(cast: tuple[Character, ...]) -> tuple[Character, ...]:
    taken = {who.animal for who in cast}
    stand_ins = [Character(animal) for animal in ANIMALS if animal not in taken]
    return (*cast, *stand_ins)[: max(SEATS)]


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
    cast: Annotated[tuple[Character, ...], Repair(_one_for_each_seat)] = USUAL_CAST  # empty seats too
    level: Level = "normal"  # remembered while no computer plays
    our_rules: tuple[Annotated[Rules, Repair(_without_clashes)], ...] = ()  # kept while others are played
    own_length: Length = TO_THE_END  # likewise
    until_chosen: bool = False  # or else it follows the players
    head_start: HeadStart | None = None
    losses_running: tuple[int, ...] = ()  # by seat
    side_by_side: bool = False
    ask: bool = False
    ask_in_first_game: bool = True
    ladder: bool = False
    sound: bool = True
    voice: bool = False
    count_in: bool = False
    pace: Literal["slow", "normal", "fast"] = "normal"
    table: TableStyle = "meadow"
    back: Back = "stars"
    reduced_motion: bool = False
    language: Annotated[Language, Respell(_language_meant)] = "system"
    window: tuple[int, int] | None = None  # its size when neither maximised nor full screen
    window_position: tuple[int, int] | None = None
    maximised: bool = False
    fullscreen: bool = False

    def __post_init__(self) -> None:
        Setup(self.rules, self.players)  # raises unless they make a game
        if conflict(with_length(self.rules, self.own_length)):
            raise ValueError("no game has that length")
        if len(self.cast) != max(SEATS):
            raise ValueError("a seat has no animal")

    def asks(self, rules: Rules) -> bool:
        asks: bool = getattr(self, ask_field(rules))
        return asks


FRESH_SETTINGS = Settings(rules=Rules(flips=50))


def ask_field(rules: Rules) -> str:
    """The question is on for My first game, however it is varied, and apart from that off."""
    first = PRESETS["first"].rules
    if rules.deck == first.deck and rules.won == first.won and rules.compare == first.compare:
        return "ask_in_first_game"
    return "ask"

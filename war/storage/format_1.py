"""Reading files of format 1, in which a person was only a name or, with no name, an animal.

Each file is converted by itself, and an id is worked out from the person alone. So the three agree,
whichever of them had been rewritten when War was last stopped.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Annotated, Any, cast

import msgspec

from war.engine.setup import SEATS, Player
from war.storage.disk import lenient
from war.storage.disk.files import Document, check_id
from war.storage.disk.lenient import Reading, Repair, spelling
from war.storage.family.character import ANIMALS, COLOURS, COMPUTER, Animal, Character, Colour, Name
from war.storage.family.profile import HIGHEST_COUNT, Profile, Score
from war.storage.family.roster import GameScores, Roster
from war.storage.family.settings import HeadStart, LosingRun, Settings
from war.storage.saved_game import FLIPS_FOR_A_PRESENT, SavedGame

MOST_ROWS = 200


@dataclass(frozen=True)
class _Person:
    animal: Animal
    name: Name = ""

    @property
    def key(self) -> str:
        name = " ".join(self.name.casefold().split())
        return f"name {name}" if name else f"animal {self.animal}"

    def character(self, colour: Colour | None = None, namesake: int = 0) -> Character:
        player = sha256(f"{namesake} {self.key}".encode()).hexdigest()[:16]
        animals_own = COLOURS[ANIMALS.index(self.animal) % len(COLOURS)]
        return Character(player, self.animal, colour or animals_own, self.name)


@dataclass(frozen=True)
class _Row:
    who: _Person
    games: int
    wins: int
    biggest_war: int

    def __post_init__(self) -> None:
        if not (0 <= self.wins <= self.games <= HIGHEST_COUNT and 0 <= self.biggest_war <= HIGHEST_COUNT):
            raise ValueError("a score is impossible")


def _added_up(rows: tuple[_Row, ...]) -> tuple[_Row, ...]:
    """One row for each person. A row that is there twice over counts once."""
    totals: dict[str, _Row] = {}
    for row in dict.fromkeys(rows):
        so_far = totals.get(row.who.key, _Row(row.who, 0, 0, 0))
        totals[row.who.key] = _Row(
            row.who,
            min(HIGHEST_COUNT, so_far.games + row.games),
            min(HIGHEST_COUNT, so_far.wins + row.wins),
            max(so_far.biggest_war, row.biggest_war),
        )
    return tuple(totals.values())[:MOST_ROWS]


@dataclass(frozen=True)
class _Scoreboard:
    scores: Annotated[tuple[_Row, ...], Repair(_added_up)] = ()
    last_game: str = ""
    earlier_games: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for game_id in self.games:
            check_id(game_id)

    @property
    def games(self) -> tuple[str, ...]:
        return tuple(game_id for game_id in (self.last_game, *self.earlier_games) if game_id)


@dataclass(frozen=True)
class _HeadStart:
    seat: int
    to_person: bool = True


def _one_for_each_seat(people: tuple[_Person, ...]) -> tuple[_Person, ...]:
    taken = {person.animal for person in people}
    stand_ins = [_Person(animal) for animal in ANIMALS if animal not in taken]
    return (*people, *stand_ins)[: max(SEATS)]


@dataclass(frozen=True)
class _Seats:
    """The part of the settings that has changed."""

    cast: Annotated[tuple[_Person, ...], Repair(_one_for_each_seat)] = _one_for_each_seat(())
    head_start: _HeadStart | None = None
    losses_running: tuple[int, ...] = ()


@dataclass(frozen=True)
class _Uncounted:
    id: str
    scores: tuple[_Row, ...]

    def __post_init__(self) -> None:
        check_id(self.id)


@dataclass(frozen=True)
class _GamesPeople:
    """The part of the stored game that has changed."""

    cast: tuple[_Person, ...]
    uncounted: tuple[_Uncounted, ...] = ()


def read_format_1[Value](document: Document, kind: type[Value]) -> Reading[Value]:
    """Raises `ValueError` if no `kind` can be made of it."""
    converters: dict[type, Any] = {Roster: _roster, Settings: _settings, SavedGame: _saved_game}
    value, whole = converters[kind](document)
    return Reading(cast(Value, value), whole)


def _roster(document: Document) -> tuple[Roster, bool]:
    reading = lenient.read(document, _Scoreboard)
    board = reading.value
    players = tuple(
        Profile(row.who.character(), row.games, row.wins, row.biggest_war) for row in board.scores
    )
    return Roster(players=players, counted_games=board.games), reading.whole


def _settings(document: Document) -> tuple[Settings, bool]:
    changed = lenient.read(document, _Seats)
    unchanged = lenient.read(_without(document, "cast", "head_start", "losses_running"), Settings)
    seats = changed.value
    people = _people(seats.cast, unchanged.value.players)
    runs = [
        LosingRun(people[seat].id, losses)
        for seat, losses in enumerate(seats.losses_running)
        if seat in people and losses > 0
    ]
    head_start = None
    if seats.head_start and not seats.head_start.to_person:
        head_start = HeadStart(COMPUTER, seats.head_start.seat)
    elif seats.head_start and seats.head_start.seat in range(max(SEATS)):
        seat = seats.head_start.seat
        people.setdefault(seat, seats.cast[seat].character(COLOURS[seat]))
        head_start = HeadStart(people[seat].id)
    settings = replace(
        unchanged.value,
        cast=tuple(people.get(seat) for seat in range(max(SEATS))),
        seat_animals=tuple(person.animal for person in seats.cast),
        head_start=head_start,
        losses_running=tuple(runs),
    )
    return settings, changed.whole and unchanged.whole


def _saved_game(document: Document) -> tuple[SavedGame, bool]:
    changed = lenient.read(document, _GamesPeople)
    old_cast = changed.value.cast
    computers = [
        Character(COMPUTER, who.animal, colour) for who, colour in zip(old_cast, COLOURS, strict=False)
    ]
    with_nobody = _without(document, "cast", "uncounted") | {"cast": msgspec.to_builtins(computers)}
    unchanged = lenient.read(with_nobody, SavedGame)
    game = unchanged.value
    players = game.setup.players
    people = _people(old_cast, players)
    saved = replace(
        game,
        cast=tuple(
            people[seat] if player == "human" else computers[seat] for seat, player in enumerate(players)
        ),
        # Nobody counted them, so the flips so far are taken to have been made by hand.
        flips_by_hand=(min(game.history.steps, FLIPS_FOR_A_PRESENT),) * len(players),
        uncounted=tuple(GameScores(each.id, _scores(each.scores)) for each in changed.value.uncounted),
    )
    return saved, changed.whole and unchanged.whole


def _people(old_cast: Sequence[_Person], players: Sequence[Player]) -> dict[int, Character]:
    """By seat: whoever is playing, and whoever else had a name. A namesake at the table is a new player."""
    playing = [seat for seat, player in enumerate(players) if player == "human"]
    named = [seat for seat, person in enumerate(old_cast) if person.name.strip() and seat not in playing]
    people = {}
    keys: list[str] = []
    for seat in playing + named:
        person = old_cast[seat]
        if seat in playing or person.key not in keys:
            people[seat] = person.character(COLOURS[seat], namesake=keys.count(person.key))
            keys.append(person.key)
    return people


def _scores(rows: Iterable[_Row]) -> tuple[Score, ...]:
    """Two seats with one name were one person, who had the best of both."""
    return tuple(Score(row.who.character(), row.wins > 0, row.biggest_war) for row in _added_up(tuple(rows)))


def _without(document: Document, *fields: str) -> Document:
    spellings = {spelling(field) for field in fields}
    return {name: value for name, value in document.items() if spelling(name) not in spellings}

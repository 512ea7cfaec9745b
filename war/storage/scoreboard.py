"""Each person's games, wins and biggest war."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from war.storage.files import LONGEST_ID, VERSION
from war.storage.lenient import Repair
from war.storage.settings import Character

MOST_PEOPLE = 200
HIGHEST_COUNT = 999_999
GAMES_REMEMBERED = 100

Person = tuple[str, str]


@dataclass(frozen=True)
class Score:
    who: Character
    games: int
    wins: int
    biggest_war: int

    def __post_init__(self) -> None:
        if not (0 <= self.wins <= self.games <= HIGHEST_COUNT and 0 <= self.biggest_war <= HIGHEST_COUNT):
            raise ValueError("a score is impossible")

    @property
    def person(self) -> Person:
        """A name stays the same person whatever its animal. With no name, the animal is the person."""
        name = " ".join(self.who.name.casefold().split())
        if name:
            return "name", name
        return "animal", self.who.animal

    def plus(self, later: "Score") -> "Score":
        return replace(
            later,
            games=min(HIGHEST_COUNT, self.games + later.games),
            wins=min(HIGHEST_COUNT, self.wins + later.wins),
            biggest_war=max(self.biggest_war, later.biggest_war),
        )


@dataclass(frozen=True)
class GameScores:
    """What one finished game adds to the scoreboard."""

    id: str
    scores: tuple[Score, ...]

    def __post_init__(self) -> None:
        check_id(self.id)


def check_id(game_id: str) -> None:
    if not 0 < len(game_id) <= LONGEST_ID:
        raise ValueError("a game's id is wrong")


def _added_up(scores: Iterable[Score]) -> list[Score]:
    """One score for each person."""
    totals: dict[Person, Score] = {}
    for score in scores:
        so_far = totals.get(score.person)
        totals[score.person] = so_far.plus(score) if so_far else score
    return list(totals.values())


def _each_person_once(scores: tuple[Score, ...]) -> tuple[Score, ...]:
    different_rows = dict.fromkeys(scores)
    return tuple(_added_up(different_rows)[:MOST_PEOPLE])


def _best_seats(scores: Iterable[Score]) -> list[Score]:
    """Two seats with one name are one person, who has played one game and has the best of both."""
    best: dict[Person, Score] = {}
    for score in scores:
        other = best.get(score.person, score)
        best[score.person] = replace(
            score, wins=max(score.wins, other.wins), biggest_war=max(score.biggest_war, other.biggest_war)
        )
    return list(best.values())


@dataclass(frozen=True)
class Scoreboard:
    version: int = VERSION
    scores: Annotated[tuple[Score, ...], Repair(_each_person_once)] = ()
    last_game: str = ""
    earlier_games: tuple[str, ...] = ()  # on a full disk, the stored game may be one of these

    def __post_init__(self) -> None:
        for game_id in self._games:
            check_id(game_id)

    @property
    def _games(self) -> list[str]:
        """The latest first."""
        return [game_id for game_id in (self.last_game, *self.earlier_games) if game_id]

    def has_counted(self, game_id: str) -> bool:
        return game_id in self._games

    def counting(self, game_id: str, seats: Iterable[Score]) -> "Scoreboard":
        scores = _added_up([*self.scores, *_best_seats(seats)])
        scores.sort(key=lambda score: (score.wins, score.games), reverse=True)
        return replace(
            self,
            scores=tuple(scores[:MOST_PEOPLE]),
            last_game=game_id,
            earlier_games=tuple(self._games[: GAMES_REMEMBERED - 1]),
        )

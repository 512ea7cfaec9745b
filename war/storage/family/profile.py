"""All that is kept about one player: who they are, their scores, their presents and their learning."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from random import Random
from typing import Annotated

from war.game_list import GameName
from war.presents import PRESENTS
from war.storage.disk.files import check_id
from war.storage.disk.lenient import Repair
from war.storage.family.character import Character
from war.storage.family.progress import Progress
from war.storage.family.record import Level, Record

HIGHEST_COUNT = 999_999
MOST_RIVALS = 24
PRESENTS_ON_OFFER = 3


@dataclass(frozen=True)
class Score:
    """How one game went for one seat."""

    who: Character
    won: bool = False
    biggest_war: int = 0
    earned_present: bool = False
    record: Record | None = None  # of a game of skill, alone against one computer
    was_practice: bool = False  # which can earn a present, and nothing else

    def __post_init__(self) -> None:
        _check_counts(self.biggest_war)


@dataclass(frozen=True)
class Standing:
    """Of the games with this rival at the table, how many each has won."""

    rival: str
    wins: int = 0
    rival_wins: int = 0

    def __post_init__(self) -> None:
        check_id(self.rival)
        _check_counts(self.wins, self.rival_wins)


def _check_counts(*counts: int) -> None:
    if not all(0 <= count <= HIGHEST_COUNT for count in counts):
        raise ValueError("a score is impossible")


def _one_more(count: int, *, when: bool = True) -> int:
    return min(HIGHEST_COUNT, count + 1) if when else count


def _each_rival_once(standings: tuple[Standing, ...]) -> tuple[Standing, ...]:
    return tuple({standing.rival: standing for standing in standings}.values())[:MOST_RIVALS]


def _real_presents(presents: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(present for present in dict.fromkeys(presents) if present in PRESENTS)


def _each_game_once(rows: tuple[Progress, ...]) -> tuple[Progress, ...]:
    return tuple({progress.preset: progress for progress in rows}.values())


def _one_in_each_slot(presents: Iterable[str]) -> tuple[str, ...]:
    """The last one named for it."""
    return tuple({PRESENTS[present]: present for present in presents if present in PRESENTS}.values())


@dataclass(frozen=True)
class Profile:
    who: Character
    games: int = 0
    wins: int = 0
    biggest_war: int = 0
    standings: Annotated[tuple[Standing, ...], Repair(_each_rival_once)] = ()  # the latest rivals first
    presents_earned: int = 0  # picked or not
    presents: Annotated[tuple[str, ...], Repair(_real_presents)] = ()
    wearing: Annotated[tuple[str, ...], Repair(_one_in_each_slot)] = ()
    learning: Annotated[tuple[Progress, ...], Repair(_each_game_once)] = ()  # the latest played last
    records: tuple[Record, ...] = ()
    other_ids: tuple[str, ...] = ()  # that an older release gave the same child

    def __post_init__(self) -> None:
        _check_counts(self.games, self.wins, self.biggest_war, self.presents_earned)
        if self.wins > self.games:
            raise ValueError("there are more wins than games")
        if not set(self.wearing) <= set(self.presents):
            raise ValueError("a present is worn that has not been found")

    @property
    def presents_waiting(self) -> int:
        return max(0, min(self.presents_earned, len(PRESENTS)) - len(self.presents))

    @property
    def has_every_present(self) -> bool:
        return len(self.presents) == len(PRESENTS)

    def offer(self) -> tuple[str, ...]:
        """What is in the next box: things for different slots, if it can be. Only a pick changes it."""
        dice = Random(f"{self.who.id} {len(self.presents)}")
        missing = [present for present in PRESENTS if present not in self.presents]
        shuffled = sorted(missing, key=lambda _present: dice.random())
        varied = sorted(_one_in_each_slot(shuffled), key=lambda present: PRESENTS[present] != "hat")
        return tuple(dict.fromkeys([*varied, *shuffled]))[:PRESENTS_ON_OFFER]

    def can_pick(self, present: str) -> bool:
        return self.presents_waiting > 0 and present in PRESENTS and present not in self.presents

    def picking(self, present: str) -> Profile:
        return replace(self, presents=(*self.presents, present), wearing=self.outfit_with(present))

    def outfit_with(self, present: str) -> tuple[str, ...]:
        return _one_in_each_slot([*self.wearing, present])

    def outfit_without(self, present: str) -> tuple[str, ...]:
        return tuple(worn for worn in self.wearing if worn != present)

    def counting(self, own: Score, others: Iterable[Score]) -> Profile:
        so_far = max(self.presents_earned, len(self.presents))
        presents_earned = min(len(PRESENTS), _one_more(so_far, when=own.earned_present))
        profile = replace(self, presents_earned=presents_earned)
        if own.was_practice:
            return profile
        if own.record:
            profile = profile.with_record(self.record_at(own.record.game, own.record.level).after(own.record))
        return replace(
            profile,
            games=_one_more(self.games),
            wins=_one_more(self.wins, when=own.won),
            biggest_war=max(self.biggest_war, own.biggest_war),
            standings=self._standings_after(own, tuple(others)),
        )

    def record_at(self, game: GameName, level: Level) -> Record:
        found = (record for record in self.records if (record.game, record.level) == (game, level))
        return next(found, Record(game, level))

    def with_record(self, latest: Record) -> Profile:
        others = (
            record for record in self.records if (record.game, record.level) != (latest.game, latest.level)
        )
        return replace(self, records=(*others, latest))

    def adding_records(self, other: Profile) -> Profile:
        added = self
        for record in other.records:
            added = added.with_record(self.record_at(record.game, record.level).best_of(record))
        return added

    def progress_at(self, preset: str) -> Progress | None:
        return next((progress for progress in self.learning if progress.preset == preset), None)

    def with_progress(self, latest: Progress) -> Profile:
        others = (progress for progress in self.learning if progress.preset != latest.preset)
        return replace(self, learning=(*others, latest))

    def adding_scores(self, other: Profile) -> Profile:
        games = min(HIGHEST_COUNT, self.games + other.games)
        added = replace(
            self,
            games=games,
            wins=min(games, self.wins + other.wins),
            biggest_war=max(self.biggest_war, other.biggest_war),
        )
        return reduce(Profile.adding_standing, other.standings, added)

    def adding_standing(self, more: Standing) -> Profile:
        standings = {standing.rival: standing for standing in self.standings}
        before = standings.get(more.rival, Standing(more.rival))
        wins = min(HIGHEST_COUNT, before.wins + more.wins)
        rival_wins = min(HIGHEST_COUNT, before.rival_wins + more.rival_wins)
        standings[more.rival] = Standing(more.rival, wins, rival_wins)
        return replace(self, standings=tuple(standings.values())[:MOST_RIVALS])

    def adding_learning(self, earlier: Profile) -> Profile:
        added = replace(self, learning=earlier.learning)
        for latest in self.learning:
            before = earlier.progress_at(latest.preset)
            added = added.with_progress(latest.following(before) if before else latest)
        return added

    def without_scores(self) -> Profile:
        return replace(self, games=0, wins=0, biggest_war=0, standings=())

    def without_rival(self, rival: str) -> Profile:
        return replace(self, standings=tuple(each for each in self.standings if each.rival != rival))

    def _standings_after(self, own: Score, others: tuple[Score, ...]) -> tuple[Standing, ...]:
        """All the computer's seats are one rival."""
        earlier = {standing.rival: standing for standing in self.standings}
        winners = {other.who.id for other in others if other.won}
        latest = []
        for rival in dict.fromkeys(other.who.id for other in others):
            before = earlier.pop(rival, Standing(rival))
            wins = _one_more(before.wins, when=own.won)
            rival_wins = _one_more(before.rival_wins, when=rival in winners)
            latest.append(Standing(rival, wins, rival_wins))
        return (*latest, *earlier.values())[:MOST_RIVALS]

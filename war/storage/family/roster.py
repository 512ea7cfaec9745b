"""All the players, and which games have been counted for them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from war.storage.disk.files import VERSION, check_id
from war.storage.disk.lenient import Repair
from war.storage.family.character import COMPUTER, Character
from war.storage.family.profile import Profile, Score

MOST_MADE = 12  # with this many, no more can be made
MOST_KEPT = 250  # a scoreboard of format 1 could have 200 rows
IDS_REMEMBERED = 100


@dataclass(frozen=True)
class GameScores:
    """What one finished game adds to the roster."""

    id: str
    scores: tuple[Score, ...]

    def __post_init__(self) -> None:
        check_id(self.id)


@dataclass(frozen=True)
class Pick:
    player: str
    present: str


@dataclass(frozen=True)
class Removal:
    """Something that was taken from a player, and can be put back."""

    what: Literal["player", "scores", "learning", "looks"]
    profile: Profile  # that has it


def _each_player_once(players: tuple[Profile, ...]) -> tuple[Profile, ...]:
    first_rows: dict[str, Profile] = {}
    for profile in players:
        if profile.who.id != COMPUTER:
            first_rows.setdefault(profile.who.id, profile)
    return tuple(first_rows.values())[:MOST_KEPT]


@dataclass(frozen=True)
class Roster:
    version: int = VERSION
    players: Annotated[tuple[Profile, ...], Repair(_each_player_once)] = ()
    counted_games: tuple[str, ...] = ()  # the latest first; on a full disk, the stored game may be any
    deleted: tuple[str, ...] = ()  # so that another file which still names them does not bring them back
    removed: tuple[Removal, ...] = ()  # the latest first

    def __post_init__(self) -> None:
        for each in (*self.counted_games, *self.deleted):
            check_id(each)

    def __contains__(self, player: str) -> bool:
        return any(profile.who.id == player for profile in self.players)

    def __getitem__(self, player: str) -> Profile:
        return {profile.who.id: profile for profile in self.players}[player]

    @property
    def is_full(self) -> bool:
        return len(self.players) >= MOST_MADE

    @property
    def known(self) -> set[str]:
        """The ids of the players, and of those who can be put back."""
        profiles = (*self.players, *(removal.profile for removal in self.removed))
        return {profile.who.id for profile in profiles}

    @property
    def todays_ids(self) -> dict[str, str]:
        """For each id that an older release gave a child, the one that they have now."""
        return {other: profile.who.id for profile in self.players for other in profile.other_ids}

    def has_counted(self, game_id: str) -> bool:
        return game_id in self.counted_games

    def welcoming(self, characters: Iterable[Character]) -> Roster:
        """With a new profile for each person who has none, and was not deleted."""
        new = [Profile(who) for who in characters if who.id not in self.deleted]
        return replace(self, players=_each_player_once((*self.players, *new)))

    def updating(self, profile: Profile) -> Roster:
        players = tuple(profile if old.who.id == profile.who.id else old for old in self.players)
        return replace(self, players=players)

    def restyling(self, who: Character) -> Roster:
        return self.updating(replace(self[who.id], who=who)) if who.id in self else self

    def counting(self, game: GameScores) -> Roster:
        roster = self.welcoming(score.who for score in game.scores)
        for player, own in {score.who.id: score for score in game.scores}.items():
            if player in roster:
                others = [score for score in game.scores if score.who.id != player]
                roster = roster.updating(roster[player].counting(own, others))
        return replace(roster, counted_games=(game.id, *self.counted_games)[:IDS_REMEMBERED])

"""Making one roster of today's and one that had been put aside, with nothing dropped or doubled."""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass, replace
from itertools import filterfalse
from typing import Any

from war.engine.game import History
from war.presents import PRESENTS
from war.storage.disk.lenient import spelling
from war.storage.family.character import Character
from war.storage.family.profile import Profile
from war.storage.family.roster import IDS_REMEMBERED, MOST_KEPT, Roster

ID_FIELDS = ("id", "player", "rival", "not_asked")


def reunite(today: Roster, kept: Roster) -> Roster:
    """Either today's began from nothing, and the two add up, or one is an earlier copy of the other."""
    is_a_copy = _have_a_past_in_common(today, kept)
    ids = {} if is_a_copy else _same_children(today, kept)
    today = with_ids(today, ids)
    other_ids = {player: other for other, player in ids.items() if other != player}
    players = []
    for earlier in kept.players:
        player = earlier.who.id
        if player not in today:
            players.append(earlier)
        elif is_a_copy:
            players.append(_the_greater(today[player], earlier))
        else:
            players.append(_both(today[player], earlier, other_ids.get(player)))
    new = [profile for profile in today.players if profile.who.id not in kept]
    players += new if is_a_copy else filterfalse(_is_stray, new)
    here = {profile.who.id for profile in players}
    removed = dict.fromkeys(today.removed if is_a_copy else today.removed + kept.removed)
    return Roster(
        players=tuple(players[:MOST_KEPT]),
        counted_games=_latest_of_each(today.counted_games, kept.counted_games),
        deleted=tuple(each for each in _latest_of_each(today.deleted, kept.deleted) if each not in here),
        removed=tuple(each for each in removed if each.what != "player" or each.profile.who.id not in here),
    )


def with_ids[Stored](stored: Stored, ids: Mapping[str, str]) -> Stored:
    """The same, with each of these ids replaced wherever it stands."""

    def changed(value: Any, field: str) -> Any:
        if isinstance(value, tuple):
            return tuple(changed(part, field) for part in value)
        if is_dataclass(value) and not isinstance(value, type | History):  # which is long, and has none
            return replace(value, **{name: changed(part, name) for name, part in vars(value).items()})
        return ids.get(value, value) if field in ID_FIELDS else value

    return changed(stored, "") if ids else stored


def _have_a_past_in_common(today: Roster, kept: Roster) -> bool:
    if kept.counted_games:
        return any(map(today.has_counted, kept.counted_games))
    return not today.known.isdisjoint(kept.known)


def _same_children(today: Roster, kept: Roster) -> dict[str, str]:
    """For each of today's players who is in both, their id in the kept roster."""
    clues: tuple[Callable[[Character, Profile], bool], ...] = (
        lambda who, earlier: who.id in (earlier.who.id, *earlier.other_ids),
        lambda who, earlier: bool(who.name) and spelling(who.name) == spelling(earlier.who.name),
        lambda who, earlier: who.animal == earlier.who.animal and not (who.name and earlier.who.name),
    )
    ids: dict[str, str] = {}
    for is_the_same in clues:
        for who in (profile.who for profile in today.players if profile.who.id not in ids):
            unclaimed = (earlier for earlier in kept.players if earlier.who.id not in ids.values())
            if found := next((earlier for earlier in unclaimed if is_the_same(who, earlier)), None):
                ids[who.id] = found.who.id
    return ids


def _both(since: Profile, earlier: Profile, other_id: str | None) -> Profile:
    both = replace(earlier, learning=since.learning).adding_learning(earlier).adding_scores(since)
    other_ids = (*earlier.other_ids, *since.other_ids, other_id)
    return replace(
        both.adding_records(since),
        who=replace(earlier.who, name=earlier.who.name or since.who.name),
        presents_earned=min(len(PRESENTS), earlier.presents_earned + since.presents_earned),
        presents=tuple(dict.fromkeys(earlier.presents + since.presents)),
        other_ids=tuple(each for each in dict.fromkeys(other_ids) if each and each != earlier.who.id),
    )


def _the_greater(today: Profile, copy: Profile) -> Profile:
    scores = max(today, copy, key=lambda profile: profile.games)
    learning = {progress.preset: progress for progress in today.learning}
    for progress in copy.learning:
        todays = learning.get(progress.preset, progress)
        fuller = progress if progress.asked > todays.asked else todays
        learning[progress.preset] = fuller.with_stars_of(progress).with_stars_of(todays)
    return replace(
        today.without_scores().adding_scores(scores).adding_records(copy),
        presents_earned=max(today.presents_earned, copy.presents_earned),
        presents=tuple(dict.fromkeys(today.presents + copy.presents)),
        wearing=max(today, copy, key=lambda profile: len(profile.presents)).wearing,
        learning=tuple(learning.values()),
    )


def _is_stray(profile: Profile) -> bool:
    """An older release makes a player as it opens, whom nobody may have wanted."""
    return profile == Profile(replace(profile.who, name=""))


def _latest_of_each(one: tuple[str, ...], other: tuple[str, ...]) -> tuple[str, ...]:
    half = IDS_REMEMBERED // 2
    return tuple(dict.fromkeys((*one[:half], *other[:half], *one, *other)))[:IDS_REMEMBERED]

"""Taking things from a player, so that they can be put back until they are erased for good."""

from collections.abc import Iterable
from dataclasses import replace

from war.storage.family.bounds import latest_and_best
from war.storage.family.character import Character
from war.storage.family.profile import Profile, Standing
from war.storage.family.roster import IDS_REMEMBERED, Removal, Roster

MOST_DELETED = 24  # beyond that, whoever had played least is erased


def delete_player(roster: Roster, player: str) -> Roster:
    roster = replace(
        roster,
        players=tuple(profile for profile in roster.players if profile.who.id != player),
        deleted=(player, *roster.deleted)[:IDS_REMEMBERED],
        removed=(Removal("player", roster[player]), *roster.removed),
    )
    deleted = [removal for removal in roster.removed if removal.what == "player"]
    if len(deleted) > MOST_DELETED:
        return erase(roster, min(deleted[1:], key=lambda removal: removal.profile.games))
    return roster


def clear_scores(roster: Roster, player: str) -> Roster:
    """They are added to any that were cleared before, so clearing twice loses nothing."""
    profile = roster[player]
    earlier = _removals(roster, "scores", player)
    cleared = Profile(profile.who).adding_scores(profile)
    for removal in earlier:
        cleared = cleared.adding_scores(removal.profile)
    roster = _without_rival(roster.updating(profile.without_scores()), player)
    return _replacing(roster, earlier, Removal("scores", cleared))


def clear_learning(roster: Roster, player: str) -> Roster:
    profile = roster[player]
    earlier = _removals(roster, "learning", player)
    cleared = Profile(profile.who, learning=profile.learning)
    for removal in earlier:
        cleared = cleared.adding_learning(removal.profile)
    roster = roster.updating(replace(profile, learning=()))
    return _replacing(roster, earlier, Removal("learning", cleared))


def change_looks(roster: Roster, who: Character, before: Character) -> Roster:
    """`before` is how they looked when the changing began: what was only tried on the way is not kept."""
    earlier = _removals(roster, "looks", who.id)
    by_looks = {removal.profile.who: removal for removal in earlier}
    if before not in by_looks:
        by_looks = {before: Removal("looks", Profile(before, roster[who.id].games))} | by_looks
    by_looks.pop(who, None)
    # The best is the first to be given up since the last game, which is how they looked in that game.
    kept = latest_and_best(list(by_looks.values()), lambda removal: removal.profile.games)
    return _replacing(roster.restyling(who), earlier, *kept)


def can_be_put_back(roster: Roster) -> list[Removal]:
    """What was taken from a deleted player waits for them."""
    return [each for each in roster.removed if each.what == "player" or each.profile.who.id in roster]


def put_back(roster: Roster, removal: Removal) -> Roster:
    """Whatever has been earned since stays."""
    roster = _replacing(roster, [removal])
    taken = removal.profile
    player = taken.who.id
    match removal.what:
        case "player":
            deleted = tuple(each for each in roster.deleted if each != player)
            return replace(roster, deleted=deleted).welcoming([taken.who]).updating(taken)
        case "looks":
            return change_looks(roster, taken.who, before=roster[player].who)
        case "learning":
            return roster.updating(roster[player].adding_learning(taken))
        case "scores":
            for standing in taken.standings:
                if standing.rival in roster:
                    mirrored = Standing(player, standing.rival_wins, standing.wins)
                    roster = roster.updating(roster[standing.rival].adding_standing(mirrored))
            return roster.updating(roster[player].adding_scores(taken))


def erase(roster: Roster, removal: Removal) -> Roster:
    if removal.what != "player":
        return _replacing(roster, [removal])
    player = removal.profile.who.id
    theirs = [each for each in roster.removed if each.profile.who.id == player]
    return _without_rival(_replacing(roster, theirs), player)


def _removals(roster: Roster, what: str, player: str) -> list[Removal]:
    return [each for each in roster.removed if each.what == what and each.profile.who.id == player]


def _replacing(roster: Roster, old: Iterable[Removal], *new: Removal) -> Roster:
    gone = set(old)
    return replace(roster, removed=(*new, *(each for each in roster.removed if each not in gone)))


def _without_rival(roster: Roster, rival: str) -> Roster:
    return replace(roster, players=tuple(profile.without_rival(rival) for profile in roster.players))

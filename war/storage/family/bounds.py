"""How lists that could grow for ever are kept short, without losing what matters. The latest is first."""

from collections.abc import Callable, Iterable, Sequence

from war.storage.family.character import Party

MOST_GROUPS = 24
LATEST_KEPT = 4


def without_oldest_groups[Thing](
    things: Iterable[Thing], party_of: Callable[[Thing], Party]
) -> tuple[Thing, ...]:
    """What is one child's own always stays."""
    kept = []
    groups: set[Party] = set()
    for thing in things:
        party = party_of(thing)
        if len(party) != 1 and len(groups) < MOST_GROUPS:
            groups.add(party)
        if len(party) == 1 or party in groups:
            kept.append(thing)
    return tuple(kept)


def latest_and_best[Thing](things: Sequence[Thing], worth: Callable[[Thing], int]) -> list[Thing]:
    """So that doing the same mischief again and again cannot push out the one that is wanted back."""
    latest = list(things[:LATEST_KEPT])
    oldest_first = things[LATEST_KEPT:][::-1]
    return [*latest, max(oldest_first, key=worth)] if oldest_first else latest

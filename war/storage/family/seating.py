"""Which player has which seat, and how the seats are told apart."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from war.engine.setup import Player
from war.storage.family.character import ANIMALS, COLOURS, COMPUTER, Character
from war.storage.family.roster import Roster
from war.storage.family.settings import Settings


def fill_seats(settings: Settings, roster: Roster, players: Sequence[Player]) -> tuple[Settings, Roster]:
    """Give each person's seat a player of its own, made for it if nobody is free."""
    cast: list[Character | None] = []
    for who in settings.cast:
        current = roster[who.id].who if who and who.id in roster else None
        cast.append(None if current in cast else current)
    for seat, player in enumerate(players):
        if player == "human" and cast[seat] is None:
            chosen = _somebody_free(settings, roster, cast, seat) or newcomer(settings, roster, seat)
            roster = roster.welcoming([chosen])
            cast[seat] = chosen
    return replace(settings, cast=tuple(cast)), roster


def cast_for(settings: Settings, roster: Roster, players: Sequence[Player]) -> tuple[Character, ...]:
    """Who would have each seat of such a game."""
    settings, _roster = fill_seats(settings, roster, players)
    cast = []
    for seat, player in enumerate(players):
        person = settings.cast[seat] if player == "human" else None
        cast.append(person or Character(COMPUTER, settings.seat_animals[seat], COLOURS[seat]))
    return tuple(cast)


def as_seen(cast: Sequence[Character], roster: Roster) -> tuple[Character, ...]:
    """As they look today, and no two alike: the computer gives way first, and then the later seat."""
    today = [roster[who.id].who if who.id in roster else who for who in cast]
    order = sorted(range(len(cast)), key=lambda seat: cast[seat].id == COMPUTER)
    animals = _all_different({seat: today[seat].animal for seat in order}, ANIMALS)
    colours = _all_different({seat: today[seat].colour for seat in order}, COLOURS)
    return tuple(replace(who, animal=animals[seat], colour=colours[seat]) for seat, who in enumerate(today))


def take_seat(settings: Settings, seat: int, who: Character) -> Settings:
    """Somebody who has another seat changes places."""
    leaving = settings.cast[seat]
    cast = [leaving if other and other.id == who.id else other for other in settings.cast]
    cast[seat] = who
    return replace(settings, cast=tuple(cast))


def next_computer_animal(settings: Settings, seat: int, seen: Sequence[Character]) -> Settings:
    taken = {who.animal for who in seen}
    start = ANIMALS.index(seen[seat].animal)
    animals = list(settings.seat_animals)
    animals[seat] = next(animal for animal in ANIMALS[start:] + ANIMALS[:start] if animal not in taken)
    return replace(settings, seat_animals=tuple(animals))


def newcomer(settings: Settings, roster: Roster, seat: int) -> Character:
    """As unlike the other players as can be, and otherwise like the seat."""
    animals = Counter(profile.who.animal for profile in roster.players)
    colours = Counter(profile.who.colour for profile in roster.players)
    return Character(
        random.randbytes(8).hex(),
        min((settings.seat_animals[seat], *ANIMALS), key=lambda animal: animals[animal]),
        min((COLOURS[seat], *COLOURS), key=lambda colour: colours[colour]),
    )


def _somebody_free(
    settings: Settings, roster: Roster, cast: list[Character | None], seat: int
) -> Character | None:
    free = [profile.who for profile in roster.players if profile.who not in cast]
    like_the_seat = [who for who in free if who.animal == settings.seat_animals[seat]]
    return next(iter(like_the_seat or free), None)


def _all_different[Trait](wishes: dict[int, Trait], choices: Sequence[Trait]) -> dict[int, Trait]:
    """The first to wish for one has it. The others get the first that nobody wished for."""
    spare = (choice for choice in choices if choice not in wishes.values())
    given: dict[int, Trait] = {}
    for seat, wish in wishes.items():
        given[seat] = next(spare) if wish in given.values() else wish
    return given

"""Who has each seat of a game, and how the seats are told apart."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from war.engine.setup import Player
from war.storage.family.character import ANIMALS, COLOURS, COMPUTER, Animal, Character
from war.storage.family.roster import Roster
from war.storage.family.settings import Settings


def fill_seats(settings: Settings, roster: Roster) -> tuple[Settings, Roster]:
    """Give each person's seat a player of its own, made for it if nobody is free."""
    cast: list[Character | None] = []
    for who in settings.cast:
        current = roster[who.id].who if who and who.id in roster else None
        cast.append(None if current in cast else current)
    for seat, player in enumerate(settings.players):
        if player == "human" and cast[seat] is None:
            chosen = _somebody_free(roster, cast, seat) or newcomer(roster)
            roster = roster.welcoming([chosen])
            cast[seat] = chosen
    return replace(settings, cast=tuple(cast)), roster


def people_for(players: Sequence[Player], first: Iterable[Character], roster: Roster) -> list[Character]:
    """One for each person's seat: these first, then any other player, and then newcomers."""
    wanted = players.count("human")
    everybody = [*first, *(profile.who for profile in roster.players)]
    people = [roster[player].who for player in dict.fromkeys(who.id for who in everybody) if player in roster]
    while len(people) < wanted:
        people.append(newcomer(roster.welcoming(people)))
    return people[:wanted]


def cast_for(settings: Settings, roster: Roster, players: Sequence[Player]) -> tuple[Character, ...]:
    """Who would have each seat of such a game. Rivals take turns, unless the family chose their animals."""
    people = people_for(players, settings.people, roster)
    animals = animals_for_rivals(people, roster)
    turns = count(settings.games_finished)
    cast = []
    for seat, player in enumerate(players):
        if player == "human":
            cast.append(people.pop(0))
        else:
            animal = settings.seat_animals[seat] or animals[next(turns) % len(animals)]
            cast.append(Character(COMPUTER, animal, COLOURS[seat]))
    return tuple(cast)


def animals_for_rivals(people: Sequence[Character], roster: Roster) -> list[Animal]:
    """Those that no player has. If there are none, those that nobody at the table has."""
    at_the_table = {who.animal for who in people}
    unseated = [animal for animal in ANIMALS if animal not in at_the_table]
    taken = {profile.who.animal for profile in roster.players}
    return [animal for animal in unseated if animal not in taken] or unseated


def as_seen(cast: Sequence[Character], roster: Roster) -> tuple[Character, ...]:
    """As they look today, and no two alike: the computer gives way first, and then the later seat."""
    today = [roster[who.id].who if who.id in roster else who for who in cast]
    free = animals_for_rivals([who for who in today if who.id != COMPUTER], roster)
    order = sorted(range(len(cast)), key=lambda seat: cast[seat].id == COMPUTER)
    wishes = {seat: today[seat].animal for seat in order}
    for seat in order:
        if cast[seat].id == COMPUTER and wishes[seat] not in free:  # a player has taken it since
            wishes[seat] = free[0]
    animals = _all_different(wishes, list(dict.fromkeys((*free, *ANIMALS))))
    colours = _all_different({seat: today[seat].colour for seat in order}, COLOURS)
    return tuple(replace(who, animal=animals[seat], colour=colours[seat]) for seat, who in enumerate(today))


def next_rival_animal(settings: Settings, seat: int, roster: Roster) -> Settings:
    """After the last one, the rivals take turns again."""
    choices = [None, *animals_for_rivals(settings.people, roster)]
    chosen = settings.seat_animals[seat]
    following = choices.index(chosen) + 1 if chosen in choices else 0
    animals = list(settings.seat_animals)
    animals[seat] = choices[following % len(choices)]
    return replace(settings, seat_animals=tuple(animals))


def newcomer(roster: Roster) -> Character:
    """As unlike the other players as can be."""
    animals = Counter(profile.who.animal for profile in roster.players)
    colours = Counter(profile.who.colour for profile in roster.players)
    return Character(
        random.randbytes(8).hex(),
        min(ANIMALS, key=lambda animal: animals[animal]),
        min(COLOURS, key=lambda colour: colours[colour]),
    )


def _somebody_free(roster: Roster, cast: list[Character | None], seat: int) -> Character | None:
    free = [profile.who for profile in roster.players if profile.who not in cast]
    made_for_the_seat = [who for who in free if who.animal == ANIMALS[seat]]
    return next(iter(made_for_the_seat or free), None)


def _all_different[Trait](wishes: dict[int, Trait], choices: Sequence[Trait]) -> dict[int, Trait]:
    """The first to wish for one has it. The others get the first that nobody wished for."""
    spare = (choice for choice in choices if choice not in wishes.values())
    given: dict[int, Trait] = {}
    for seat, wish in wishes.items():
        given[seat] = next(spare) if wish in given.values() else wish
    return given

"""How the players and their rivals look today, on a menu or at a table."""

from collections.abc import Sequence

from war.engine.learning import stage_of
from war.engine.setup import LEVELS, Player, Setup
from war.storage.family.character import COMPUTER, Animal, Character
from war.storage.family.chosen_players import players_in_play, seats_asked
from war.storage.family.seating import as_seen, cast_for
from war.storage.store import Store
from war.table.animals.avatar import Avatar
from war.table.keys import FLIP_KEYS, key_name
from war.table.look import Look
from war.ui.lettering.runs import JOINERS
from war.ui.lettering.text import drawable
from war.ui.theme import PLAYER_COLOURS
from war.words import N_, _

ANIMAL_NAMES = {
    "fox": N_("Fox"),
    "bear": N_("Bear"),
    "rabbit": N_("Rabbit"),
    "panda": N_("Panda"),
    "cat": N_("Cat"),
    "frog": N_("Frog"),
    "owl": N_("Owl"),
    "lion": N_("Lion"),
}

COLOUR_NAMES = {
    "red": N_("Red"),
    "blue": N_("Blue"),
    "green": N_("Green"),
    "purple": N_("Purple"),
    "orange": N_("Orange"),
    "pink": N_("Pink"),
}
# No hats, which would hide the antenna.
RIVALS_WEAR: dict[Animal, tuple[str, ...]] = {
    "fox": ("scarf",),
    "bear": ("bowtie",),
    "rabbit": ("garland",),
    "panda": ("bandana",),
    "cat": ("bell",),
    "frog": ("ruff",),
    "owl": ("round",),
    "lion": ("medal",),
}


class Avatars:
    def __init__(self, store: Store) -> None:
        self._store = store

    def portrait(self, who: Character) -> Avatar:
        """Away from any table."""
        roster = self._store.roster
        wearing = roster[who.id].wearing if who.id in roster else ()
        if who.id == COMPUTER:
            wearing = RIVALS_WEAR[who.animal]
        return Avatar(0, who.animal, name_of(who), PLAYER_COLOURS[who.colour], wearing=wearing)

    def seated(self, players: Sequence[Player], cast: Sequence[Character]) -> tuple[Avatar, ...]:
        avatars = []
        for seat, who in enumerate(as_seen(cast, self._store.roster)):
            avatar = self.portrait(who)._replace(seat=seat)
            if players[seat] == "human":
                avatar = avatar._replace(key=key_name(FLIP_KEYS[seat]))
            else:
                avatar = avatar._replace(level=players[seat] if players[seat] in LEVELS else "normal")
            avatars.append(avatar)
        return tuple(avatars)

    def next_cast(self, players: Sequence[Player]) -> tuple[Character, ...]:
        """Who would have each seat of a new game."""
        return cast_for(self._store.settings, self._store.roster, players)

    def of_next_game(self) -> tuple[Avatar, ...]:
        players = players_in_play(self._store.settings)
        return self.seated(players, self.next_cast(players))

    def to_tell_apart(self) -> tuple[Avatar, ...]:
        """The people at the table, unless there is nobody else whom a game or a choice could be for."""
        if len(self._store.roster.players) == 1:
            return ()
        return tuple(who for who in self.of_next_game() if not who.level)

    def look(self, setup: Setup, cast: tuple[Character, ...]) -> Look:
        settings = self._store.settings
        return Look(
            setup.rules,
            self.seated(setup.players, cast),
            settings.back,
            reduced_motion=settings.reduced_motion,
            side_by_side=settings.side_by_side and setup.players == ("human", "human"),
            ladder=settings.ladder,
            asked=seats_asked(settings, setup, cast),
            by_hand_only="human" in setup.players and stage_of(setup.rules, len(cast)) is not None,
        )


def name_of(who: Character) -> str:
    return drawable(who.name).strip(f" {JOINERS}") or _(ANIMAL_NAMES[who.animal])

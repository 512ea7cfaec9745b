"""What every screen has to hand: the stack of screens, the stored things, the speaker and the host."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from war.engine.learning import stage_of
from war.engine.setup import LEVELS, Player, Setup
from war.scenes.languages import language_shown
from war.storage.family.character import Character
from war.storage.family.chosen_players import forget_player, players_in_play, seats_asked
from war.storage.family.roster import Roster
from war.storage.family.seating import as_seen, cast_for
from war.storage.family.settings import Settings
from war.storage.store import Store
from war.table.animals.avatar import Avatar
from war.table.keys import FLIP_KEYS, key_name
from war.table.look import Look
from war.ui.audio.host import Host
from war.ui.audio.speaker import Speaker
from war.ui.lettering.runs import JOINERS
from war.ui.lettering.text import drawable
from war.ui.scene_stack import SceneStack
from war.ui.theme import PLAYER_COLOURS
from war.words import N_, _, set_language

QUIET_VOLUME = 0.35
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


class AppContext:
    def __init__(self, store: Store) -> None:
        self.store = store
        store.fill_seats(store.settings.players)
        self.scenes = SceneStack()
        self.speaker = Speaker()
        self.host = Host(self.speaker)
        self._follow_language()
        self._follow_sound()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def change(self, **changes: Any) -> None:
        self._keep(replace(self.settings, **changes))

    def choose(self, choice: Callable[..., Settings], *what: object) -> None:
        """`choice` makes new settings from the present ones and `what`."""
        self._keep(choice(self.settings, *what))

    def keep_roster(self, roster: Roster) -> None:
        self.store.keep_roster(roster)
        self.store.fill_seats(self.settings.players)

    def restyle(self, who: Character) -> None:
        self.keep_roster(self.store.roster.restyling(who))

    def delete_player(self, player: str) -> None:
        self.store.keep_settings(forget_player(self.settings, player))
        self.keep_roster(self.store.roster.deleting(player))

    def portrait(self, who: Character) -> Avatar:
        """A player as they are away from any table."""
        roster = self.store.roster
        wearing = roster[who.id].wearing if who.id in roster else ()
        return Avatar(0, who.animal, name_of(who), PLAYER_COLOURS[who.colour], wearing=wearing)

    def next_cast(self, players: Sequence[Player]) -> tuple[Character, ...]:
        """Who would have each seat of a new game, as they would look there."""
        return as_seen(cast_for(self.settings, self.store.roster, players), self.store.roster)

    def avatars_of(self, settings: Settings) -> tuple[Avatar, ...]:
        """Those of the game that these settings call for."""
        players = players_in_play(settings)
        return self._avatars(players, cast_for(settings, self.store.roster, players))

    def look(self, setup: Setup, cast: tuple[Character, ...]) -> Look:
        settings = self.settings
        return Look(
            setup.rules,
            self._avatars(setup.players, cast),
            settings.back,
            reduced_motion=settings.reduced_motion,
            side_by_side=settings.side_by_side and setup.players == ("human", "human"),
            ladder=settings.ladder,
            asked=seats_asked(settings, setup, cast),
            by_hand_only="human" in setup.players and stage_of(setup.rules, len(cast)) is not None,
        )

    def _avatars(self, players: Sequence[Player], cast: Sequence[Character]) -> tuple[Avatar, ...]:
        avatars = []
        for seat, who in enumerate(as_seen(cast, self.store.roster)):
            avatar = self.portrait(who)._replace(seat=seat)
            if players[seat] == "human":
                avatar = avatar._replace(key=key_name(FLIP_KEYS[seat]))
            else:
                avatar = avatar._replace(level=players[seat] if players[seat] in LEVELS else "normal")
            avatars.append(avatar)
        return tuple(avatars)

    def _keep(self, settings: Settings) -> None:
        before = self.settings
        if settings == before:
            return
        self.store.keep_settings(settings)
        self.store.fill_seats(settings.players)
        if settings.language != before.language:
            self._follow_language()
        self._follow_sound()

    def _follow_sound(self) -> None:
        settings = self.settings
        volume = QUIET_VOLUME if settings.quiet else 1
        self.speaker.set_volume(volume if settings.sound else 0)
        self.host.speak_in(self.language if settings.sound and settings.host else None)

    def _follow_language(self) -> None:
        self.language = language_shown(self.settings.language)
        set_language(self.language)


def name_of(who: Character) -> str:
    return drawable(who.name).strip(f" {JOINERS}") or _(ANIMAL_NAMES[who.animal])

"""What every screen has to hand: the stack of screens, the stored things and the speaker."""

import os
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import pygame

from war.engine.setup import LEVELS, Setup
from war.storage.chosen_players import players_in_play
from war.storage.settings import Character, Settings
from war.storage.store import Store
from war.table.look import Avatar, Look
from war.ui.scene_stack import SceneStack
from war.ui.sound import Speaker
from war.ui.text import can_draw
from war.ui.theme import SEAT_COLOURS
from war.words import N_, _, best_language, locales_in_environment, pgettext, set_language

# Far enough apart for four hands. Each seat's second key, for slapping, lies next to its first.
FLIP_KEYS = (pygame.K_SPACE, pygame.K_f, pygame.K_p, pygame.K_q)
SLAP_KEYS = (pygame.K_n, pygame.K_g, pygame.K_o, pygame.K_w)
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
        self.scenes = SceneStack()
        self.speaker = Speaker()
        self.speaker.mute(not self.settings.sound)
        self._follow_language()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def change(self, **changes: Any) -> None:
        self._keep(replace(self.settings, **changes))

    def choose(self, choice: Callable[..., Settings], *what: object) -> None:
        """`choice` makes new settings from the present ones and `what`."""
        self._keep(choice(self.settings, *what))

    def look(self, setup: Setup, cast: tuple[Character, ...]) -> Look:
        settings = self.settings
        return Look(
            setup.rules,
            tuple(avatar(seat, player, cast[seat]) for seat, player in enumerate(setup.players)),
            settings.back,
            reduced_motion=settings.reduced_motion,
            voice=settings.voice,
            side_by_side=settings.side_by_side and setup.players == ("human", "human"),
            ladder=settings.ladder,
            asks=settings.asks(setup.rules),
        )

    def _keep(self, settings: Settings) -> None:
        before = self.settings
        if settings == before:
            return
        self.store.keep_settings(settings)
        self.speaker.mute(not settings.sound)
        if settings.language != before.language:
            self._follow_language()

    def _follow_language(self) -> None:
        language = self.settings.language
        set_language(system_language() if language == "system" else language)


def system_language() -> str:
    if sys.platform in ("win32", "darwin"):
        return best_language(locale["language"] for locale in pygame.system.get_pref_locales())
    return best_language(locales_in_environment(os.environ))  # SDL reads these in the wrong order


def avatar(seat: int, player: str, who: Character) -> Avatar:
    if player != "human":
        level = player if player in LEVELS else "normal"
        return Avatar(seat, who.animal, name_of(Character(who.animal)), SEAT_COLOURS[seat], level)
    return Avatar(
        seat,
        who.animal,
        name_of(who),
        SEAT_COLOURS[seat],
        key=key_name(FLIP_KEYS[seat]),
        slap_key=key_name(SLAP_KEYS[seat]),
    )


def avatars_of(settings: Settings) -> list[Avatar]:
    """Those of the next game."""
    return [
        avatar(seat, player, settings.cast[seat]) for seat, player in enumerate(players_in_play(settings))
    ]


def name_of(who: Character) -> str:
    return "".join(filter(can_draw, who.name)).strip() or _(ANIMAL_NAMES[who.animal])


def key_name(key: int) -> str:
    return pgettext("the space bar", "Space") if key == pygame.K_SPACE else chr(key).upper()

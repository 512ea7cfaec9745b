"""What every screen has to hand: the stack of screens, the stored things and the speaker."""

import os
import sys
from dataclasses import replace
from typing import Any

import pygame

from war.engine.setup import LEVELS, Setup
from war.storage.settings import Character, Settings
from war.storage.store import Store
from war.table.look import Avatar, Look
from war.ui.scene_stack import SceneStack
from war.ui.sound import Speaker
from war.ui.text import can_draw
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
        self.store, self.scenes, self.speaker = store, SceneStack(), Speaker()
        self._apply("")

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def change(self, **changes: Any) -> None:
        before, after = self.settings, replace(self.settings, **changes)
        if after != before:
            self.store.keep_settings(after)
            self._apply(before.language)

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

    def _apply(self, language_before: str) -> None:
        self.speaker.mute(not self.settings.sound)
        if (language := self.settings.language) != language_before:
            set_language(system_language() if language == "system" else language)


def system_language() -> str:
    if sys.platform in ("win32", "darwin"):
        return best_language(locale["language"] for locale in pygame.system.get_pref_locales())
    return best_language(locales_in_environment(os.environ))  # SDL reads these in the wrong order


def avatar(seat: int, player: str, who: Character) -> Avatar:
    if player != "human":
        level = player if player in LEVELS else "normal"
        return Avatar(seat, who.animal, name_of(Character(who.animal)), level)
    return Avatar(
        seat, who.animal, name_of(who), key=key_name(FLIP_KEYS[seat]), slap_key=key_name(SLAP_KEYS[seat])
    )


def name_of(who: Character) -> str:
    return "".join(filter(can_draw, who.name)).strip() or _(ANIMAL_NAMES[who.animal])


def key_name(key: int) -> str:
    return pgettext("the space bar", "Space") if key == pygame.K_SPACE else chr(key).upper()

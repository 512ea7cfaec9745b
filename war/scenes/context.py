"""What every screen has to hand: the stack of screens, the stored things, the speaker and the host."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from war.scenes.avatars import Avatars
from war.scenes.languages import language_shown
from war.storage.family.roster import Roster
from war.storage.family.settings import Settings
from war.storage.store import Store
from war.ui.audio.host import Host
from war.ui.audio.speaker import Speaker
from war.ui.scene_stack import SceneStack
from war.words import set_language

QUIET_VOLUME = 0.35


class AppContext:
    def __init__(self, store: Store) -> None:
        self.store = store
        store.fill_seats()
        self.avatars = Avatars(store)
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
        self.store.fill_seats()

    def _keep(self, settings: Settings) -> None:
        before = self.settings
        if settings == before:
            return
        self.store.keep_settings(settings)
        self.store.fill_seats()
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

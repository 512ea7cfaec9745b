"""Which languages this machine can show, and which of them it does."""

import os
import sys
from functools import cache
from threading import Thread

import pygame

from war.ui.lettering.text import can_draw
from war.words import LANGUAGES, best_language, locales_in_environment

# Japanese needs a font of the system's. One that has these has all the kana.
SAMPLES = {"ja": "あア！" + LANGUAGES["ja"]}


def can_show(language: str) -> bool:
    return all(map(can_draw, SAMPLES.get(language, "")))


def offered_languages() -> dict[str, str]:
    return {code: name for code, name in LANGUAGES.items() if can_show(code)}


@cache
def look_for_fonts_soon() -> None:
    """Learning that no font will do means opening them all, so it starts a tap before the settings do."""
    Thread(target=offered_languages, name="fonts").start()  # no daemon: it must end before pygame does


def language_shown(choice: str) -> str:
    """English stands in for a choice that cannot be shown here."""
    return system_language() if choice == "system" else best_language([choice], can_show)


def system_language() -> str:
    if sys.platform in ("win32", "darwin"):
        locales = [locale["language"] for locale in pygame.system.get_pref_locales()]
    else:
        locales = locales_in_environment(os.environ)  # SDL reads these in the wrong order
    return best_language(locales, can_show)

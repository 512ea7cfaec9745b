"""Translation. English is the source text; `set_language` switches every later lookup."""

import gettext
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache

from war.asset_folder import ASSETS

LANGUAGES = {
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "ru": "Русский",
    "ja": "日本語",
}

_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order
_UNTRANSLATED = ("c", "posix")

_catalog = gettext.NullTranslations()


def language_code(locale: str) -> str:
    """`fr` for `fr_CA.UTF-8`, `fr-CA` or `FR`."""
    return re.split("[-_.@]", locale.strip())[0].lower()


def locales_in_environment(environment: Mapping[str, str]) -> list[str]:
    """As gettext has it: the first variable that is set decides, and may hold a list."""
    for variable in _LOCALE_VARIABLES:
        if locales := environment.get(variable):
            return locales.split(":")
    return []


def best_language(locales: Iterable[str], can_show: Callable[[str], bool]) -> str:
    """The first of these that the game speaks and can show, or else English."""
    for code in map(language_code, locales):
        if code in LANGUAGES and can_show(code):
            return code
        if code in _UNTRANSLATED:
            break
    return "en"


def set_language(language: str) -> None:
    global _catalog
    if language == "en":  # it has no catalogue, and looking for one would delay the start
        _catalog = gettext.NullTranslations()
    else:
        _catalog = gettext.translation("war", ASSETS / "locale", [language], fallback=True)


def _(text: str) -> str:
    return _catalog.gettext(text)


def ngettext(one: str, many: str, n: int) -> str:
    """The right plural for `n`. The caller fills in `{n}`."""
    return _catalog.ngettext(one, many, n)


def pgettext(context: str, text: str) -> str:
    return _catalog.pgettext(context, text)


def N_(text: str) -> str:  # noqa: N802 - gettext's usual name
    """Mark text in a table for translation; `_` translates it when it is shown."""
    return text


def local_art(name: str) -> str:
    """The language's own copy of a drawing that has letters in it, or else the drawing itself."""
    return _copy_of(name, _catalog.info().get("language", ""))


@cache
def _copy_of(name: str, language: str) -> str:
    copy = f"locale/{language}/{name}"
    return copy if language and (ASSETS / f"{copy}.svg").is_file() else name

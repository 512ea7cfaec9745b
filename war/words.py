"""Translation. English is the source text; `set_language` switches every later lookup."""

import gettext
from importlib.resources import files

LANGUAGES = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch", "ru": "Русский"}

_catalog = gettext.NullTranslations()


def set_language(language: str) -> None:
    global _catalog
    _catalog = gettext.translation("war", str(files("war.assets") / "locale"), [language], fallback=True)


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

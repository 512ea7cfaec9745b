"""The entry in a Linux applications menu, which calls the game what its own window does."""

from gettext import GNUTranslations
from pathlib import Path

TEMPLATE = Path(__file__).with_name("war.desktop")
LOCALE = Path(__file__).resolve().parents[2] / "assets" / "locale"


def menu_entry() -> str:
    languages = sorted(catalog.parents[1].name for catalog in LOCALE.glob("*/LC_MESSAGES/war.mo"))
    names = "".join(f"Name[{language}]={_name_in(language)}\n" for language in languages)
    return TEMPLATE.read_text(encoding="utf-8").replace("\nName=War\n", f"\nName=War\n{names}")


def _name_in(language: str) -> str:
    with (LOCALE / language / "LC_MESSAGES" / "war.mo").open("rb") as catalog:
        return GNUTranslations(catalog).gettext("War")

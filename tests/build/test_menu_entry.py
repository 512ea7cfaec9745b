"""The Linux menu entry speaks every language that the game does."""

from configparser import ConfigParser

import pytest

from build_scripts.package.menu_entry import menu_entry
from war.words import LANGUAGES, _, set_language


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != "en"])
def test_it_is_translated_and_has_the_windows_title(language: str) -> None:
    menu = ConfigParser()
    menu.read_string(menu_entry())
    entry = menu["Desktop Entry"]
    set_language(language)
    title = _("War")
    set_language("en")

    assert entry[f"Name[{language}]"] == title
    for key in "GenericName", "Comment", "Keywords":
        assert entry[f"{key}[{language}]"] != entry[key]

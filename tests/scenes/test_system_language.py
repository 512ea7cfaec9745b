"""Which language the game speaks until one is chosen."""

import sys

import pygame
import pytest

from war.scenes.languages import system_language


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ("LANG=en_US.UTF-8 LANGUAGE=fr:en", "fr"),
        ("LANG=de_DE LANGUAGE=it:es_MX", "es"),
        ("LANG=en_US LC_MESSAGES=es_ES LC_ALL=ru_RU.UTF-8", "ru"),
        ("LANG=en_US LC_MESSAGES=de_DE@euro LANGUAGE=", "de"),
        ("LANG=fr_CA.UTF-8", "fr"),
        ("LANG=fr_FR LC_ALL=C.UTF-8", "en"),
        ("LANGUAGE=C:fr", "en"),
        ("LANG=it_IT", "en"),
        ("", "en"),
    ],
)
def test_on_linux_it_follows_gettext(monkeypatch, environment, language):
    monkeypatch.setattr(sys, "platform", "linux")
    for variable in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(variable, raising=False)
    for assignment in environment.split():
        monkeypatch.setenv(*assignment.split("="))
    assert system_language() == language


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_elsewhere_it_follows_the_systems_list(monkeypatch, system):
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "it"}, {"language": "de"}])
    assert system_language() == "de"

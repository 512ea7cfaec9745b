"""Japanese with and without a font for it, and names in other scripts."""

from dataclasses import replace

import pygame
import pytest

from tests.support.fonts import JAPANESE, forget_fonts, squares, write_font
from tests.support.playing import SOLO, sit
from tests.support.sight import Sight
from war.engine.rules import Rules
from war.scenes import languages
from war.scenes.grown_ups.settings import SettingsScreen
from war.scenes.languages import system_language
from war.scenes.players.name import NameScreen
from war.storage.family.profile import Profile
from war.storage.family.roster import Roster
from war.ui.drawing import paint
from war.ui.lettering import system_fonts


def install(font_folder, letters):
    write_font(font_folder / "font.ttf", squares(letters))
    forget_fonts()


def offered(driver):
    context = driver.app.context
    context.scenes.push(SettingsScreen(context, Rules()))
    return next(row for row in driver.scene.rows() if row.key == "language").choices


def first_player(driver):
    context = driver.app.context
    return context.avatars.next_cast(context.settings.players)[0]


def naming(launch, language="ja", **window):
    driver = launch(dt=0.25, **window)
    context = driver.app.context
    context.change(language=language)
    context.scenes.push(NameScreen(context, first_player(driver).id, before=None))
    driver.frame()
    return driver


def compose(driver, so_far):
    driver.post(pygame.TEXTEDITING, text=so_far, start=len(so_far), length=0)
    driver.frame()


def test_without_a_font_it_shows_english_and_remembers_the_choice(font_folder, launch):
    launch().app.context.change(language="ja")
    driver = launch()
    assert "Play" in Sight(driver).words
    assert "ja" not in offered(driver)
    driver.app.context.change(table="night")
    install(font_folder, JAPANESE)
    driver = launch()
    assert "あそぶ" in Sight(driver).words
    assert driver.app.window.title == "せんそう"
    assert "ja" in offered(driver)


def test_a_japanese_system_with_no_font_gets_its_next_language(font_folder, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ja_JP:fr")
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "ja"}, {"language": "fr"}])
    assert system_language() == "fr"
    install(font_folder, JAPANESE)
    assert system_language() == "ja"


def test_a_family_that_needs_no_system_font_plays_without_a_look_at_them(font_folder, launch, monkeypatch):
    looks = []
    monkeypatch.setattr(system_fonts, "folders", lambda: looks.append("look") or [])
    driver = launch(dt=0.25)
    driver.app.context.change(language="ru")
    driver.app.context.keep_roster(Roster(players=(Profile(replace(first_player(driver), name="Zoë")),)))
    sit(driver, Rules(), SOLO, "AS.", "2S.")
    driver.press(pygame.K_SPACE)
    driver.wait(7)
    assert any("Zoë" in words for words in Sight(driver).words)
    assert not looks
    languages.offered_languages()
    assert looks


def test_a_name_that_nothing_can_draw_gives_way_to_the_animals_and_is_kept(font_folder, launch):
    install(font_folder, "민준")
    naming(launch, "en").type("민준")
    install(font_folder, "")
    driver = launch()
    assert driver.app.context.avatars.portrait(first_player(driver)).name == "Fox"
    install(font_folder, "민준")
    driver = launch()
    sit(driver, Rules(), SOLO, "AS.", "2S.")
    assert "민준" in Sight(driver).words


@pytest.mark.parametrize(
    ("taps", "name"),
    [
        ("し゛ゆ小ん", "じゅん"),
        ("は゛゜ひ゛゛つ小小", "ぱひつ"),
        ("゛゜小あ゛ん゜ま小", "あんま"),
        ("/ウ゛イ小ー/く", "ヴィーく"),
    ],
)
def test_any_name_in_kana_can_be_tapped(launch, taps, name):
    driver = naming(launch)
    for key in taps:
        driver.click("other-kana" if key == "/" else f"letter-{key}")
    assert first_player(driver).name == name


def test_an_input_method_shows_what_it_has_and_keeps_the_keys_until_it_settles(launch):
    driver = naming(launch)
    driver.type("A\N{IDEOGRAPHIC SPACE}")
    compose(driver, "にほ")
    assert "A にほ|" in Sight(driver).words
    for key in pygame.K_BACKSPACE, pygame.K_ESCAPE, pygame.K_RETURN:
        driver.press(key)
    assert isinstance(driver.scene, NameScreen)
    assert first_player(driver).name == "A "
    driver.type("日本")
    assert "A 日本|" in Sight(driver).words
    compose(driver, "ご")
    driver.click("done")
    assert first_player(driver).name == "A 日本ご"


def test_an_input_methods_suggestions_are_put_by_the_name(launch, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    driver = naming(launch, size=(1600, 1000))
    (caret,) = (seen.rect for seen in Sight(driver).lettering if seen.what == "|")
    assert places[-1].collidepoint(caret.centerx * 2, caret.centery * 2)
    assert places[-1].h < 150


def test_the_title_and_the_tiles_follow_the_language(launch, monkeypatch):
    painted = []
    art = paint.art
    monkeypatch.setattr(paint, "art", lambda size, name, *how: painted.append(name) or art(size, name, *how))
    driver = launch()
    driver.frame()
    driver.app.context.change(language="ru")
    driver.scene.lay_out()
    driver.frame()
    assert {name for name in painted if name.endswith(("title-front", "classic"))} == {
        f"{folder}{name}"
        for folder in ("", "locale/ru/")
        for name in ("brand/title-front", "pictures/classic")
    }

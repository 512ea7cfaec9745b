"""The catalogs are complete, compiled and drawable."""

import gettext
import shutil
from string import Formatter

import pytest

from build_scripts.assets import lettered_art, translations
from build_scripts.assets.translations import TRANSLATED, forms, po_path, read, source_messages
from war.engine.cards import JOKER
from war.engine.rules import Rules
from war.match.wording import card_count, rank_label
from war.ui.lettering import text
from war.words import LANGUAGES, pgettext, set_language

NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"


@pytest.fixture(scope="module")
def source():
    return source_messages()


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language("en")


def placeholders(words):
    return {name for _, name, _, _ in Formatter().parse(words) if name is not None}


def messages(language):
    return [message for message in read(language) if message.id]


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_string_is_translated_with_its_placeholders_and_plurals(language, source):
    catalog = read(language)
    assert {(m.context, m.id) for m in catalog if m.id} == {(m.context, m.id) for m in source}
    for message in messages(language):
        words = forms(message.string)
        assert all(words), message.id
        assert len(words) == (catalog.num_plurals if message.pluralizable else 1), message.id
        assert all(placeholders(form) == placeholders(forms(message.id)[-1]) for form in words), message.id


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_compiled_catalog_says_what_its_source_says(language):
    with po_path(language).with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    assert compiled.info()["plural-forms"] == read(language).plural_forms
    for message in messages(language):
        if message.pluralizable:
            for n in range(30):
                assert compiled.ngettext(*message.id, n) == message.string[compiled.plural(n)]
        elif message.context:
            assert compiled.pgettext(message.context, message.id) == message.string
        else:
            assert compiled.gettext(message.id) == message.string


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_font_has_every_character(language):
    used = {letter for message in messages(language) for letter in "".join(forms(message.string))}
    assert {letter for letter in used - {NO_BREAK_SPACE} if not text.can_draw(letter)} == set()


def test_a_no_break_space_is_as_wide_as_a_space_and_never_wraps():
    assert text.width_of(NO_BREAK_SPACE) == text.width_of(" ")
    assert text.fit(f"Bien joué{NO_BREAK_SPACE}!", 50, 200, 20, text.BOLD)[0][1:] == (
        f"joué{NO_BREAK_SPACE}!",
    )


def test_french_punctuation_stays_with_its_word():
    for message in messages("fr"):
        for form in forms(message.string):
            assert all(form[at - 1] == NO_BREAK_SPACE for at, mark in enumerate(form) if mark in "!?:"), form


@pytest.mark.parametrize(
    ("language", "counted"),
    [
        ("ru", {1: "карта", 2: "карты", 5: "карт", 11: "карт", 21: "карта", 22: "карты"}),
        ("fr", {0: "carte", 1: "carte", 2: "cartes"}),
        ("es", {0: "cartas", 1: "carta", 2: "cartas"}),
        ("de", {0: "Karten", 1: "Karte", 2: "Karten"}),
        ("ja", {0: "まい", 1: "まい", 2: "まい"}),
    ],
)
def test_cards_are_counted_with_the_right_plural(language, counted):
    set_language(language)
    space = "" if language == "ja" else " "
    assert [card_count(n) for n in counted] == [f"{n}{space}{word}" for n, word in counted.items()]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_ranks_share_a_corner(language):
    set_language(language)
    ranks = {*Rules().ranks, JOKER}
    assert len({rank_label(rank, Rules()) for rank in ranks}) == len(ranks)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_chant_has_a_letter_for_each_face_down_card(language):
    set_language(language)
    parts = pgettext("said while laying three cards face down", "W-A-R").split("-")
    assert len(parts) == 3
    assert all(len(part) == 1 for part in parts)


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_title_and_the_lettered_pictures_are_up_to_date(language):
    drawn = {
        path: path.read_text(encoding="utf-8") for path in (translations.LOCALE / language).rglob("*.svg")
    }
    assert drawn == lettered_art.art_for(language), "run python -m build_scripts.assets.lettered_art"


def test_the_script_keeps_what_is_translated_and_starts_a_new_language(source, tmp_path, monkeypatch, capsys):
    committed = po_path("ru").with_suffix(".mo").read_bytes()
    monkeypatch.setattr(translations, "LOCALE", shutil.copytree(translations.LOCALE, tmp_path / "locale"))
    translations.update("ru", source)
    assert po_path("ru").with_suffix(".mo").read_bytes() == committed
    assert capsys.readouterr().out == ""
    translations.update("cy", source)
    assert capsys.readouterr().out.count("cy: untranslated") == len(messages("cy")) == len(source)

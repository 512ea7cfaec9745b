"""Every screen, in every language, at sizes from the smallest to 4K and upright."""

import re
from collections import Counter
from itertools import combinations

import pytest
from pygame import FRect

from tests.support import tour
from war.desktop.reader.outline import outline_of
from war.scenes.play.table import Table
from war.table.card_art import card_rect
from war.ui.canvas import Canvas
from war.ui.drawing.image_cache import ImageCache
from war.ui.geometry import around
from war.ui.lettering import text
from war.ui.widgets import Button
from war.words import LANGUAGES

SIZES = [
    (800, 500),
    (1024, 768),
    (1366, 768),
    (3840, 2160),
    (3440, 1440),
    (900, 900),
    (500, 800),
    (1080, 1920),
]
SMALLEST_TEXT = 9.5
LATIN_IN_RUSSIAN = {*LANGUAGES.values(), "War", "Sam", "Mum", "Wilhelmina", "Esc", "Tab", "Enter"}


IMAGES = ImageCache()
IMAGES.patient = True


class Recorder(Canvas):
    """Notes where the words go, and paints next to nothing."""

    def __init__(self, pixels):
        super().__init__(pixels, IMAGES)
        self.texts = []

    def px(self, units):
        return 8

    def put(self, image, centre, opacity=1):
        pass

    def wallpaper(self, name, mats):
        pass

    def text(self, words, rect, size, colour="", weight=text.BOLD, align=0):
        lines, fitted = text.fit(words, round(rect.w, 1), round(rect.h, 1), size, weight)
        width = max(text.width_of(line, weight) for line in lines) * fitted
        ink = around((rect.centerx + align * (rect.w - width) / 2, rect.centery), width, fitted * len(lines))
        self.texts.append((words, ink, fitted, size))

    def headline(self, words, rect, zoom=1, opacity=1):
        self.texts.append((words, FRect(rect.center, (0, 0)), 99, 99))


def overlap(one, other):
    return one.inflate(-1, -1).colliderect(other.inflate(-1, -1))


def faults(scene, canvas, language):
    screen = canvas.area.inflate(1, 1)
    for control in scene.controls.values():
        if min(control.rect.size) * canvas.scale < 47.99:
            yield f"{control.key} is too small to tap"
    yield from (f"{widget} is off the screen" for widget in scene.widgets if not screen.contains(widget.rect))
    buttons = [control for control in scene.controls.values() if isinstance(control, Button)]
    yield from (f"{a.key} covers {b.key}" for a, b in combinations(buttons, 2) if overlap(a.rect, b.rect))
    for words, ink, fitted, size in canvas.texts:
        if fitted < min(size, SMALLEST_TEXT):
            yield f"{words!r} shrank to {fitted:.1f}"
        if not screen.contains(ink):
            yield f"{words!r} is off the screen"
        if not all(text.can_draw(letter) or letter == "\xa0" for letter in words):
            yield f"{words!r} has a letter that the font lacks"
        if is_untranslated(words, language):
            yield f"{words!r} is not translated"
    for one, other in combinations(canvas.texts, 2):
        if one[1] and other[1] and one[1].colliderect(other[1]):
            yield f"{one[0]!r} runs into {other[0]!r}"
    for sprite in scene.renderer.cards.lying.values() if isinstance(scene, Table) else ():
        card = card_rect(sprite.pose.goal[:2], sprite.pose.goal.size)
        if not screen.contains(card) or any(overlap(card, button.rect) for button in buttons):
            yield "a card is off the screen or under a button"


def faults_for_a_reader(scene, language):
    outline = outline_of(scene)
    if not outline.title:
        yield "the screen has no name: it needs a Headline, or `spoken_title`"
    for control in scene.controls.values():
        left_out_on_purpose = control.spoken == "" and not control.focusable
        if not (control.spoken_name or left_out_on_purpose):
            yield f"{control.key} has no name for a screen reader: it needs `spoken`"
    names = Counter((item.group, item.name, item.note) for item in outline.items if item.is_control)
    yield from (f"{name} names {n} controls" for name, n in names.items() if n > 1)
    spoken = [outline.title, *(f"{item.group} {item.name} {item.note}" for item in outline.items)]
    yield from (f"{words!r} is not translated" for words in spoken if is_untranslated(words, language))


def is_untranslated(words, language):
    return language == "ru" and set(re.findall(r"[A-Za-zçñ]{2,}", words)) - LATIN_IN_RUSSIAN


@pytest.mark.parametrize("chapter", tour.CHAPTERS, ids=lambda chapter: chapter.__name__)
def test_nothing_is_clipped_covered_too_small_or_nameless(launch, chapter):
    driver, found = (
        launch(dt=1 / 60 if chapter not in (tour.menus, tour.family) else 0.1, size=(400, 400)),
        set(),
    )
    context = driver.app.context
    for stop in chapter(driver):
        page = driver.scene.page
        for language in LANGUAGES:
            context.change(language=language)
            driver.scene.lay_out()
            driver.scene.update(0)
            found |= {f"{stop}, {language}: {fault}" for fault in faults_for_a_reader(driver.scene, language)}
            for size in SIZES:
                canvas = Recorder(size)
                driver.scene.page = page  # a taller window may have had fewer
                context.scenes.resize(canvas.area)
                context.scenes.top.draw(canvas)
                found |= {
                    f"{stop}, {language}, {size}: {fault}" for fault in faults(driver.scene, canvas, language)
                }
        context.change(language="en")
        driver.scene.page = page
        context.scenes.resize(driver.app.canvas.area)
    assert not found, "\n".join(sorted(found))

"""Every stop of the tour: its words, its keyboard, and its layout in every language and at every size."""

import re
from collections import Counter
from itertools import combinations

import pygame
import pytest
from pygame import FRect

from tests.support import tour
from tests.support.covering import SHAPES, Layers, covered_marks
from tests.support.said import SAID
from tests.support.sampling import sampled
from tests.support.sight import Sight
from war.desktop.reader.outline import outline_of
from war.scenes.play.table import Table
from war.table.card_art import card_rect
from war.ui.canvas import Canvas
from war.ui.drawing.image_cache import ImageCache
from war.ui.geometry import around
from war.ui.lettering import text
from war.ui.widgets import Button
from war.words import LANGUAGES

TIGHTEST = [(800, 500), (500, 800)]
OTHER_SIZES = [(1024, 768), (1366, 768), (3840, 2160), (3440, 1440), (900, 900), (1080, 1920)]
# The seats have their own keys for these.
ON_THE_TABLE = (
    "pile-",
    "mat-",
    "duel-",
    "pet-",
    "answer-mat-",
    "answer-pile-",
    "slap-",
    "centre",
    "repeat",
    "answer-board",
)
SMALLEST_TEXT = 9.5
LATIN_IN_RUSSIAN = {
    *LANGUAGES.values(),
    "War",
    "Sam",
    "Mum",
    "Wilhelmina",
    "Esc",
    "Tab",
    "Enter",
    "Ctrl",
    "Cmd",
}


IMAGES = ImageCache()
IMAGES.patient = True


class Recorder(Canvas):
    """Notes where the words go, and paints next to nothing."""

    def __init__(self, pixels):
        super().__init__(pixels, IMAGES)
        self.texts = []
        self.board = None  # of the help with a sum, which is meant to cover the other seats

    def box(self, rect, *style, **more_style):
        if self.board and rect == self.board.rect:
            self.texts = [each for each in self.texts if not rect.contains(each[1])]

    def px(self, units):
        return 8

    def size_of(self, rect):
        return 8, 8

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


def faults_of_layout(driver, sizes):
    context, scene = driver.app.context, driver.scene
    page = scene.page
    for language in LANGUAGES:
        context.change(language=language)
        scene.lay_out()
        scene.update(0)
        yield from (f"{language}: {fault}" for fault in faults_for_a_reader(scene, language))
        for size in sizes:
            canvas = Recorder(size)
            scene.page = page  # a taller window may have had fewer
            context.scenes.resize(canvas.area)
            canvas.board = scene.controls.get("answer-board")
            scene.draw(canvas)
            yield from (f"{language}, {size}: {fault}" for fault in faults(scene, canvas, language))
    context.change(language="en")
    scene.page = page
    context.scenes.resize(driver.app.canvas.area)


def faults_of_covering(driver):
    """While a question is asked, pips are ringed and counted on purpose."""
    scene, scenes = driver.scene, driver.app.context.scenes
    if not isinstance(scene, Table) or scene.renderer.shown.beat.asks:
        return
    for size in SHAPES:
        canvas = Layers(size)
        scenes.resize(canvas.area)
        yield from (f"{size}: {fault}" for fault in covered_marks(scene, canvas))
    scenes.resize(driver.app.canvas.area)


def faults_of_wording(driver, expected):
    sight = Sight(driver)
    words = [*sight.words, sight.cry]
    return [f"it does not say {word!r}" for word in expected if words.count(word) < expected.count(word)]


def faults_of_the_keyboard(driver):
    scene, reached = driver.scene, set()
    if scene.typing or scene.deaf_for > 0:
        return
    with driver.skimming():
        for _press in range(len(scene.controls) + 1):
            driver.post(pygame.KEYDOWN, key=pygame.K_TAB, mod=0, scancode=0)
            driver.app.frame(0)
            reached.add(scene.focus)
    if not scene.focus_shown:
        yield "Tab shows no focus"
    wanted = {key for key in scene.controls if not key.startswith(ON_THE_TABLE)}
    yield from (f"Tab never reaches {key}" for key in wanted - reached)
    yield from (f"Tab stops at {key}" for key in reached - wanted)


@pytest.mark.parametrize("chapter", tour.CHAPTERS, ids=lambda chapter: chapter.__name__)
@pytest.mark.parametrize("sizes", sampled([TIGHTEST, OTHER_SIZES], one_in=2), ids=["tightest", "others"])
def test_nothing_is_unsaid_out_of_reach_clipped_covered_too_small_or_nameless(launch, chapter, sizes):
    driver = launch(dt=0.1 if chapter in (tour.menus, tour.family) else 1 / 30, size=(400, 400))
    to_be_said, found = dict(SAID.get(chapter, {})), set()
    for stop in chapter(driver):
        here = faults_of_wording(driver, to_be_said.pop(stop)) if stop in to_be_said else []
        here += faults_of_layout(driver, sizes)
        here += faults_of_covering(driver)
        here += faults_of_the_keyboard(driver)
        found |= {f"{stop}: {fault}" for fault in here}
    assert not found, "\n".join(sorted(found))
    assert not to_be_said, "the tour no longer stops there"

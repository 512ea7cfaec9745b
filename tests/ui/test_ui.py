"""The parts under the screens: colours, the image cache, input and sound."""

import sys
import threading
from itertools import product
from random import Random

import pygame
import pytest
from pygame import Color, FRect, Surface

from war.engine.rules import Rules
from war.engine.setup import Setup
from war.ui import theme
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import BLANK, LEAST_CAPACITY, ImageCache
from war.ui.drawing.stamps import repaint
from war.ui.input import Key, Pointer, translate


def contrast(one, other):
    def light(colour):
        linear = (
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
            for part in Color(colour).normalized[:3]
        )
        return (
            sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True)) + 0.05
        )

    return max(light(one), light(other)) / min(light(one), light(other))


def test_text_has_enough_contrast(launch):
    launch()
    pairs = [
        *product((theme.INK, theme.SOFT_INK), (theme.CREAM, theme.PAPER, theme.PALE_GOLD, theme.FADED)),
        *product((theme.INK,), (theme.GOLD, theme.MINT)),
        *((seat.ink, colour) for seat in theme.PLAYER_COLOURS.values() for colour in (seat.main, seat.dark)),
        (theme.SUIT_RED, theme.PAPER),
    ]
    for table in "meadow", "night", "picnic", "wood":
        tile = paint.wallpaper((120, 120), f"tables/{table}")
        pairs += (
            (theme.CREAM, colour)
            for colour in {tuple(tile.get_at(at)) for at in product(range(120), repeat=2)}
        )
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_an_old_image_stands_in_while_the_new_size_is_painted():
    images, go_on = ImageCache(), threading.Event()

    def painter(size, colour):
        assert size[0] < 100 or go_on.wait(10)
        image = Surface(size)
        image.fill(colour)
        return image

    images.get_soon(painter, (10, 10), "red")
    stand_in = images.get_soon(painter, (200, 200), "red")
    assert (stand_in.size, stand_in.get_at((100, 100))) == ((200, 200), Color("red"))
    assert images.get_soon(painter, (200, 200), "blue") is BLANK
    images.end_frame(0, set())
    assert images.unfinished
    go_on.set()
    while images.unfinished:
        image = images.get_soon(painter, (200, 200), "blue")
        images.end_frame(0, set())
    assert image.get_at((100, 100)) == Color("blue")
    assert images.get_soon(painter, (200, 200), "blue") is image


def test_the_cache_forgets_what_was_used_longest_ago():
    images = ImageCache()
    first, kept = images.get(Surface, (500, 500)), images.get(Surface, (500, 501))
    too_many = [images.get(Surface, (501, 500 + extra)) for extra in range(LEAST_CAPACITY // 500_000)]
    images.end_frame(0, set())
    assert images.get(Surface, (501, 500)) is too_many[0]  # all of one frame is kept
    for extra in range(2, LEAST_CAPACITY // 500_000):
        images.get(Surface, (500, 500 + extra))
        assert images.get(Surface, (500, 501)) is kept
        images.end_frame(0, set())
    assert images.get(Surface, (500, 500)) is not first


def test_the_cache_keeps_what_is_on_the_screen_though_nobody_asks_for_it():
    images = ImageCache()
    shown = images.get(Surface, (500, 500))
    for extra in range(1, LEAST_CAPACITY // 500_000):
        images.get(Surface, (500, 500 + extra))
        images.end_frame(0, {shown})
    assert images.get(Surface, (500, 500)) is shown


def pixels_of(draw):
    canvas, screen = Canvas((800, 500), ImageCache()), Surface((800, 500))
    draw(canvas)
    canvas.show(screen)
    return screen.get_buffer().raw


@pytest.mark.parametrize("height", [60, 177, 178, 179, 301, 480])
def test_a_tall_box_looks_just_as_if_it_were_painted_whole(launch, height):
    launch()
    rect = FRect(10, 10, 300, height)
    whole = paint.box((300, height), "#FF000080", 20, "#0000FF", 2, 3)
    box = pixels_of(lambda canvas: canvas.box(rect, "#FF000080", 20, "#0000FF", 2, 3))
    assert box == pixels_of(lambda canvas: canvas.put(whole, rect.center))


def test_bands_make_up_their_box_and_one_that_moves_repaints_only_its_edge(launch):
    launch()
    rect = FRect(10, 10, 40, 480)

    def bands(canvas, edge, colours=("red", "red")):
        canvas.band(rect, colours[0], rect.top, edge)
        canvas.band(rect, colours[1], edge, rect.bottom)

    assert pixels_of(lambda canvas: bands(canvas, 17)) == pixels_of(lambda canvas: canvas.box(rect, "red"))
    canvas, screen = Canvas((800, 500), ImageCache()), Surface((800, 500))
    for edge in 200, 203:
        bands(canvas, edge, ("red", "blue"))
        repainted = canvas.show(screen)
    assert [screen.get_at((30, y)) for y in (202, 203)] == [Color("red"), Color("blue")]
    assert sum(patch.h for patch in repainted) < 100


def test_an_image_laid_on_its_twin_is_repainted_and_nothing_else_is(launch):
    launch()
    canvas, screen = Canvas((800, 500), ImageCache()), Surface((800, 500))
    reds = []
    for times in 1, 2, 1:
        canvas.box(FRect(0, 0, 800, 500), "black", 0)
        for _ in range(times):
            canvas.box(FRect(10, 10, 40, 40), "#FF000080", 0)
        repainted = canvas.show(screen)
        reds.append(screen.get_at((30, 30)).r)
    assert reds[0] == reds[2] < reds[1]
    assert repainted == [(10, 10, 40, 40)]


def test_repainting_the_differences_gives_the_same_picture_as_repainting_everything(launch):
    launch()
    dice = Random(1)
    kinds = [
        (paint.box((9, 9), colour, 0), (x, 0, 9, 9), 0, 255)
        for colour, x in product(("#FF000080", "#0000FF80"), (0, 5, 20))
    ]
    ground = paint.box((30, 9), "black", 0), (0, 0, 30, 9), 0, 255
    screen, whole, old = Surface((30, 9)), Surface((30, 9)), []
    for _ in range(3000):
        new = [
            ground,
            *(dice.sample(old[1:], 5) if old and dice.random() < 0.7 else dice.choices(kinds, k=5)),
        ]
        repaint(screen, old, new)
        repaint(whole, [], new)
        assert screen.get_buffer().raw == whole.get_buffer().raw
        old = new


def test_a_tilted_drawing_is_soft_only_until_it_has_been_painted_at_its_angle(launch):
    launch()
    images = ImageCache()
    canvas, rect = Canvas((800, 500), images), FRect(0, 0, 300, 300)
    upright = canvas.drawing_now("cards/hearts", rect)

    def frame():
        tilted = canvas.tilted("cards/hearts", rect, 10)
        images.end_frame(0, set())
        return tilted.get_buffer().raw

    pixels = frame()
    assert pixels == paint.rotated(upright, 10).get_buffer().raw
    while images.unfinished:
        pixels = frame()
    assert pixels == paint.art((300, 300), "cards/hearts", angle=10).get_buffer().raw


def test_a_click_lands_by_the_windows_points_not_its_pixels():
    click = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(600, 150), button=1, touch=False)
    assert translate(click, (1200, 750), (800, 500)) == Pointer("down", "mouse", (400, 100))


def test_the_wheel_and_a_trackpads_fingers_are_not_taps():
    wheel = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=4, touch=False)
    trackpad = pygame.Event(pygame.FINGERDOWN, touch_id=-1, finger_id=1, x=0.5, y=0.5)
    assert [translate(event, (800, 500), (800, 500)) for event in (wheel, trackpad)] == [None, None]


def test_f_is_f_on_a_russian_keyboard():
    key = pygame.Event(pygame.KEYDOWN, key=0x430, scancode=pygame.KSCAN_F, mod=0)
    assert translate(key, (1, 1), (1, 1)) == Key(True, pygame.K_f)


def test_once_the_animals_are_asleep_nothing_is_drawn(launch, monkeypatch):
    driver = launch(Setup(Rules(), ("human", "normal")), 0.1)
    driver.press(pygame.K_SPACE)
    driver.wait(37)
    monkeypatch.setattr(driver.app.context.scenes, "draw", lambda canvas: pytest.fail("drew a frame at rest"))
    driver.wait(30)


def test_wallpaper_is_never_missing_from_a_frame_though_no_size_of_it_is_kept(launch):
    launch()
    canvas, screen = Canvas((800, 500), ImageCache()), Surface((800, 500))
    canvas.wallpaper("tables/picnic", [])
    canvas.show(screen)
    assert not pygame.mask.from_threshold(screen, "black", (1, 1, 1)).count()


def test_wallpaper_is_copied_and_not_blended_though_the_window_has_alpha(launch, monkeypatch):
    class OnAMac(Surface):
        convert = Surface.convert_alpha

    def half_clear(size, name):
        image = OnAMac(size, pygame.SRCALPHA)
        image.fill((200, 0, 0, 128))
        return image

    launch()
    monkeypatch.setattr(paint, "art", half_clear)
    window = Surface((9, 9), pygame.SRCALPHA)
    window.fill("blue")
    window.blit(paint.wallpaper((9, 9), "tables/picnic"))
    assert window.get_at((4, 4))[:3] == (200, 0, 0)


def test_a_thread_waits_for_pythons_lock_a_whole_millisecond_so_that_windows_does_not_spin():
    ImageCache()
    assert 0.001 <= sys.getswitchinterval() < 0.005

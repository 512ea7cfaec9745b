"""Render every scene and the key moments of play at four sizes, and the README's pictures.

    python -m build_scripts.assets.screenshots [LANGUAGE]

The pictures go to build/screenshots. In English, docs/pictures is renewed as well.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
from PIL import Image

from tests.support import tour
from war.app import App
from war.engine.rules import Rules
from war.selftest.driver import Driver
from war.table import card_art
from war.table.look import Look

ROOT = Path(__file__).parents[2]
SIZES = ((1366, 768), (1920, 1080), (800, 500), (768, 1366))
FOR_THE_README = ("menu", "who-won-counted", "ratscrew-slap-2", "result")
FILM_SIZE, FILM_RATE = (720, 450), 20


@contextmanager
def playing(size: tuple[int, int], language: str, dt: float = 1 / 60) -> Iterator[Driver]:
    with TemporaryDirectory() as folder:
        driver = Driver(App(Path(folder)), dt)
        driver.app.images.patient = True
        driver.app.context.change(language=language)
        driver.resize(size)
        yield driver
        driver.app.close()


def picture(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def every_scene(size: tuple[int, int], language: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with playing(size, language) as driver:
        for chapter in tour.CHAPTERS:
            for stop in chapter(driver):
                driver.mouse(pygame.MOUSEMOTION, (0, 0))
                driver.app.frame(0)
                picture(driver.app.window.get_surface()).save(folder / f"{stop}.png", compress_level=1)


def deck(path: Path) -> None:
    with playing(SIZES[0], "en"):
        rules, (width, height) = Rules(jokers="two"), (150, 210)
        sheet = pygame.Surface((14 * (width + 8) + 8, 4 * (height + 8) + 8))
        sheet.fill("#17665C")
        for number, card in enumerate(rules.cards(2)):
            face = card_art.upright((width, height), Look(rules, (), "stars").face(card))
            sheet.blit(face, (8 + number // 4 * (width + 8), 8 + number % 4 * (height + 8)))
        picture(sheet).save(path)


def film(path: Path) -> None:
    frames = []
    with playing(FILM_SIZE, "en", 1 / FILM_RATE) as driver:
        tour.sit(driver, tour.THREE_DOWN, tour.SOLO, "8H 9H 2C AS 5D KH", "5S 9C QD 3H 7C JS")
        match = tour.match_of(driver)
        driver.until(lambda: match.resting)
        while match.game.battles < 2 or not match.resting or match.beat_time < 1.2:
            if match.resting and match.beat_time > 0.7 and match.game.battles < 2:
                driver.press(pygame.K_SPACE)
            else:
                driver.frame()
            frames.append(picture(driver.app.window.get_surface()))
    # One palette and no dithering, so that only what moves is stored.
    sample = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * 8))
    for number in range(8):
        sample.paste(frames[number * len(frames) // 8], (0, FILM_SIZE[1] * number))
    palette = sample.quantize(160, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=1000 // FILM_RATE, loop=0)


def main(language: str = "en") -> None:
    pygame.display.init()
    out, readme = ROOT / "build" / "screenshots" / language, ROOT / "docs" / "pictures"
    for width, height in SIZES:
        every_scene((width, height), language, out / f"{width}x{height}")
    if language == "en":
        deck(out / "deck.png")
        readme.mkdir(exist_ok=True)
        film(readme / "war.gif")
        for stop in FOR_THE_README:
            Image.open(out / "1366x768" / f"{stop}.png").save(readme / f"{stop}.webp", quality=88)


if __name__ == "__main__":
    main(*sys.argv[1:])

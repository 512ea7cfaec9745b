"""Render every scene and the key moments of play at four sizes, and the README's pictures.

    python -m build_scripts.assets.screenshots [LANGUAGE]

The pictures go to build/screenshots. In English, docs/pictures is renewed as well.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
from PIL import Image

from tests.support import tour
from tests.support.playing import SOLO, THREE_DOWN, match_of, sit
from war.app import App
from war.desktop.sdl import open_display
from war.engine.rules import Rules
from war.presents import PRESENTS, Slot
from war.selftest.driver import Driver
from war.storage.family.character import COLOURS, Animal
from war.table import card_art
from war.table.animals.acts import ACTS, Act
from war.table.animals.figure import ASPECT, Figure
from war.table.look import Look
from war.ui.canvas import Canvas
from war.ui.geometry import around, fitted, grid
from war.ui.theme import PLAYER_COLOURS

ROOT = Path(__file__).parents[2]
SIZES = ((1366, 768), (1920, 1080), (800, 500), (768, 1366))
FOR_THE_README = ("menu", "who-won-counted", "result-presents", "present-tried-on")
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


def presents(folder: Path, height: int = 200) -> None:
    """For each slot, every present alone and on every animal. Then whole outfits in every act."""
    folder.mkdir(parents=True, exist_ok=True)
    animals = get_args(Animal)
    slots = {slot: [present for present in PRESENTS if PRESENTS[present] == slot] for slot in get_args(Slot)}
    for slot, of_slot in slots.items():
        with contact_sheet(folder / f"{slot}.png", len(of_slot), len(animals) + 1, height) as (canvas, cells):
            for present in of_slot:
                canvas.art(f"presents/{present}", around(next(cells).center, 60 / canvas.scale))
            for (animal, present), cell in zip(product(animals, of_slot), cells, strict=True):
                pose(canvas, cell, animal, (present,), ACTS["calm"])
    with contact_sheet(folder / "acts.png", len(ACTS), len(animals), height) as (canvas, cells):
        for (row, animal), (column, act) in product(enumerate(animals), enumerate(ACTS.values())):
            wearing = tuple(of_slot[(row + column) % len(of_slot)] for of_slot in slots.values())
            pose(canvas, next(cells), animal, wearing, act)


@contextmanager
def contact_sheet(
    path: Path, across: int, down: int, height: int
) -> Iterator[tuple[Canvas, Iterator[pygame.FRect]]]:
    with playing(SIZES[0], "en") as driver:
        sheet = pygame.Surface((round(across * height * 0.8), down * height))
        sheet.fill("#17665C")
        canvas = Canvas(sheet.size, driver.app.images)
        yield canvas, iter(grid(canvas.area, across, down, gap=0))
        canvas.show(sheet)
        picture(sheet).save(path)


def pose(canvas: Canvas, cell: pygame.FRect, animal: str, wearing: tuple[str, ...], act: Act) -> None:
    box = fitted(cell.scale_by(0.9), ASPECT).move(0, cell.h * 0.04)
    colours = PLAYER_COLOURS[COLOURS[get_args(Animal).index(animal) % len(COLOURS)]]
    figure = Figure(canvas, box, animal, colours.dye, 1, wearing)
    figure.draw_cushion()
    figure.draw(act.posture, act.posture, act.expression, gaze=(0, 0), crown=0)


def film(path: Path) -> None:
    frames = []
    with playing(FILM_SIZE, "en", 1 / FILM_RATE) as driver:
        sit(driver, THREE_DOWN, SOLO, "8H 9H 2C AS 5D KH", "5S 9C QD 3H 7C JS")
        match = match_of(driver)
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
    open_display()
    out, readme = ROOT / "build" / "screenshots" / language, ROOT / "docs" / "pictures"
    for width, height in SIZES:
        every_scene((width, height), language, out / f"{width}x{height}")
    if language == "en":
        deck(out / "deck.png")
        presents(out / "presents")
        readme.mkdir(exist_ok=True)
        film(readme / "war.gif")
        for stop in FOR_THE_README:
            Image.open(out / "1366x768" / f"{stop}.png").save(readme / f"{stop}.webp", quality=88)


if __name__ == "__main__":
    main(*sys.argv[1:])

"""`war selftest`: proof that this copy of the game, however it was packaged, is whole and plays."""

import gettext
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from war.asset_folder import ASSETS

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

from war.app import App
from war.desktop.sdl import UNSEEN_DRIVERS, open_display
from war.engine.game import Game
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.starting import new_game
from war.scenes.home.menu import Menu
from war.scenes.languages import offered_languages
from war.scenes.play.result import Result
from war.scenes.play.table import Table
from war.selftest.driver import Driver
from war.storage.formats import read_saved_game
from war.storage.store import Store
from war.ui.drawing import paint
from war.ui.lettering import text
from war.ui.theme import INK
from war.words import LANGUAGES

PACKING_LIST = "packed.txt"  # written by a package's build, so that even a file no game asks for is missed
SETUP = Setup(Rules(), ("human", "normal"), deal=12)
DT = 0.1  # long frames: the same game in a sixth of the drawing
DEALING_TIME = 3  # seconds


class SelfTestError(Exception):
    pass


def prove() -> Iterator[str]:
    """A line for each part that works. The first that does not raises."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"  # a build machine has neither
    with _display_and_folder() as folder:
        yield f"Loaded {_load_assets(folder)} assets and the font."
        yield from _play(folder)


def prove_window() -> Iterator[str]:
    """What `prove` cannot see: this system's own window, what screen readers see of it, and any speaker."""
    with _display_and_folder() as folder:
        video = pygame.display.get_driver()
        _expect(video not in UNSEEN_DRIVERS, f"There is no real display, only SDL's {video}.")
        with _opened(folder, SETUP) as driver:
            game = _game_on(driver)
            driver.wait(DEALING_TIME)
            before = _picture(driver)
            driver.click("flip")
            driver.until(lambda: game.flips == 1)
            driver.wait(1)
            _expect(_picture(driver) != before, "The window's picture stood still.")
            _expect(driver.app.reader.is_open, "Screen readers cannot be served.")
            width, height = driver.app.window.get_surface().size
    yield f"Played a flip in a window of {width} by {height} pixels, on {video}."


def _picture(driver: Driver) -> bytes:
    return pygame.image.tobytes(driver.app.window.get_surface(), "RGB")


@contextmanager
def _display_and_folder() -> Iterator[Path]:
    open_display()
    with TemporaryDirectory(prefix="war-selftest-") as folder:
        yield Path(folder)


def _load_assets(folder: Path) -> int:
    paths = {path for path in ASSETS.rglob("*") if path.suffix in (".svg", ".ogg", ".mo")}
    if (ASSETS / PACKING_LIST).exists():
        paths |= {ASSETS / name for name in (ASSETS / PACKING_LIST).read_text(encoding="utf-8").splitlines()}
    paths |= {ASSETS / f"locale/{code}/LC_MESSAGES/war.mo" for code in LANGUAGES if code != "en"}
    with _opened(folder):  # art needs the window, and sounds the mixer
        for path in sorted(paths):
            name = path.relative_to(ASSETS).as_posix()
            try:
                _expect(_has_content(path), "it is blank")
            except Exception as error:
                raise SelfTestError(f"{name} cannot be loaded: {error}") from error
        for name in offered_languages().values():  # Japanese too, if the system has a font for it
            ink = text.lettering(text.font_size(20), name, INK, text.BOLD).get_bounding_rect()
            _expect(text.drawable(name) == name and ink.w > 0, "The font lacks letters.")
    return len(paths)


def _has_content(path: Path) -> bool:
    data = path.read_bytes()
    if path.suffix == ".svg":
        return bool(paint.svg((64, 64), data.decode()).get_bounding_rect())
    if path.suffix == ".ogg":
        return any(pygame.Sound(BytesIO(data)).get_raw())
    return bool(gettext.GNUTranslations(BytesIO(data)).info())


def _play(folder: Path) -> Iterator[str]:
    expected = new_game(SETUP)
    expected.finish()

    with _opened(folder, SETUP) as driver:
        left = _game_on(driver)
        _flip_until_a_war_is_won(driver, left)
    _expect(not left.outcome, "The game ended before it could be stored.")

    with _opened(folder) as driver:
        _expect(isinstance(driver.scene, Menu), "The menu did not open.")
        driver.click("play")
        game = _game_on(driver)
        _expect(_position(game) == _position(left), "The stored game did not come back as it was left.")
        yield f"Stored the game after {game.flips} flips, and reloaded it."
        driver.wait(1)
        driver.click("fast")
        driver.until(lambda: isinstance(driver.scene, Result), 600)
        driver.wait(1)

    _expect(_position(game) == _position(expected), "The table and the engine played different games.")
    saved = read_saved_game(folder)
    _expect(saved and _position(saved.restore()) == _position(expected), "The finished game was not stored.")
    _expect([each.games for each in Store(folder).roster.players] == [1], "The game was not counted.")
    yield f"Played it to the engine's own result: {game.flips} flips and {game.wars} wars."


@contextmanager
def _opened(folder: Path, setup: Setup | None = None) -> Iterator[Driver]:
    with closing(App(folder, setup)) as app:
        driver = Driver(app, DT)
        app.finish_starting()
        yield driver


def _flip_until_a_war_is_won(driver: Driver, game: Game) -> None:
    def flip() -> bool:
        driver.click("flip")
        return game.wars > 0 and not game.at_stake

    driver.until(flip)


def _game_on(driver: Driver) -> Game:
    if not isinstance(driver.scene, Table):
        raise SelfTestError(f"Expected the table, but found {type(driver.scene).__name__}.")
    return driver.scene.playthrough.game


def _position(game: Game) -> object:
    return game.setup, game.history(), game.piles, game.outcome


def _expect(truth: object, otherwise: str) -> None:
    if not truth:
        raise SelfTestError(otherwise)

"""War is started while it is open. The open window comes forward, or this launch says so; then it ends."""

import ctypes
import sys
import time
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

import pygame

from war.desktop.icon import paint_icon
from war.scenes.languages import language_shown
from war.storage import formats
from war.storage.disk import files
from war.storage.disk.lock import FolderLock, Knock, TakenError
from war.storage.family.settings import Settings
from war.storage.folder import SETTINGS_FILE
from war.ui.lettering import text
from war.ui.theme import CREAM, INK
from war.words import _, set_language

WAIT_FOR_AN_ANSWER = 1.2  # seconds
SHOW_THE_SIGN_FOR = 2.0
LOOK_EVERY = 0.02
SIGN_SIZE = (480, 140)
SIGN_MARGIN = 0.08  # of its width
LARGEST_LETTERS = 0.25  # of its height
_ANY_PROCESS = -1


class Answer(Enum):
    CAME_FORWARD = auto()
    HAS_QUIT = auto()  # and this launch holds the lock now
    NONE = auto()


def take_over(folder: Path, lock: FolderLock) -> bool:
    """True if the other copy turns out to be quitting, so that this one is the game after all."""
    knock = Knock(folder)
    _let_the_other_window_take_the_focus()
    answerable = knock if knock.make() else None
    try:
        answer = _wait(WAIT_FOR_AN_ANSWER, lock, answerable)
        if answer is Answer.NONE:
            _speak_the_familys_language(folder)
            icon = paint_icon()
            sign = pygame.Window("War", SIGN_SIZE, allow_high_dpi=True)
            sign.set_icon(icon)
            answer = _wait(SHOW_THE_SIGN_FOR, lock, answerable, sign)
            sign.destroy()
            pygame.event.clear()  # the sign's farewell is not meant for the game's window
    finally:
        knock.remove()
    return answer is Answer.HAS_QUIT


def _wait(seconds: float, lock: FolderLock, knock: Knock | None, sign: pygame.Window | None = None) -> Answer:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(TakenError, OSError):
            lock.acquire()
            return Answer.HAS_QUIT
        if knock and not knock.waiting:
            return Answer.CAME_FORWARD
        if pygame.event.peek(pygame.QUIT):
            break
        if sign:
            _draw(sign)
        time.sleep(LOOK_EVERY)
    return Answer.NONE


def _let_the_other_window_take_the_focus() -> None:
    """Windows lets only the program that was just started say who comes forward."""
    if sys.platform == "win32":
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)


def _speak_the_familys_language(folder: Path) -> None:
    language = "system"
    with suppress(files.UnusableFileError):
        if reading := formats.read(folder / SETTINGS_FILE, Settings):
            language = reading.value.language
    set_language(language_shown(language))


def _draw(sign: pygame.Window) -> None:
    screen = sign.get_surface()
    words = _("War is already open.")
    width = screen.width * (1 - 2 * SIGN_MARGIN)
    font_size = min(screen.height * LARGEST_LETTERS, width / text.width_of(words))
    quarter_pixels = round(font_size * 4)
    line = text.lettering((0, quarter_pixels), words, CREAM, text.BOLD)
    screen.fill(INK)
    screen.blit(line, line.get_rect(center=screen.get_rect().center))
    sign.flip()

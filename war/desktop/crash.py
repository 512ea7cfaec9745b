"""What happens after an unexpected exception: a log, and a plain message that needs no console."""

import platform
import sys
import traceback
from contextlib import suppress
from pathlib import Path

import pygame

from war import __version__
from war.words import _

LOG = "crash.log"


def report_crash(folder: Path) -> None:
    """Call while the exception is being handled."""
    details = f"War {__version__}, Python {platform.python_version()}, {platform.platform()}\n"
    details += traceback.format_exc()
    message = _("Sorry, War has run into a problem and must close. Your saved game is safe.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / LOG).write_text(details, encoding="utf-8", errors="backslashreplace")
        message += "\n\n" + _("The details are in {file}").format(file=folder / LOG)
    except OSError:
        message += "\n\n" + details.splitlines()[-1]
    message = message.encode(errors="replace").decode()  # a folder's name need not be valid text
    with suppress(OSError):  # the terminal may be gone
        print(message, file=sys.stderr)  # with no console, this does nothing
    with suppress(pygame.error):
        pygame.display.quit()  # or a full-screen window, frozen by now, could hide the message
        pygame.display.message_box("War", message, message_type="error")

"""Install, play, upgrade and uninstall what build_with_wine.py has built, in a Wine of its own.

python3 -m build_scripts.installers.prove_setup
"""

import getpass
import json
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from war import __version__

from .screen import await_that, contents, expect, play_a_flip, press, virtual_screen, window
from .windows import make_setup
from .wine import new_windows, wine

ROOT = Path(__file__).resolve().parents[2]
SETUP = ROOT / f"dist/War-{__version__}-windows-x86_64-setup.exe"
ZIP = ROOT / f"dist/War-{__version__}-windows-x86_64.zip"
ICON = ROOT / "build/wine/war/war.ico"
PYTHON = ROOT / "build/wine/python/python.exe"
IN_APPS = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\War"
SETUPS_OWN = {Path("installed.txt"), Path("uninstall.exe")}
STRANGERS = {Path("drawing.txt"): b"a cat", Path("_internal/notes.txt"): b"not War's"}
GAVE_UP = 2  # the setup program's status
ANOTHER_GAME = """
import pygame
pygame.display.init()
window = pygame.Window("Snake")
while pygame.event.wait().type not in (pygame.QUIT, pygame.WINDOWCLOSE):
    pass
"""


class Windows:
    """Where things are, in a new Wine."""

    def __init__(self, prefix: Path) -> None:
        home = prefix / "drive_c/users" / getpass.getuser()
        if (home / "Desktop").is_symlink():  # to the real one
            (home / "Desktop").unlink()
            (home / "Desktop").mkdir()
        self.program = home / "AppData/Local/Programs/War"
        self.data = home / "AppData/Local/War"
        self.desktop = home / "Desktop"
        self.menu = home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"

    def shortcuts(self) -> list[Path]:
        return [*sorted(self.desktop.glob("*.lnk")), *sorted(self.menu.glob("*.lnk"))]

    def program_files(self) -> dict[Path, bytes | None]:
        return {path: content for path, content in contents(self.program).items() if path not in SETUPS_OWN}

    def choose_language(self, language: str) -> None:
        self.data.mkdir(exist_ok=True)
        settings = json.dumps({"version": 2, "language": language})
        (self.data / "settings.json").write_text(settings, encoding="utf-8")


def start(*command: str | Path, output: int = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
    """Without waiting for it, or for what it starts."""
    nowhere = subprocess.DEVNULL
    return subprocess.Popen(["wine", *command], stdin=nowhere, stdout=output, stderr=nowhere)


@contextmanager
def another_pygame_program() -> Iterator[None]:
    with start(PYTHON, "-c", ANOTHER_GAME) as program:
        try:
            await_that(lambda: window("Snake"), "another pygame program is open")
            yield
        finally:
            program.terminate()


def listed_in_apps(value: str) -> str:
    return wine("reg", "query", IN_APPS, "/v", value).partition("REG_SZ")[2].strip()


def install_an_older_copy(windows: Windows, game: Path, scratch: Path) -> None:
    older = Path(shutil.copytree(game, scratch / "older"))
    (older / "_internal/retired/deep").mkdir(parents=True)
    (older / "_internal/retired/deep/vieille pièce.dll").write_bytes(b"only in the older copy")
    (older / "licences/README.txt").write_bytes(b"different in the older copy")
    make_setup(older, ICON, "0.9.0", scratch / "older-setup.exe")

    windows.choose_language("es")
    expect(start(scratch / "older-setup.exe").wait() == 0, "a double-click installs, and asks nothing")
    expect(windows.program_files() == contents(older), "every file is installed")
    expect(listed_in_apps("DisplayVersion") == "0.9.0", "it is listed in Apps, for this user")
    expect(len(windows.shortcuts()) == 3, "it has a desktop and a Start-menu icon, beside the stranger's")
    play_a_flip(windows.data)
    expect(window("Guerra"), "its title is in Spanish")


def upgrade_while_it_runs(windows: Windows, game: Path) -> None:
    for path, content in STRANGERS.items():
        (windows.program / path).write_bytes(content)
    shortcuts = windows.shortcuts()
    with another_pygame_program():
        wine(SETUP, "/S")
        expect(window("Snake"), "an upgrade leaves the other program open")
    expect(not window(), "an upgrade closes the running game")
    expect(windows.program_files() == contents(game) | STRANGERS, "no stale file is left, and strangers stay")
    expect(listed_in_apps("DisplayVersion") == __version__, "Apps shows the new version")
    expect(windows.shortcuts() == shortcuts, "no icon is doubled")

    data = contents(windows.data)
    wine(SETUP, "/S")
    expect(data and contents(windows.data) == data, "installing again leaves the family's data alone")


def refuse_while_it_cannot_be_closed(windows: Windows) -> None:
    before = contents(windows.program)
    # A long replay has no window to close, and waits for as long as nobody reads it.
    with start(windows.program / "War.exe", "replay", "--deal", "155", output=subprocess.PIPE) as replay:
        expect(replay.stdout and replay.stdout.read(1), "a replay is running")
        wine(SETUP, "/S", status=GAVE_UP)
    expect(contents(windows.program) == before, "a copy that will not close is left whole")


def play_from(shortcut: Path, windows: Windows) -> None:
    start("start", "/unix", shortcut).wait()
    play_a_flip(windows.data)


def uninstall(windows: Windows) -> None:
    start("cmd", "/c", listed_in_apps("UninstallString").strip('"'))
    await_that(lambda: window("War Uninstall"), "the uninstaller that Apps names asks first")
    press("Return", "War Uninstall")
    await_that(lambda: not window("War Uninstall.*"), "it finishes by itself")
    expect(not window(), "it closes the running game")
    wine("reg", "query", IN_APPS, status=1)


def prove(windows: Windows, scratch: Path) -> None:
    shutil.unpack_archive(ZIP, scratch)
    game = scratch / "War"
    strangers_icon = windows.desktop / "War.lnk"
    strangers_icon.write_bytes(b"another program's")

    install_an_older_copy(windows, game, scratch)
    upgrade_while_it_runs(windows, game)
    refuse_while_it_cannot_be_closed(windows)
    windows.choose_language("fr")
    play_from(windows.desktop / "War (2).lnk", windows)
    expect(window("Bataille"), "its title is in French")
    uninstall(windows)
    expect(contents(windows.program) == STRANGERS | {Path("_internal"): None}, "only the strangers are left")
    expect(windows.shortcuts() == [strangers_icon], "both icons are gone")
    expect(strangers_icon.read_bytes() == b"another program's", "the stranger's icon is as it was")

    shutil.rmtree(windows.program)
    wine(SETUP, "/S")
    print(wine(windows.program / "War.exe", "selftest", "--window"), end="")
    play_from(windows.menu / "War.lnk", windows)
    wine(SETUP, "/S")  # which closes it
    data = contents(windows.data)
    wine(windows.program / "uninstall.exe", "/S")
    await_that(lambda: not windows.program.exists(), "with no strangers, the whole folder goes")
    expect(contents(windows.data) == data, "uninstalling leaves the family's data alone")


def main() -> None:
    with TemporaryDirectory() as scratch, virtual_screen():
        prefix = Path(scratch, "Zoë's PC")
        with new_windows(prefix):
            prove(Windows(prefix), Path(scratch))


if __name__ == "__main__":
    main()

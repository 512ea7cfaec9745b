"""Install dist/'s Debian package on this computer, play it, and remove it. It must be run as root.

sudo "$(command -v python3)" -m build_scripts.installers.prove_deb
"""

import configparser
import os
import platform
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from war import __version__

from .debian import COMMAND, MENU_ENTRY, NAME
from .screen import contents, expect, play_a_flip, virtual_screen

DEB = Path(__file__).resolve().parents[2] / f"dist/War-{__version__}-linux-{platform.machine()}.deb"
QUIETLY = ("-qq", "--option=Dpkg::Use-Pty=0")
PLAYER = "nobody"  # root could read a file that a family could not


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, stdin=subprocess.DEVNULL, check=False).returncode == 0


def what_is_installed() -> list[Path]:
    """Folders that other packages share are left out."""
    listed = subprocess.run(["dpkg", "--listfiles", NAME], capture_output=True, text=True, check=False)
    return [Path(line) for line in listed.stdout.splitlines() if NAME in line or line == f"/{COMMAND}"]


def play_from_the_menu(home: Path) -> None:
    expect(succeeds("desktop-file-validate", f"/{MENU_ENTRY}"), "the menu entry is valid")
    menu = configparser.ConfigParser()
    menu.read(f"/{MENU_ENTRY}", encoding="utf-8")
    entry = menu["Desktop Entry"]
    expect(Path(f"/usr/share/icons/hicolor/256x256/apps/{entry['Icon']}.png").exists(), "its icon is there")

    with virtual_screen():
        as_player = os.environ | {"HOME": str(home), "XDG_DATA_HOME": str(home)}
        for words in ["selftest"], ["selftest", "--window"]:
            done = subprocess.run([entry["Exec"], *words], user=PLAYER, env=as_player, cwd=home, check=False)
            expect(done.returncode == 0, f"'war {' '.join(words)}' passes")
        with subprocess.Popen([entry["Exec"]], user=PLAYER, env=as_player, cwd=home) as game:
            try:
                play_a_flip(home / "War")
            finally:
                game.terminate()


def main() -> None:
    expect(not what_is_installed(), "no copy is installed that this would replace")
    expect(succeeds("apt-get", "install", *QUIETLY, "--no-install-recommends", DEB), "apt installs it")
    with TemporaryDirectory() as scratch:
        home = Path(scratch)
        home.chmod(0o777)
        try:
            installed = what_is_installed()
            play_from_the_menu(home)
            data = contents(home)
        finally:
            expect(succeeds("apt-get", "purge", *QUIETLY, NAME), "apt removes it")
        expect(installed and not any(map(os.path.lexists, installed)), "nothing of it is left")
        expect(contents(home) == data, "the family's data is as it was")


if __name__ == "__main__":
    main()

"""Build this system's packages into dist/, and prove them.

python3 build_scripts/build.py
"""

import email
import os
import platform
import runpy
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from installers.debian import make_deb
from installers.windows import make_setup
from package.menu_entry import menu_entry
from package.pythons import can_freeze_this_python, fetch_python

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "build_scripts" / "package"
VERSION = runpy.run_path(str(ROOT / "war" / "__init__.py"))["__version__"]
PINS = ("--constraint", PACKAGE / "constraints.txt")
PROGRAMS = {"windows": "War/War.exe", "macos": "War.app/Contents/MacOS/War", "linux": "war/war"}
INSTALLER_TOOLS = {"windows": "makensis", "linux": "dpkg-deb"}
LARGEST = 25_000_000  # bytes
PATIENCE = 300  # seconds for a packaged program, which might be showing a dialog to nobody

Command = Sequence[str | Path]


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, stdin=subprocess.DEVNULL, check=False).returncode:
        sys.exit(f"Failed with status {status}: {' '.join(map(str, command))}")


def requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], "pyinstaller", "pillow", "pysdl2-dll"]  # the last, for licences.py


def empty_work_folder(name: str) -> Path:
    work = ROOT / "build" / name
    if work.exists():
        shutil.rmtree(work)
    work.mkdir(parents=True)
    return work


def python_to_freeze(work: Path) -> Path:
    if can_freeze_this_python():
        return Path(sys.executable)
    if not shutil.which("micromamba"):
        sys.exit(
            "This Python has no shared library to freeze: install micromamba, which fetches one that has."
        )
    return fetch_python(work / "python")


def new_environment(python: Path, work: Path) -> Command:
    """A fresh one, because PyInstaller bundles whatever happens to be installed."""
    if subprocess.run([python, "-m", "venv", work / "venv"], check=False).returncode:
        sys.exit("This Python cannot make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    os.environ["PIP_DISABLE_PIP_VERSION_CHECK"] = "1"
    return [work / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")]


def fetch_pygame_source(python: Command, work: Path) -> None:
    """A release must offer it. It also has the licences of SDL and its codecs, which the wheels lack.

    pip cannot download source without starting to build it. Given no build tools it fails at once, and
    `--no-clean` leaves what it had unpacked.
    """
    with TemporaryDirectory() as scratch:
        options = ("--no-deps", "--no-binary=pygame-ce", "--no-build-isolation", "--no-clean")
        done = subprocess.run(
            [*python, "-m", "pip", "download", *options, *PINS, "--dest", scratch, "pygame-ce"],
            env=os.environ | {"TMPDIR": scratch},
            capture_output=True,
            check=False,
        )
        if not (details := next(Path(scratch).glob("*/*/PKG-INFO"), None)):
            sys.exit(f"Could not fetch pygame-ce's source.\n{done.stderr.decode(errors='replace')}")
        version = email.message_from_bytes(details.read_bytes())["Version"]
        source = details.parent.rename(Path(scratch, f"pygame-ce-{version}-source"))
        shutil.make_archive(str(work / source.name), "gztar", scratch, source.name)
        shutil.copytree(source / "docs" / "licenses", work / "pygame-licences")


def freeze(work: Path) -> Command:
    """The arguments that make a Python run PyInstaller."""
    places = ("--workpath", work, "--distpath", work / "frozen")
    return ["-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places, PACKAGE / "war.spec"]


def pack(system: str, processor: str, work: Path) -> Path:
    """The archive. It stays in `work` until it is proved."""
    name = _download_name(system, processor, work)
    folder = _frozen_folder(system, work)
    if system == "macos":  # zipfile would lose the app's links, and with them its signature
        run("ditto", "-c", "-k", "--keepParent", folder, f"{name}.zip")
        return Path(f"{name}.zip")
    (folder / "_internal" / "licences").rename(folder / "licences")
    if system == "linux":
        for file in work / "war" / "war.png", PACKAGE / "add-to-menu.sh":
            shutil.copy(file, folder)
        (folder / "war.desktop").write_text(menu_entry(), encoding="utf-8")
        _strip(folder / "_internal")
    kind = "gztar" if system == "linux" else "zip"
    return Path(shutil.make_archive(str(name), kind, folder.parent, folder.name))


def make_installer(system: str, processor: str, work: Path) -> Path:
    """Of the folder that `pack` has packed."""
    name = _download_name(system, processor, work)
    folder = _frozen_folder(system, work)
    if system == "windows":
        installer = Path(f"{name}-setup.exe")
        make_setup(folder, work / "war" / "war.ico", VERSION, installer)
    else:
        installer = Path(f"{name}.deb")
        make_deb(folder, VERSION, installer)
    return installer


def _download_name(system: str, processor: str, work: Path) -> Path:
    return work / f"War-{VERSION}-{system}-{processor}"


def _frozen_folder(system: str, work: Path) -> Path:
    return work / "frozen" / Path(PROGRAMS[system]).parts[0]


def _strip(folder: Path) -> None:
    """Python's own libraries only. The wheels' are stripped already, and doing it again can break them."""
    run("strip", *folder.glob("libpython*"), *folder.glob("**/lib-dynload/*.so"))


def prove(system: str, download: Path, launcher: Command = ()) -> None:
    """Unpack the download as a user would, and run it from another folder."""
    with TemporaryDirectory() as scratch:
        unpacked, elsewhere = Path(scratch, "Spiele für Zoë"), Path(scratch, "elsewhere")
        elsewhere.mkdir()
        if system == "macos":
            run("ditto", "-x", "-k", download, unpacked)
            # PyInstaller only warns when signing fails, and a Mac then calls the app damaged.
            run("codesign", "--verify", "--deep", "--strict", unpacked / "War.app")
        else:
            shutil.unpack_archive(download, unpacked)
        for words in "selftest", "replay --deal 1 --flips 3", "simulate --games 5000":  # enough for workers
            print(f"$ war {words}", flush=True)
            done = subprocess.run(
                [*launcher, unpacked / PROGRAMS[system], *words.split()],
                cwd=elsewhere,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=PATIENCE,
                check=False,
            )
            print((done.stdout + done.stderr).decode("ascii", "backslashreplace"), flush=True)
            if done.returncode:
                sys.exit(f"The packaged 'war {words}' failed with status {done.returncode}.")
            if not done.stdout:  # under Wine, the status of a program that has crashed cannot be trusted
                sys.exit(f"The packaged 'war {words}' ended without a word.")


def deliver(download: Path) -> None:
    if (size := download.stat().st_size) > LARGEST:
        sys.exit(f"{download} is {size / 1e6:.1f} MB, which is more than {LARGEST / 1e6:.0f}.")
    (ROOT / "dist").mkdir(exist_ok=True)
    delivered = download.replace(ROOT / "dist" / download.name)
    print(f"Built dist/{delivered.name}, {size / 1e6:.1f} MB.", flush=True)


def finish(system: str, processor: str, work: Path, launcher: Command = ()) -> None:
    """From the frozen folder to the downloads in dist/."""
    archive = pack(system, processor, work)
    prove(system, archive, launcher)
    deliver(archive)
    if tool := INSTALLER_TOOLS.get(system):
        if shutil.which(tool):
            deliver(make_installer(system, processor, work))
        else:
            print(f"Built no installer, because {tool} is not on the PATH.")


def main() -> None:
    system = {"win32": "windows", "darwin": "macos", "linux": "linux"}[sys.platform]
    work = empty_work_folder(system)
    python = new_environment(python_to_freeze(work), work)
    run(*python, "-m", "pip", "install", "--quiet", *PINS, *requirements())
    fetch_pygame_source(python, work)
    run(*python, *freeze(work))
    finish(system, platform.machine().lower().replace("amd64", "x86_64"), work)


if __name__ == "__main__":
    main()

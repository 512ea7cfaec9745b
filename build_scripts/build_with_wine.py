"""Build the Windows packages on Linux, under Wine. It needs the tools that docs/building.md lists.

python3 build_scripts/build_with_wine.py
"""

import os
import shutil
import sys
from pathlib import Path

import build
from build import Command, run
from installers.wine import new_windows, wine
from package.pythons import CONDA_PYTHON, fetch_windows_python

WINDOWS_ONLY = ("pefile", "pywin32-ctypes")  # PyInstaller's, which a pip on Linux would pass over


def install_wheels(linux_python: Command, home: Path) -> None:
    packages = home / "Lib" / "site-packages"
    shutil.rmtree(packages)  # conda's pip, which is not pinned
    wheels = ("--platform=win_amd64", f"--python-version={CONDA_PYTHON}", "--only-binary=:all:")
    wanted: Command = [*build.PINS, *build.requirements(), *WINDOWS_ONLY]
    run(
        *linux_python,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-compile",
        *wheels,
        "--target",
        packages,
        *wanted,
    )


def adapt_to_wine(home: Path) -> None:
    """Wine 8 cannot serve `_wmi` or `CopyFile2`, and Python does without each when it is missing."""
    (home / "DLLs" / "_wmi.pyd").unlink()
    at_start = home / "Lib" / "site-packages" / "sitecustomize.py"
    at_start.write_text("import _winapi\ndel _winapi.CopyFile2\n", encoding="ascii")


def main() -> None:
    if missing := [tool for tool in ("wine", "micromamba", "ld") if not shutil.which(tool)]:
        sys.exit(f"Install {' and '.join(missing)} first: see docs/building.md.")
    work = build.empty_work_folder("wine")
    home = work / "python"
    linux_python = build.new_environment(Path(sys.executable), work)
    windows_python = fetch_windows_python(home)
    install_wheels(linux_python, home)
    adapt_to_wine(home)
    build.fetch_pygame_source(linux_python, work)

    with new_windows(work / "prefix"):
        os.environ["WINEPATH"] = f"Z:{home};Z:{home}/Library/bin"
        print(wine(windows_python, *build.freeze(work)), end="")
        del os.environ["WINEPATH"]  # or the proof could borrow a library that the package lacks
        build.finish("windows", "x86_64", work, launcher=["wine"])


if __name__ == "__main__":
    main()

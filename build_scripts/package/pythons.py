"""The Python that a package carries: the running one, or conda-forge's."""

import subprocess
import sys
import sysconfig
from pathlib import Path

CONDA_PYTHON = "3.14"  # the newest that conda-forge has for Windows, and with a libpython


def can_freeze_this_python() -> bool:
    """PyInstaller needs a shared library. `sysconfig` may claim one that is missing, or deny one."""
    if sys.platform == "win32" or sysconfig.get_config_var("PYTHONFRAMEWORK"):  # these always have it
        return True
    folder, version = sysconfig.get_config_vars("LIBDIR", "LDVERSION")
    return any(Path(folder, f"libpython{version}{ending}").exists() for ending in (".so.1.0", ".dylib"))


def fetch_python(home: Path) -> Path:
    """The program, for this system. Its library is a package of its own."""
    _create(home, f"python={CONDA_PYTHON}", f"libpython={CONDA_PYTHON}")
    return home / "bin" / "python"


def fetch_windows_python(home: Path) -> Path:
    _create(home, "--platform=win-64", f"python={CONDA_PYTHON}")
    return home / "python.exe"


def _create(home: Path, *wanted: str) -> None:
    options = ("--yes", "--quiet", "--override-channels", "--channel=conda-forge")
    subprocess.run(["micromamba", "create", *options, "--prefix", home, *wanted], check=True)

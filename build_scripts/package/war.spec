"""The one PyInstaller spec, for all three systems. `build_scripts/build.py` runs it."""

import sys
from pathlib import Path

import fontpkg_nunito
from packaging.version import Version
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

HERE, WORK = Path(CONF["specpath"]), Path(CONF["workpath"])
ROOT = HERE.parents[1]
ASSETS = ROOT / "assets"
sys.path[:0] = [str(HERE.parent), str(ROOT)]

# ruff: noqa: E402
from package import mac
from package.icons import make_icon
from package.licences import DISTRIBUTIONS, licences, notices
from war import __version__
from war.game_list import every_game_module

WINDOWS, MAC, LINUX = (sys.platform == system for system in ("win32", "darwin", "linux"))
NAME = "war" if LINUX else "War"

if WINDOWS:  # it cannot be imported elsewhere
    from PyInstaller.utils.win32 import versioninfo as info

# Reachable by import, but never reached by the game. The self-test fails if one becomes needed.
UNUSED = """
    _hashlib _ssl ssl _sqlite3 sqlite3 asyncio bz2 _bz2 lzma _lzma _zstd _decimal _wmi xmlrpc http
    readline tkinter unittest pydoc doctest pdb setuptools pkg_resources numpy PIL yaml
    _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _multibytecodec
    pygame.pypm pygame.midi pygame.camera pygame._camera pygame.sndarray pygame.surfarray
""".split()  # noqa: SIM905
if WINDOWS:  # where a Chinese, Japanese or Korean code page is the system's own
    UNUSED = [module for module in UNUSED if "codec" not in module]
if LINUX:
    UNUSED += ["_uuid"]
if not MAC:  # which tells its version in XML
    UNUSED += ["xml", "pyexpat"]
# Every system has the C and C++ libraries, and a bundled libstdc++ breaks other distributions' Mesa.
LEFT_OUT = ("libstdc++", "libgcc_s", "api-ms-win", "ucrtbase", "portmidi", "freesansbold")
if WINDOWS:  # only there does SDL load a format's library when it first meets that format
    LEFT_OUT += ("libjpeg", "libtiff", "libwebp", "libxmp", "libwavpack")


def windows_details():
    numbers = (*Version(__version__).release, 0, 0, 0)[:4]
    details = {
        "ProductName": "War",
        "FileDescription": "War",
        "OriginalFilename": "War.exe",
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    english = info.StringTable("040904B0", [info.StringStruct(*detail) for detail in details.items()])
    languages = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([english]), languages]
    )


def wanted(entries):
    return [entry for entry in entries if not Path(entry[0]).name.lower().startswith(LEFT_OUT)]


def beside_pygame(binaries):
    """PyInstaller takes pygame's DLLs twice. One of each will do, where its wheel has them."""
    places = {}
    for name, source, kind in binaries:
        file = Path(source)
        is_pygames = file.suffix == ".dll" and file.parent.name == "pygame"
        places[str(Path("pygame", file.name)) if is_pygames else name] = source, kind
    return [(name, source, kind) for name, (source, kind) in places.items()]


icon = WORK / ("war.ico" if WINDOWS else "war.icns" if MAC else "war.png")
make_icon(ASSETS / "brand/icon.svg", icon)

assets = sorted(
    path.relative_to(ASSETS) for path in ASSETS.rglob("*") if path.suffix in (".svg", ".ogg", ".mo")
)
(WORK / "packed.txt").write_text("\n".join(path.as_posix() for path in assets), encoding="utf-8")

found = Analysis(
    [str(ROOT / "war/__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        *((str(ASSETS / path), str("war/assets" / path.parent)) for path in assets),
        (str(WORK / "packed.txt"), "war/assets"),
    ],
    hiddenimports=every_game_module(),
    excludes=UNUSED,
)
found.pure.append(("war.assets", str(ASSETS / "__init__.py"), "PYMODULE"))  # as pyproject.toml maps it
if LINUX:
    found.exclude_system_libraries()
binaries = beside_pygame(wanted(found.binaries))

font = "files/Nunito[wght].ttf"  # not among `datas`, which would read the brackets as a pattern
extras = {f"fontpkg_nunito/{font}": fontpkg_nunito.ROOT / font, "licences/README.txt": HERE / "licences.txt"}
for owner, file in licences({Path(entry[0]).name.lower() for entry in binaries}):
    extras[f"licences/{owner}/{file.name}"] = file
for file in (WORK.parent / "pygame-licences").iterdir():
    extras[f"licences/pygame-ce/{file.name}"] = file
for owner, notice in notices():
    file = WORK / f"{owner}.txt"
    file.write_text(notice, encoding="utf-8")
    extras[f"licences/{owner}/LICENSE.txt"] = file
datas = wanted(found.datas) + [(name, str(file), "DATA") for name, file in extras.items()]

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=NAME,
    console=LINUX,
    icon=str(icon) if WINDOWS else None,
    version=windows_details() if WINDOWS else None,
    upx=False,
)
folder = COLLECT(program, binaries, datas, name=NAME, upx=False)
if MAC:
    BUNDLE(
        folder,
        name="War.app",
        icon=str(icon),
        bundle_identifier=mac.IDENTIFIER,
        version=__version__,
        info_plist=mac.info_plist(__version__, DISTRIBUTIONS),
    )

"""Finding a font of the system's for letters that the game's own lacks. Nothing is read until one is needed.

pygame's own list of fonts will not do: it keeps one weight of a family by chance, and on Linux it is empty
if another program takes more than a second to answer.
"""

import fnmatch
import os
import sys
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock

import pygame.freetype

# File names, best first. Any other font comes after these.
FAVOURITES = (
    # Japanese, rounded
    "ヒラギノ丸ゴ*",  # Hiragino Maru Gothic, in macOS
    "zenmarugothic-bold.*",
    "mplusrounded1c-bold.*",
    "rounded-m*-1c-bold.*",
    "mtlmr3m.*",  # Motoya Maruberi
    "kosugimaru*",
    # Japanese, bold
    "biz-udgothicb.*",  # this and the next two are in Windows
    "meiryob.*",
    "yugothb.*",
    "ヒラギノ角ゴシック w6.*",  # Hiragino Sans, in macOS
    "notosanscjk*-bold.*",
    "notosansjp-bold.*",
    "sourcehansans*-bold.*",
    "bizud*gothic-bold.*",
    # Japanese, plain
    "notosanscjk*-regular.*",
    "msgothic.*",
    "ipa*g.*",
    "ipagp.*",
    "takao*gothic.*",
    "vl-*gothic*",
    # Other scripts: in Windows, macOS and Linux
    "segoeuib.*",
    "nirmalab.*",
    "leelauib.*",
    "malgunbd.*",
    "msyhbd.*",
    "arial bold.*",
    "applesdgothicneo.*",
    "hiragino sans gb.*",
    "kohinoor*",
    "thonburi.*",
    "notosans-bold.*",
    "notosans*-bold.*",
    "dejavusans-bold.*",
    "*sans*bold.*",
    "*sans*",
)
# All of `pygame.freetype` shares one cache, and lets other threads run while it opens a face in it.
USING_FREETYPE = Lock()
_SUFFIXES = (".ttf", ".ttc", ".otf", ".otc")
_NOT_LETTERS = ("emoji", "lastresort", "blank")  # these claim letters, and draw pictures, boxes or nothing
_MOST_KEPT_OPEN = 8
_ANY_SIZE = 20


def folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - Path.home() fails for a user who has none
    if sys.platform == "win32":
        windows = Path(os.environ.get("WINDIR", "C:/Windows"))
        return [windows / "Fonts", home / "AppData/Local/Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    return [
        Path("/usr/share/fonts"),
        Path("/usr/local/share/fonts"),
        home / ".local/share/fonts",
        home / ".fonts",
    ]


@cache
def font_with(letters: str) -> Path | None:
    """The best font that has them all."""
    return next((path for path in _best_first() if _has(path, letters)), None)


@cache
def _best_first() -> list[Path]:
    by_name = _installed()
    names = sorted(by_name)
    favourites = [name for pattern in FAVOURITES for name in fnmatch.filter(names, pattern)]
    return [by_name[name] for name in dict.fromkeys(favourites + names)]


def _installed() -> dict[str, Path]:
    found = {}
    for top in folders():
        for folder, _, files in os.walk(top):
            for file in files:
                name = unicodedata.normalize("NFC", file.lower())  # macOS splits ゴ in two
                if name.endswith(_SUFFIXES) and not any(word in name for word in _NOT_LETTERS):
                    found[name] = Path(folder, file)
    return found


def _has(path: Path, letters: str) -> bool:
    with USING_FREETYPE:
        font = _opened(path)
        return font is not None and None not in font.get_metrics(letters)


@lru_cache(_MOST_KEPT_OPEN)
def _opened(path: Path) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(path, _ANY_SIZE)
    except OSError, ValueError, pygame.error:  # damaged, locked, or of a kind that FreeType cannot read
        return None
    return font if font.scalable else None

"""What the Mac app tells macOS about itself."""

import platform
import re
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution

IDENTIFIER = "invalid.war-card-game.War"  # the project has no domain, and nobody can own this one
FIRST_MACOS = {"arm64": (11, 0), "x86_64": (10, 4)}  # a universal2 tag gives only the Intel half's


def info_plist(version: str, bundled: Iterable[str]) -> dict[str, str | bool]:
    """`bundled` names the distributions in the app."""
    wheels = [distribution(name).read_text("WHEEL") or "" for name in bundled]
    return {
        "CFBundleVersion": version,
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": oldest_macos(platform.machine(), [sysconfig.get_platform(), *wheels]),
        "NSHighResolutionCapable": True,
    }


def oldest_macos(processor: str, parts: Iterable[str]) -> str:
    """The oldest that runs every part. Each is a text with that part's platform tags in it."""
    tag = re.compile(rf"macosx[-_](\d+)[._](\d+)[-_](?:{processor}|universal2)")
    needs = [FIRST_MACOS[processor]]
    for part in parts:
        if versions := [(int(major), int(minor)) for major, minor in tag.findall(part)]:
            needs.append(min(versions))
    major, minor = max(needs)
    return f"{major}.{minor}"

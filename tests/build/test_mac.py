"""The Mac app asks for the oldest macOS that runs all of its parts."""

import pytest

from build_scripts.package.mac import oldest_macos

UNIVERSAL = "Tag: cp315-cp315-macosx_10_15_universal2"
EACH_HALF = "Tag: cp38-abi3-macosx_10_12_x86_64.macosx_12_0_arm64"
PURE = "Tag: py3-none-any"


@pytest.mark.parametrize(
    ("processor", "parts", "oldest"),
    [
        ("x86_64", [UNIVERSAL, EACH_HALF, PURE], "10.15"),
        ("x86_64", [UNIVERSAL, "macosx-10.9-universal2"], "10.15"),
        ("arm64", [UNIVERSAL, PURE], "11.0"),
        ("arm64", [UNIVERSAL, EACH_HALF], "12.0"),
        ("arm64", [UNIVERSAL, "macosx-15.0-arm64"], "15.0"),
    ],
)
def test_the_most_demanding_part_decides(processor: str, parts: list[str], oldest: str) -> None:
    assert oldest_macos(processor, parts) == oldest

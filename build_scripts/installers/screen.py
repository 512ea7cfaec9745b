"""A screen that nobody sees, and a hand that plays the game on it. It needs Xvfb and xdotool."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PATIENCE = 90  # seconds
LOOK_EVERY = 0.3
GAME = r"war(\.exe)?"  # its window's class, on Linux and under Wine: the title depends on the language


def expect(truth: object, claim: str) -> None:
    if not truth:
        sys.exit(f"NOT TRUE: {claim}")
    print(f"True: {claim}", flush=True)


def await_that(truth: Callable[[], object], claim: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not (found := truth()) and time.monotonic() < deadline:
        time.sleep(LOOK_EVERY)
    expect(found, claim)


@contextmanager
def virtual_screen() -> Iterator[None]:
    """Programs started within this open their windows on it."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        os.environ |= {"SDL_AUDIODRIVER": "dummy", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        for another_screen in "WAYLAND_DISPLAY", "SDL_VIDEODRIVER":
            os.environ.pop(another_screen, None)
        try:
            yield
        finally:
            server.terminate()


def window(name: str = GAME) -> str:
    """The id of the one with that title or class, or nothing."""
    return _xdotool("search", "--onlyvisible", "--limit=1", "--name", "--class", f"^{name} *$")


def press(key: str, name: str = GAME) -> None:
    if target := window(name):
        _xdotool("windowfocus", target, "key", key)


def play_a_flip(data: Path) -> None:
    """From the menu, with the real keyboard, until the stored game has moved on."""
    await_that(window, "the game's window opens")
    before = _steps(data)

    def has_flipped() -> bool:
        press("space")
        return _steps(data) > before

    await_that(has_flipped, f"Space plays on from step {before}, and the game is stored")


def contents(folder: Path) -> dict[Path, bytes | None]:
    """Each file's bytes, and None for each folder."""
    return {
        path.relative_to(folder): path.read_bytes() if path.is_file() else None for path in folder.rglob("*")
    }


def _steps(data: Path) -> int:
    with suppress(FileNotFoundError):
        return int(json.loads((data / "game.json").read_bytes())["history"]["steps"])
    return 0


def _xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], capture_output=True, text=True, check=False).stdout.strip()

"""Measure the game beside its baselines, in a real window, and print the table for docs/speed.md.

    xvfb-run -s "-screen 0 3840x2160x24" python -m build_scripts.bench.benchmark [PART...]

The parts, each a group of rows, are named in PARTS. It needs Linux, and an otherwise idle machine.
"""

import compileall
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

Rows = Iterator[tuple[str, float, float, str, str]]  # what, measured, baseline, their unit, target

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
PLAYS = 5
STARTS = 15
ENVIRONMENT = os.environ | {
    "SDL_FRAMEBUFFER_ACCELERATION": "0",
    "SDL_AUDIODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}
BARE_START = """import os, pygame
pygame.display.init(); w = pygame.Window("bare", (1280, 760))
w.get_surface().fill("green"); w.flip(); os._exit(0)"""
# The mouse goes down on Play as soon as the menu shows. It ends when the window shows the button pressed.
GAME_START = """import gc, os, war.cli
war.cli.import_lazily(); gc.disable()  # as `main` does before it imports anything
import war.launch, pygame
from war.app import App
from war.desktop import sdl
apps, pictures = [], []
def run(app, run=App.run):
    apps.append(app)
    run(app)
def show(window, parts, show=sdl.show_parts):
    show(window, parts)
    (app,) = apps
    play = pygame.Rect([side * app.canvas.scale for side in app.context.scenes.top.controls["play"].rect])
    pictures.append(pygame.image.tobytes(window.get_surface().subsurface(play), "RGB"))
    if len(pictures) == 1:
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=play.center, button=1, touch=False))
    elif pictures[-1] != pictures[0]:
        os._exit(0)
App.run, sdl.show_parts = run, show
war.cli.main([])"""


def python(*arguments: str, data: str | None = None) -> tuple[float, str]:
    """With a fresh install's folder, unless `data` names another."""
    with TemporaryDirectory() as fresh:
        started = time.perf_counter()
        environment = ENVIRONMENT | {"XDG_DATA_HOME": data or fresh}
        printed = subprocess.check_output([sys.executable, *arguments], env=environment, text=True)
        return time.perf_counter() - started, printed


def call(module: str, expression: str) -> tuple[Any, float]:
    """A value from a fresh process, and that process's peak memory in megabytes."""
    peak = "int(re.search(r'VmHWM:\\s*(\\d+)', open('/proc/self/status').read())[1]) / 1000"
    imports = f"import json, re; from build_scripts.bench.{module} import *"
    code = f"{imports}; print(json.dumps([{expression}, {peak}]))"
    value, megabytes = json.loads(python("-c", code)[1])
    return value, megabytes


def start() -> Rows:
    yield "Start to the first input answered", *_starts(data=None), "ms", "≤ 2"
    with TemporaryDirectory() as family:
        call("long_games", f"leave_unfinished_games(Path({family!r}, 'War'), players=12, flips=2000)")
        yield "The same, with 12 players who each have a long game", *_starts(family), "ms", "≤ 2"


def _starts(data: str | None) -> tuple[float, float]:
    """The game's milliseconds, and the bare window's."""
    starts = [(python("-c", GAME_START, data=data)[0], python("-c", BARE_START)[0]) for _ in range(STARTS)]
    game, bare = (median(times) * 1000 for times in zip(*starts, strict=True))
    return game, bare


def waits() -> Rows:
    bare = median(python("-c", BARE_START)[0] for _ in range(STARTS)) * 1000
    plays = [call("probes", "skip_and_continue()")[0] for _ in range(PLAYS)]
    for name in plays[0]:
        yield name, median(play[name] for play in plays) * 1000, bare, "ms", "≤ 2"


def rest() -> Rows:
    bare = call("baselines", "polling(10)")[0] * 100
    repainting = call("baselines", f"repaint({FULL_HD})")[0] * 60 * 100
    found = call("probes", "at_rest(15)")[0]
    yield "CPU between taps, the animals awake", found.pop("awake")[0] * 100, repainting, "%", "≤ 0.2"
    for name, (share, _wake_ups) in found.items():
        target = "≤ 0.4" if name == "timed game" else "≤ 0.2"
        yield f"CPU left alone: {name}", share * 100, bare, "%", target
    yield "Wake-ups left alone: timed game", found.pop("timed game")[1], 15, "a second", "≤ 1"
    most = max(wake_ups for _share, wake_ups in found.values())
    yield "Wake-ups left alone: the worst of the others", most, 15, "a second", "≤ 1"
    yield (
        "The first tap after that, with its sound",
        call("probes", "first_tap()")[0] * 1000,
        100,
        "ms",
        "≤ 1",
    )


def full_hd() -> Rows:
    repaints = [call("baselines", f"repaint({FULL_HD})")[0]]
    plays, peaks = [], []
    for _ in range(PLAYS):
        scenes, peak = call("probes", f"frames({FULL_HD})")
        plays.append(scenes)
        peaks.append(peak)
        repaints.append(call("baselines", f"repaint({FULL_HD})")[0])
    plain = median(repaints) * 1000
    for name in plays[0]:
        slow = median(_slow_ms(play[name]) for play in plays)
        yield f"1080p frame, 99th percentile: {name}", slow, plain, "ms", "≤ 2.5"
    bare = call("baselines", f"bool(bare_window({FULL_HD}))")[1]
    yield "Peak memory at 1080p", max(peaks), bare, "MB", "≤ 3.5"


def _slow_ms(frames: list[float]) -> float:
    """The 99th percentile."""
    return quantiles(frames, n=100, method="inclusive")[-1] * 1000


def ultra_hd() -> Rows:
    plain = call("baselines", f"repaint({ULTRA_HD})")[0] * 1000
    for name, frames in call("probes", f"frames({ULTRA_HD})")[0].items():
        yield f"4K frame, median: {name}", median(frames) * 1000, plain, "ms", "≤ 0.8"


def longest() -> Rows:
    plain = call("baselines", f"repaint({FULL_HD})")[0] * 1000
    for name, seconds in call("probes", "longest_frames()")[0].items():
        yield f"Longest frame: {name}", seconds * 1000, plain, "ms", "≤ 10"


def taps() -> Rows:
    yield "Taps answered in the next frame", call("probes", "taps_answered(148)")[0], 148, "taps", "1"


def simulate() -> Rows:
    seconds, printed = python("-m", "war", "simulate", "--games", "30000", "--json")
    summary, bare = json.loads(printed), call("baselines", "flips_a_second(10000)")[0]
    yield (
        "`war simulate`",
        summary["flips"]["mean"] * summary["games"] / seconds / 1e6,
        bare / 1e6,
        "M flips/s",
        "≥ 1",
    )


def memory() -> Rows:
    marks = call("probes", "soak(1000, 500)")[0]
    yield "Memory after 1,000 games, beside that after 200", marks[4], marks[0], "MB", "flat"
    yield "Memory after 500 resizes, beside that after 100", marks[9], marks[5], "MB", "flat"


PARTS = {
    part.__name__: part for part in (start, waits, rest, full_hd, ultra_hd, longest, taps, simulate, memory)
}


def main(*names: str) -> None:
    compileall.compile_dir("war", quiet=1)  # as an installed game is
    print("| What | Measured | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    for name in names or PARTS:
        for what, measured, baseline, unit, target in PARTS[name]():
            ratio = measured / baseline
            print(
                f"| {what} | {measured:.3g} {unit} | {baseline:.3g} {unit} | {ratio:.2f} | {target} |",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])

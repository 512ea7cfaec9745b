"""Kill the real game while it converts a folder of format 1. Nothing may be lost, and nothing doubled.

    python -m build_scripts.bench.kill_migration [KILLS [FOLDER ...]]

The folders are copied, never changed. With none given, it uses the tests' samples.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.bench.kill_test import HEADLESS
from war.storage.folder import GAME_FILE, SCORES_FILE, SETTINGS_FILE, WRITING_ORDER
from war.storage.store import Store

ROOT = Path(__file__).parents[2]
SAMPLES = {GAME_FILE: "war-1.json", SETTINGS_FILE: "settings-1.json", SCORES_FILE: "scores-1.json"}
OPEN_THE_GAME = """
import sys, pathlib, pygame
from war.app import App
pygame.display.init()
App(pathlib.Path(sys.argv[1])).run()
"""
LONGEST_LIFE = 0.012  # seconds, from just before the first write


def all_that_is_kept(folder: Path) -> object:
    store = Store(folder)
    assert not store.notices, store.notices[0]
    store.fill_seats()
    return store.settings, store.roster, store.saved, store.shelf


def kill_once(folder: Path, life: float) -> None:
    command = [sys.executable, "-c", OPEN_THE_GAME, str(folder)]
    with subprocess.Popen(command, cwd=ROOT, env=os.environ | HEADLESS) as process:
        try:
            while not (folder / "lock").exists():
                assert process.poll() is None, "the game stopped by itself"
            time.sleep(life)
        finally:
            process.kill()


def converted_files(folder: Path) -> str:
    paths = [folder / name for name in WRITING_ORDER if (folder / name).exists()]
    return " ".join(path.stem for path in paths if json.loads(path.read_bytes())["version"] > 1) or "none"


def main(kills: str = "100", *given: str) -> None:
    dice = random.Random(1)
    seen = Counter[str]()
    with TemporaryDirectory(prefix="war-kills-") as name:
        samples = Path(name) / "samples"
        samples.mkdir()
        for file, sample in SAMPLES.items():
            shutil.copy(ROOT / "tests" / "storage" / "samples" / sample, samples / file)
        originals = [Path(folder) for folder in given] or [samples]
        for kill in range(int(kills)):
            original = originals[kill % len(originals)]
            folder = Path(name) / str(kill)
            shutil.copytree(original, folder, ignore=shutil.ignore_patterns("lock"))
            kill_once(folder, LONGEST_LIFE * dice.random() ** 2)
            assert all_that_is_kept(folder) == all_that_is_kept(original), f"kill {kill}, of {original}"
            seen[converted_files(folder)] += 1
    print(f"{kills} kills: every folder opened whole. Converted by then:", dict(seen.most_common()))


if __name__ == "__main__":
    main(*sys.argv[1:])

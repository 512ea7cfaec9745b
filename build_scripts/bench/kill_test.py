"""Kill the real game at random moments. What it has stored must open, and be at most a second old.

python -m build_scripts.bench.kill_test [KILLS [SEED]]
"""

import os
import random
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from war.engine.rules import Rules
from war.engine.setup import Setup
from war.storage.saved_game import SavedGame
from war.storage.store import Store

SETUPS = (
    Setup(Rules(), ("human", "hard")),
    Setup(Rules(face_down=3, minutes=3), ("human", "easy")),
    Setup(Rules(won="aside", face_down=0), ("human", "human")),
    Setup(Rules(), ("human", "human", "easy", "hard")),
    Setup(Rules(game="ratscrew"), ("human", "hard")),
)
LONGEST_LIFE = 2.0  # seconds, from the first frame


def play(folder: Path, setup: Setup) -> None:
    """The game's own main loop, with a busy hand at the keys. Each frame prints where the game has got to."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    from war.app import App
    from war.match.description import Action, Mode
    from war.scenes.table import Table
    from war.selftest.driver import Driver

    class Played(App):
        def frame(self, dt: float) -> None:
            scene = self.context.scenes.top
            if isinstance(scene, Table):
                if rushing and scene.match.mode is Mode.BY_HAND:
                    scene.match.do(Action("fast"))
                print(
                    time.time(),
                    self.context.store.saved and self.context.store.saved.id,
                    scene.match.game.steps,
                )
            else:
                print(time.time(), None, 0)
            keys = [pygame.K_SPACE, pygame.K_f] + [pygame.K_n] * (random.random() < 0.02)
            for key in keys if isinstance(scene, Table) else ():
                Driver.post(pygame.KEYDOWN, key=key, mod=0, scancode=0)
            if random.random() < 0.1:  # so that the settings are being written too
                self.context.change(voice=not self.context.settings.voice)
            super().frame(dt)

    pygame.display.init()
    rushing = setup.deal % 3 > 0
    saved = Store(folder).saved
    unfinished = saved and saved.history.steps and not saved.restore().outcome
    app = Played(folder, None if unfinished else setup)
    if unfinished:
        app.context.scenes.top.controls["play"].action()
    app.run()


@contextmanager
def playing(folder: Path, setup: Setup) -> Iterator["subprocess.Popen[str]"]:
    """A process that continues the stored game, or else deals this one. Leaving the block kills it."""
    command = [sys.executable, "-u", "-m", "build_scripts.bench.kill_test", "play", str(folder)]
    with subprocess.Popen(
        [*command, msgspec.json.encode(setup).decode()],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def kill_once(folder: Path, setup: Setup, life: float) -> list[tuple[float, str, int]]:
    """The time, the game's id and its steps at each frame."""
    with playing(folder, setup) as process:
        assert process.stdout
        lines = [process.stdout.readline()]
        time.sleep(life)
        assert process.poll() is None, "the game stopped by itself"
        process.kill()
        lines += process.stdout.readlines()
    frames = (line.split() for line in lines if line.endswith("\n"))
    return [(float(when), game, int(steps)) for when, game, steps in frames]


def state_of(saved: SavedGame | None) -> str:
    if not saved:
        return "before the first write"
    game = saved.restore()
    return "after the end" if game.outcome else "with cards at stake" if game.at_stake else "between battles"


def main(kills: str = "200", seed: str = "1") -> None:
    dice, seen, worst = random.Random(seed), Counter[str](), 0.0
    with TemporaryDirectory(prefix="war-kills-") as name:
        folder = Path(name)
        for kill in range(int(kills)):
            if kill % 5 == 0:
                (folder / "game.json").unlink(
                    missing_ok=True
                )  # or one long game would take most of the kills
            setup = replace(dice.choice(SETUPS), deal=dice.randint(1, 999_999))
            had_game = (folder / "game.json").exists()
            frames = kill_once(folder, setup, dice.uniform(0, LONGEST_LIFE))
            store = Store(folder)
            assert not store.notices, f"kill {kill}: {store.notices[0]}"
            saved = store.saved
            assert saved or not had_game, f"kill {kill}: the stored game is gone"
            stored_id, stored_steps = (saved.id, saved.history.steps) if saved else ("", 0)
            unstored = [
                at
                for at, game, steps in frames
                if game != "None" and (game != stored_id or steps > stored_steps)
            ]
            lost = frames[-1][0] - unstored[0] if unstored else 0
            assert lost <= 1, f"kill {kill}: {lost:.2f} s of play were lost"
            worst = max(worst, lost)
            seen[state_of(saved)] += 1
            seen["in the middle of a write"] += any(folder.glob("*.draft"))
            for draft in folder.glob("*.draft"):
                draft.unlink()
    print(f"{kills} kills, seed {seed}: every file opened, and at most {worst:.2f} s of play was lost.")
    print(dict(seen.most_common()))


if __name__ == "__main__":
    if sys.argv[1:2] == ["play"]:
        play(Path(sys.argv[2]), msgspec.json.decode(sys.argv[3], type=Setup))
    else:
        main(*sys.argv[1:])

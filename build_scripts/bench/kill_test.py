"""Kill the real game at random moments. What it has stored must open, and be at most a second old.

After some of the kills a file is damaged too, as by a power cut, and must come back from its good copy.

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
import pygame

from war.app import App
from war.desktop.sdl import open_display
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.scenes.home.menu import Menu
from war.scenes.play.table import Table
from war.selftest.driver import Driver
from war.storage.family.character import COLOURS
from war.storage.family.parties import seat_people
from war.storage.family.seating import people_for
from war.storage.folder import FROM_THE_COPY, GOOD_COPIES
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
LONGEST_LOSS = 1.0  # seconds
KILLS_A_GAME = 5  # or one long game would take most of them
RUSH_CHANCE = 2 / 3  # for each game
SLAP_CHANCE = 0.02  # for each frame
SETTINGS_CHANCE = 0.1
DAMAGE_CHANCE = 1 / 3  # for each kill
NO_GAME = "none"
HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

Frame = tuple[float, str, int]  # the time, the game's id and its steps


def play(folder: Path, setup: Setup) -> None:
    """The game's own main loop, with a busy hand at the keys. Each frame prints where the game has got to."""

    class Played(App):
        rushed: object = None  # the table on which Fast-forward has been pressed

        def frame(self, dt: float, nap: float = 0) -> None:
            scene = self.context.scenes.top
            saved = self.context.store.saved
            if isinstance(scene, Table) and saved:
                print(time.time(), saved.id, scene.playthrough.game.steps)
                self.play_at(scene)
            else:
                print(time.time(), NO_GAME, 0)
            if random.random() < SETTINGS_CHANCE:  # so that the settings are being written too
                self.context.change(host=not self.context.settings.host)
            if random.random() < SETTINGS_CHANCE:  # and the players, and the shelf
                store = self.context.store
                who = replace(store.roster.players[0].who, colour=random.choice(COLOURS))
                self.context.keep_roster(store.roster.restyling(who))
                store.keep_shelf()
            super().frame(dt, nap)

        def play_at(self, table: Table) -> None:
            if self.rushed is table:
                return
            if rushing and "fast" in table.controls:
                self.rushed = table
                table.controls["fast"].action()
                return
            keys = [pygame.K_SPACE, pygame.K_f]
            if random.random() < SLAP_CHANCE:
                keys.append(pygame.K_n)
            for key in keys:
                Driver.post(pygame.KEYDOWN, key=key, mod=0, scancode=0)

    open_display()
    rushing = random.Random(setup.deal).random() < RUSH_CHANCE
    app = Played(folder)
    context = app.context
    menu = context.scenes.top
    assert isinstance(menu, Menu)
    if context.store.saved and context.store.unfinished_game():
        menu.dealer.resume()
    else:  # for one of two children, or for both
        family = people_for(("human", "human"), (), context.store.roster)
        context.keep_roster(context.store.roster.welcoming(family))
        context.choose(seat_people, random.sample(family, setup.players.count("human")))
        menu.dealer.deal(setup)
    app.run()


@contextmanager
def playing(folder: Path, setup: Setup) -> Iterator[subprocess.Popen[str]]:
    """A process that continues the stored game, or else deals this one. Leaving the block kills it."""
    python = [sys.executable, "-u", "-X", "faulthandler", "-X", "lazy_imports=all"]  # lazy, as `war` is
    command = [*python, "-m", "build_scripts.bench.kill_test", "play", str(folder)]
    with subprocess.Popen(
        [*command, msgspec.json.encode(setup).decode()],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | HEADLESS,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def kill_once(folder: Path, setup: Setup, life: float) -> list[Frame]:
    with playing(folder, setup) as process:
        assert process.stdout
        lines = [process.stdout.readline()]
        time.sleep(life)
        assert process.poll() is None, f"the game stopped by itself, with status {process.returncode}"
        process.kill()
        lines += process.stdout.readlines()
    frames = (line.split() for line in lines if line.endswith("\n"))
    return [(float(when), game, int(steps)) for when, game, steps in frames]


def state_of(saved: SavedGame | None) -> str:
    if not saved:
        return "before the first write"
    game = saved.restore()
    if game.outcome:
        return "after the end"
    return "with cards at stake" if game.at_stake else "between battles"


def seconds_lost(frames: list[Frame], saved: SavedGame | None) -> float:
    """From the first frame whose play is not stored, to the last."""
    killed_at = frames[-1][0]
    for when, game_id, steps in frames:
        stored = saved and game_id == saved.id and steps <= saved.history.steps
        if game_id != NO_GAME and not stored:
            return killed_at - when
    return 0


def damage(path: Path, dice: random.Random) -> None:
    data = path.read_bytes()
    path.write_bytes(dice.choice((b"", data[: len(data) // 2], bytes(len(data)))))


def check_nothing_is_lost(before: Store, after: Store) -> None:
    for profile in before.roster.players:
        assert after.roster[profile.who.id].games >= profile.games, "a game is no longer counted"
    for game in before.shelf.unfinished:
        is_anothers = after.saved and after.saved.party != game.party
        assert not is_anothers or after.shelf.game_of(game.party) or after.roster.has_counted(game.id), (
            "a sibling's game is gone"
        )


def main(kills: str = "200", seed: str = "1") -> None:
    dice = random.Random(seed)
    seen = Counter[str]()
    worst = 0.0
    with TemporaryDirectory(prefix="war-kills-") as name:
        folder = Path(name)
        game_file = folder / "game.json"
        for kill in range(int(kills)):
            if kill % KILLS_A_GAME == 0:
                game_file.unlink(missing_ok=True)
            setup = replace(dice.choice(SETUPS), deal=dice.randint(1, 999_999))
            had_game = game_file.exists()
            before = Store(folder)
            frames = kill_once(folder, setup, dice.uniform(0, LONGEST_LIFE))
            victim, copy = dice.choice(list(GOOD_COPIES.items()))
            is_damaged = dice.random() < DAMAGE_CHANCE and (folder / copy).exists()
            if is_damaged:
                damage(folder / victim, dice)
                seen["with a file damaged"] += 1
            store = Store(folder)
            assert list(store.notices) == ([FROM_THE_COPY] if is_damaged else []), (
                f"kill {kill}: {store.notices}"
            )
            check_nothing_is_lost(before, store)
            assert store.saved or not had_game, f"kill {kill}: the stored game is gone"
            lost = seconds_lost(frames, store.saved)
            assert lost <= LONGEST_LOSS, f"kill {kill}: {lost:.2f} s of play were lost"
            worst = max(worst, lost)
            seen[state_of(store.saved)] += 1
            for draft in folder.glob("*.draft"):
                seen["in the middle of a write"] += 1
                draft.unlink()
            store.writer.close()
    print(f"{kills} kills, seed {seed}: every file opened, and at most {worst:.2f} s of play was lost.")
    print(dict(seen.most_common()))


if __name__ == "__main__":
    if sys.argv[1:2] == ["play"]:
        play(Path(sys.argv[2]), msgspec.json.decode(sys.argv[3], type=Setup))
    else:
        main(*sys.argv[1:])

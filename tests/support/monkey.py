"""A seeded monkey at the keyboard, mouse and glass. After every event the game must still be sound.

python -m tests.support.monkey [EVENTS [SEED]]

A long run also fails if it has not been to all the main screens.
"""

import os
import random
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from tests.support.playing import PAIR, SOLO, start
from war.app import App
from war.desktop.sdl import open_display
from war.engine.games import GAMES
from war.engine.setup import Setup
from war.engine.starting import new_game
from war.scenes.play.table import Table
from war.selftest.driver import Driver
from war.storage.family.removals import MOST_DELETED
from war.storage.family.roster import MOST_MADE
from war.table.keys import FLIP_KEYS
from war.table.pick.keys import HAND_KEYS
from war.table.ratscrew.keys import SLAP_KEYS
from war.ui.canvas import Canvas

KEYS = (
    *(FLIP_KEYS + SLAP_KEYS) * 2,
    *HAND_KEYS[0],
    *HAND_KEYS[1],
    *(pygame.K_TAB, pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_F11, pygame.K_F5),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN),
    *(pygame.K_0, pygame.K_1, pygame.K_4),
)
TEXTS = ("a", "Ж", "é", " ", "7", "0", "{0}", "%s", "漢", "😀", "\u0301", "\t", "²", "a long paste of words")
SIZES = ((0, 0), (1, 1), (3, 900), (900, 3), (500, 800), (640, 640), (1366, 768), (3840, 2160))
WINDOW_EVENTS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWEXPOSED)
LONG_RUN = 10_000  # events
MAIN_SCREENS = {
    *("Menu", "Table", "Pause", "Result", "HowToPlay", "SettingsScreen", "NewPlayer", "NameScreen"),
    *(f"{game} for 2" for game in GAMES),
}


class Monkey:
    def __init__(self, driver: Driver, seed: int) -> None:
        self.driver, self.dice = driver, random.Random(seed)
        self.seen: Counter[str] = Counter()
        self._cards: dict[object, list[int]] = {}
        random.seed(seed)  # the deals
        driver.app.window.minimum_size = (0, 0)

    def run(self, events: int) -> None:
        moves = {
            self._tap: 40,
            self._key: 25,
            self._pointer: 18,
            self._wait: 10,
            self._hold: 1.5,
            self._type: 3,
        }
        moves |= {self._window: 1, self._resize: 0.15}
        if events >= LONG_RUN:  # by chance alone, few games would be reached and fewer finished
            moves |= {self._sit_down: 0.3, self._play_on: 0.6}
        for _ in range(events):
            self.dice.choices(list(moves), list(moves.values()))[0]()
            self.driver.app.frame(self.dice.choice((0, 0.016, 0.016, 0.1, 0.25, 3600)))
            self._check()

    def _sit_down(self) -> None:
        game = self.dice.choice(list(GAMES.values()))
        rules = self.dice.choice(list(game.presets.values())).rules
        if game.has_limits:
            rules = replace(rules, flips=self.dice.randint(1, 12))
        start(self.driver, Setup(rules, self.dice.choice((SOLO, PAIR)), self.dice.randint(1, 999)))

    def _play_on(self) -> None:
        for _ in range(6):
            for key in *FLIP_KEYS, *(self.dice.choice(keys) for keys in HAND_KEYS):
                self.driver.post(pygame.KEYDOWN, key=key, mod=0, scancode=0)
                self.driver.post(pygame.KEYUP, key=key, mod=0, scancode=0)
            self._wait()

    def _somewhere(self) -> tuple[float, float]:
        controls, area = list(self.driver.scene.controls.values()), self.driver.app.canvas.area
        if self.dice.random() < 0.8:
            return self.dice.choice(controls).rect.center
        return self.dice.uniform(-0.1, 1.1) * area.w, self.dice.uniform(-0.1, 1.1) * area.h

    def _tap(self) -> None:
        at = self._somewhere()
        for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
            self.driver.mouse(kind, at)

    def _pointer(self) -> None:
        if self.dice.random() < 0.7:
            kind = self.dice.choice((pygame.FINGERDOWN, pygame.FINGERUP, pygame.FINGERMOTION))
            self.driver.finger(kind, self.dice.randrange(10), self._somewhere())
        else:
            kind = self.dice.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION))
            self.driver.mouse(kind, self._somewhere(), self.dice.random() < 0.3)

    def _key(self) -> None:
        key, down, up = self.dice.choice(KEYS), pygame.KEYDOWN, pygame.KEYUP
        for kind in self.dice.choice(((down, up), (down, up), (down,), (up,))):
            self.driver.post(kind, key=key, mod=self.dice.choice((0, pygame.KMOD_SHIFT)), scancode=0)

    def _type(self) -> None:
        self.driver.post(pygame.TEXTINPUT, text=self.dice.choice(TEXTS))

    def _wait(self) -> None:
        for _ in range(4):
            self.driver.app.frame(0.25)

    def _hold(self) -> None:
        self.driver.mouse(pygame.MOUSEBUTTONDOWN, self._somewhere())
        self._wait()

    def _window(self) -> None:
        self.driver.post(self.dice.choice(WINDOW_EVENTS))
        self._tap()
        self._wait()
        self.driver.post(pygame.WINDOWRESTORED)

    def _resize(self) -> None:
        for size in self.dice.choice(SIZES), (self.dice.randint(200, 640), self.dice.randint(200, 480)):
            self.driver.app.window.size = max(1, size[0]), max(1, size[1])
            self._wait()

    def _check(self) -> None:
        if self.dice.random() < 0.02:
            self._check_repaint()
        scene = self.driver.scene
        self.seen[type(scene).__name__] += 1
        self._check_players()
        if not isinstance(scene, Table):
            return
        match, game = scene.match, scene.match.game
        self.seen[f"{game.rules.game} for {len(game.seats)}"] += 1
        if game.setup not in self._cards:
            self._cards = {game.setup: sorted(card for pile in new_game(game.setup).piles for card in pile)}
        held = [card for cards in (*game.piles, *game.aside, game.at_stake) for card in cards]
        assert sorted(held) == self._cards[game.setup], "a card was lost or doubled"
        if self.driver.app.minimised:
            return
        shown, sprites = scene.renderer.shown, scene.renderer.cards.lying
        assert set(sprites) <= {card.card for card in shown.cards}, "a stale card lies on the table"
        if match.resting and shown == match.describe():
            self.seen["settled"] += 1
            on_table = {card.card for card in shown.cards}
            in_piles = sum(seat.pile + seat.aside for seat in shown.seats)
            assert in_piles + len(on_table) == game.size, "the counts on show are wrong"
            assert set(game.at_stake) <= on_table, "a card is missing from the table"
            assert set(game.at_stake[-3:]) <= set(sprites) or game.rules.game != "war", "a card is not drawn"

    def _check_players(self) -> None:
        context = self.driver.app.context
        assert len(context.store.roster.players) <= MOST_MADE + MOST_DELETED, "there are too many players"
        for profile in context.store.roster.players:
            assert len(profile.presents) <= profile.presents_earned, "a present was doubled"
        if isinstance(self.driver.scene, Table):
            avatars = self.driver.scene.renderer.look.avatars
            animals = {avatar.animal for avatar in avatars}
            colours = {avatar.colours for avatar in avatars}
            assert len(animals) == len(colours) == len(avatars), "two seats look alike"

    def _check_repaint(self) -> None:
        """Patching the screen must give the very picture that painting all of it would."""
        app = self.driver.app
        app.canvas.forget()
        app.frame(0)
        if app.minimised or app.images.unfinished:
            return
        screen = app.window.get_surface()
        self._tap()
        app.frame(0.05)
        if app.images.unfinished or screen is not app.window.get_surface():
            return
        canvas, whole = Canvas(screen.size, app.images), screen.copy()
        app.context.scenes.draw(canvas)
        canvas.show(whole)
        assert whole.get_buffer().raw == screen.get_buffer().raw, "the screen shows something stale"


def main(events: str = "1000000", seed: str = "1") -> None:
    open_display()
    with TemporaryDirectory() as folder:
        app = App(Path(folder))
        app.window.size = (480, 300)
        monkey = Monkey(Driver(app), int(seed))
        app.finish_starting()
        try:
            monkey.run(int(events))
        finally:
            app.close()
        assert not App(Path(folder)).context.store.notices, "what it stored does not open"
    missed = MAIN_SCREENS - monkey.seen.keys()
    assert not missed or int(events) < LONG_RUN, f"it never reached {', '.join(sorted(missed))}"
    print(f"{int(events):,} events, seed {seed}, no fault.", dict(monkey.seen.most_common()))


if __name__ == "__main__":
    main(*sys.argv[1:])

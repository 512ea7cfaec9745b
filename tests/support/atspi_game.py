"""Play a whole game as a screen reader's user would: through AT-SPI alone, with no key, click or picture.

    /usr/bin/python3 tests/support/atspi_game.py COMMAND...

COMMAND starts the game. This needs Debian's xvfb, dbus, at-spi2-core and python3-pyatspi, and
imports nothing of the game's.
"""

import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from tempfile import TemporaryDirectory

from gi.repository import GLib

PATIENCE = 20  # seconds
CARDS = "one two three four five six seven eight nine ten".split()  # noqa: SIM905
FLIPS = 10
WARNINGS = r"(\w+: Last card! ?|Last flip! ?|Flip again\. ?)+"
THINKING = 0.4  # seconds: the game takes a quicker answer for mashing
LOOKING_AT_A_WAR = 1  # seconds, before a tap may sweep its prize away
BUTTON, CHOICE, SCREEN = "push button", "radio button", "landmark"


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def private_desktop():
    """A display, a session bus and folders of its own, so that the real desktop's are never touched."""
    with ExitStack() as stack:

        def address_of(command):
            server = running(*command.split(), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            return stack.enter_context(server).stdout.readline().strip()

        home = stack.enter_context(TemporaryDirectory())
        for variable in "WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS":
            os.environ.pop(variable, None)
        os.environ |= {
            "XDG_RUNTIME_DIR": home,
            "XDG_DATA_HOME": home,
            "GSETTINGS_BACKEND": "memory",
            "LANGUAGE": "en",
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "DISPLAY": ":" + address_of("Xvfb -displayfd 1 -noreset -screen 0 1024x768x24"),
        }
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = address_of("dbus-daemon --session --print-address")
        yield


def switch_accessibility(on):
    """As a reader does when it starts. The session's bus starts the accessibility bus by itself."""
    send = "dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus"
    setting = "org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:IsEnabled"
    value = f"variant:boolean:{str(on).lower()}"
    subprocess.run([*send.split(), *setting.split(), value], check=True, stdout=subprocess.DEVNULL)


class Reader:
    def __init__(self):
        import pyatspi  # which connects as it is imported

        self._events = GLib.MainContext.default()
        self._desktop = pyatspi.Registry.getDesktop(0)
        self._heard = []
        pyatspi.Registry.registerEventListener(self._hear, "object:announcement")

    def until(self, what, find):
        deadline = time.monotonic() + PATIENCE
        while not (found := find()):
            if time.monotonic() > deadline:
                sys.exit(f"Waited in vain for {what}. The window has: {[node.name for node in self.nodes()]}")
            time.sleep(0.02)
            while self._events.iteration(False):
                pass
        return found

    def nodes(self, parent=None):
        parent = self._desktop if parent is None else parent
        parent.clearCache()
        for child in parent:
            if child is not None:
                yield child
                yield from self.nodes(child)

    def find(self, role, name):
        def match():
            with suppress(GLib.Error):  # a node went as it was being read
                return [node for node in self.nodes() if (node.name, node.getRoleName()) == (name, role)]

        return self.until(f"the {role} {name!r}", match)[0]

    def press(self, role, name):
        node = self.find(role, name)
        node.queryComponent().grabFocus()
        self.until(f"the focus on {name!r}", lambda: has_state(node, "focused"))
        node.queryAction().doAction(0)
        return node

    def listen(self, pattern):
        """The next announcement must be this one, a warning apart."""
        self.until(repr(pattern), lambda: self._heard)
        words = self._heard.pop(0)
        print(f"  {words}", flush=True)
        if re.fullmatch(WARNINGS, words):
            return self.listen(pattern)
        return re.match(pattern, words) or sys.exit(f"Expected {pattern!r}.")

    def _hear(self, event):
        self._heard.append(event.any_data)


def has_state(node, state):
    node.clearCache()
    return state in [each.value_nick for each in node.getState().getStates()]


def choose_the_game(reader):
    reader.press(BUTTON, "Grown-ups")
    reader.press(BUTTON, "Settings")
    reader.listen("Page 1")
    fast = reader.press(CHOICE, "Fast")
    reader.until("Fast to be chosen", lambda: has_state(fast, "checked"))
    for screen in "Grown-ups", "Home":
        reader.press(BUTTON, "Back")
        reader.find(SCREEN, screen)
    reader.press(BUTTON, "Learn")
    reader.press(CHOICE, "My first game")
    reader.press(BUTTON, "Play")
    reader.listen("Fox: 10 cards. Bear: 10 cards. Fox flips with Space.")


def answer(reader, name):
    time.sleep(THINKING)
    reader.press(BUTTON, name)


def play_a_flip(reader, example, miss):
    """Who took it, judged from the cards as they were announced. Nobody, for a tie."""
    reader.press(BUTTON, "Flip")
    cards = r"Fox: (\w+). Bear: (\w+). Who won\?"
    question = reader.listen(
        f"First, an example. {cards}" if example else f"{cards} Choose: Fox, Bear, Same!"
    )
    fox, bear = map(CARDS.index, question.groups())
    winner = None if fox == bear else "Fox" if fox > bear else "Bear"
    if example:
        reader.listen(".*The answer")
    if miss:
        answer(reader, "Bear" if winner == "Fox" else "Fox")
        reader.listen("Not quite.")
    answer(reader, winner or "Same!")
    reader.listen("That’s right!$" if miss or example else "That’s right! A star!")
    return winner


def play(reader):
    choose_the_game(reader)
    won = {"Fox": 0, "Bear": 0}
    pot = 0
    for flip in range(FLIPS):
        winner = play_a_flip(reader, example=flip == 0, miss=flip == 1)
        pot += 2
        if not winner:
            reader.listen(".*WAR.*!")
            continue
        reader.listen(f"{winner} has {won[winner] + FLIPS - 1 - flip}, and takes {pot} more\\.")
        won[winner] += pot
        if pot > 2:
            time.sleep(LOOKING_AT_A_WAR)
        pot = 0
    if pot:
        reader.listen("A tie on the last cards")
    fox, bear = (cards + pot // 2 for cards in won.values())
    verdict = "A draw: you both win!" if fox == bear else "Fox wins!" if fox > bear else "Bear wins!"
    reader.listen(f"{verdict} Fox: {fox} cards?, {FLIPS - 2} stars. Bear: {bear} cards?\\.")
    reader.find(BUTTON, "Play again")


def main():
    with private_desktop():
        switch_accessibility(on=True)
        reader = Reader()
        with running(*sys.argv[1:]) as game:
            play(reader)
        if game.returncode:
            sys.exit(f"The game left with status {game.returncode}.")
    print("Played a whole game through AT-SPI.")


if __name__ == "__main__":
    main()

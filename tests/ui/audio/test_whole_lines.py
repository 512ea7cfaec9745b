"""At a child's pace the host finishes her sentences. It goes by the clips' real lengths, with no window."""

import struct
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import PurePosixPath
from random import Random

import pytest

from war.asset_folder import ASSETS
from war.engine.games import GAMES
from war.engine.learning import stage_of
from war.engine.options import PRESETS
from war.engine.setup import Setup
from war.engine.starting import new_game
from war.match.bookmark import Bookmark
from war.match.description import MODE_ACTIONS, Action
from war.match.options import PlayOptions
from war.scenes.play.prompter import Prompter
from war.scenes.play.table import LAST_SWEEP
from war.table.games import GAME_PARTS
from war.ui.audio.host import Host

LANGUAGES = sorted(folder.name for folder in (ASSETS / "voice").iterdir())
EVERY_PRESET = {key: preset.rules for game in GAMES.values() for key, preset in game.presets.items()}
SOLO = ("human", "normal")
FRAME = 0.05
OPUS_RATE = 48_000


@cache
def seconds_of(clip):
    """Its last page counts its samples, and its header those that are skipped."""
    ogg = (ASSETS / clip).read_bytes()
    (samples,) = struct.unpack_from("<q", ogg, ogg.rindex(b"OggS") + 6)
    (skipped,) = struct.unpack_from("<H", ogg, ogg.index(b"OpusHead") + 10)
    return (samples - skipped) / OPUS_RATE


@dataclass
class Said:
    line: str
    ends: float
    whole: bool = True


class Listener:
    """It stands where the speaker would, behind a real host."""

    started = True

    def __init__(self, language):
        self.said = []
        self.now = 0
        self.host = Host(self)
        self.host.speak_in(language)
        self.prompter = Prompter(self.host)

    def prepare(self, clip):
        pass

    def speak(self, clip):
        self.stop_speaking()
        self.said.append(Said(PurePosixPath(clip).stem, self.now + seconds_of(clip)))
        return seconds_of(clip)

    def stop_speaking(self):
        if self.said and self.now < self.said[-1].ends:
            self.said[-1].whole = False
        return 0


def press(match, dice):
    """What is plainly wanted, or else anything. Answers are guessed, so most are helped with."""
    offered = [action for action in match.describe().actions if action not in MODE_ACTIONS]
    answers = [action for action in offered if action.name == "answer"]
    if answers:
        match.do(dice.choice(answers))
    elif offered:
        match.do(match.obvious_action() or dice.choice(offered))


def listen(setup, presses=1000, press=press, pace=1):
    """To a newcomer's game, at a press every 2.5 to 3 s. What was said, by language."""
    match = GAME_PARTS[setup.rules.game].match(new_game(setup), Bookmark())
    asked = match.people if stage_of(setup.rules, len(setup.players)) else ()
    match.options = PlayOptions(coached=True, asked=asked, pace=pace)
    listeners = {language: Listener(language) for language in LANGUAGES}
    dice = Random(setup.deal)
    now, next_press, shown = 0, dice.uniform(2.5, 3), None
    while presses and not (match.over and match.beat_time > LAST_SWEEP):
        now += FRAME
        if now >= next_press:
            press(match, dice)
            presses -= 1
            next_press = now + dice.uniform(2.5, 3)
        match.update(FRAME)
        if not shown or shown.beat_number != match.beat_number:
            shown = match.describe()
        for listener in listeners.values():
            listener.now = now
            listener.prompter.follow(shown)
            listener.host.update(FRAME, ())
    for listener in listeners.values() if match.over else ():
        listener.host.change_screen()
    return {language: listener.said for language, listener in listeners.items()}


def unfinished(said):
    return [each.line for each in said if not each.whole]


@pytest.mark.parametrize("preset", EVERY_PRESET)
def test_nineteen_in_twenty_lines_are_finished_in_every_game_and_language(preset):
    games = [listen(Setup(EVERY_PRESET[preset], SOLO, deal), presses=25) for deal in (1, 2)]
    for language in LANGUAGES:
        said = [each for game in games for each in game[language]]
        assert said
        assert len(unfinished(said)) <= len(said) / 20, (language, unfinished(said))


def press_knowingly(match, _dice):
    asking = match.describe().detail.asking
    if asking:
        best = match.beat.middle.flip.best
        match.do(Action("answer", asking.seat, best[0] if len(best) == 1 else asking.choices[-1]))
    else:
        match.do(Action("flip"))


def test_the_praises_come_in_no_fixed_order_and_never_twice_running():
    followers = set()
    for deal in range(4):
        said = listen(Setup(PRESETS["first"].rules, SOLO, deal), press=press_knowingly)["en"]
        followers |= set(pairwise(each.line for each in said if each.line.startswith("praise-")))
    assert len(followers) > 8
    assert all(one != other for one, other in followers)

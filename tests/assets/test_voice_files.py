"""The shipped clips are those that the recogniser heard, of the script as it stands."""

import hashlib
import json
from pathlib import Path

import pygame
import pytest

from build_scripts.assets.voice.script import LINES, longest, read_script
from war.words import LANGUAGES

VOICE = Path(__file__).parents[2] / "assets" / "voice"
VOICED = sorted(folder.name for folder in VOICE.iterdir())


@pytest.mark.parametrize("language", VOICED)
def test_a_voice_has_every_line_in_the_take_that_was_checked(language):
    record = json.loads((LINES.parent / "heard" / f"{language}.json").read_bytes())
    script = read_script(language)
    assert language in LANGUAGES
    assert script.keys() == read_script("en").keys()
    assert script == {name: line["words"] for name, line in record.items()}
    clips = {
        path.stem: hashlib.sha256(path.read_bytes()).hexdigest() for path in (VOICE / language).iterdir()
    }
    assert clips.keys() == script.keys()
    assert all(clips[name].startswith(line["sha256"]) for name, line in record.items())


@pytest.fixture(scope="module", params=VOICED)
def seconds(request):
    """How long each line of a language lasts, in the game's mixer."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.init()
        try:
            return {path.stem: pygame.Sound(path).get_length() for path in (VOICE / request.param).iterdir()}
        finally:
            pygame.mixer.quit()


def test_no_line_outlasts_its_time(seconds):
    assert {name: length for name, length in seconds.items() if round(length, 2) > longest(name)} == {}


def test_the_longest_verdict_takes_a_second_and_a_half(seconds):
    halves = (max(seconds[name] for name in seconds if name.startswith(half)) for half in ("card-", "beats-"))
    assert sum(halves) <= 1.5


def test_the_voices_are_small():
    assert sum(path.stat().st_size for path in VOICE.rglob("*.ogg")) < 5_000_000

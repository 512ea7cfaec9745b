"""The shipped clips are those that the recogniser heard, of the script as it stands."""

import hashlib
import json
from pathlib import Path
from struct import unpack_from

import pygame
import pytest

from build_scripts.assets.voice.script import LINES, longest, read_script
from war.words import LANGUAGES

VOICE = Path(__file__).parents[2] / "assets" / "voice"
VOICED = sorted(folder.name for folder in VOICE.iterdir())
OPUS_RATE = 48_000  # whatever it was recorded at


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


def length_of(path):
    """In seconds, from an Ogg's first and last pages. Decoding every clip would be slow."""
    data = path.read_bytes()
    (lead_in,) = unpack_from("<10xH", data, data.index(b"OpusHead"))
    (samples,) = unpack_from("<6xq", data, data.rindex(b"OggS\0"))
    return (samples - lead_in) / OPUS_RATE


@pytest.fixture(scope="module", params=VOICED)
def seconds(request):
    """How long each line of a language lasts."""
    return {path.stem: length_of(path) for path in (VOICE / request.param).iterdir()}


def test_the_mixer_plays_a_clip_for_as_long_as_its_file_says():
    pygame.mixer.init(channels=1)
    try:
        for path in sorted(VOICE.rglob("*.ogg"))[::50]:
            assert pygame.Sound(path).get_length() == pytest.approx(length_of(path), abs=0.01)
    finally:
        pygame.mixer.quit()


def test_no_line_outlasts_its_time(seconds):
    assert {name: length for name, length in seconds.items() if round(length, 2) > longest(name)} == {}


def test_the_longest_verdict_takes_a_second_and_a_half(seconds):
    halves = (max(seconds[name] for name in seconds if name.startswith(half)) for half in ("card-", "beats-"))
    assert sum(halves) <= 1.5


def test_the_voices_are_small():
    assert sum(path.stat().st_size for path in VOICE.rglob("*.ogg")) < 5_000_000

"""Measure the shipped sounds, as the game's mixer decodes them."""

import math
from array import array
from itertools import accumulate
from operator import mul, sub
from pathlib import Path

import pygame
import pytest

ASSETS = Path(__file__).parents[2] / "assets"
RATE = 44100
MS = RATE // 1000

# Name: fewest variants, (shortest, longest) in seconds, (quietest, loudest) in dBFS.
FAINT, QUIET, MIDDLE, LOUD = (-38, -34), (-33, -29), (-28, -21), (-22, -16)
SOUNDS = {
    "tap": (3, (0.05, 0.15), MIDDLE),
    "deal": (1, (0.9, 1.1), MIDDLE),
    "slide": (3, (0.1, 0.25), QUIET),
    "flip": (3, (0.05, 0.2), MIDDLE),
    "down": (3, (0.05, 0.2), MIDDLE),
    "win": (3, (0.2, 0.5), QUIET),
    "sweep": (3, (0.2, 0.45), QUIET),
    "bump": (3, (0.6, 1.2), LOUD),
    "bump2": (1, (0.6, 1.4), LOUD),
    "bump3": (1, (0.6, 1.6), LOUD),
    "drum": (3, (1.1, 1.3), LOUD),
    "loot": (3, (0.5, 1.1), LOUD),
    "notice": (1, (0.3, 0.8), MIDDLE),
    "count": (3, (0.05, 0.2), MIDDLE),
    "right": (3, (0.3, 0.7), MIDDLE),
    "miss": (3, (0.2, 0.5), MIDDLE),
    "slap": (3, (0.05, 0.25), MIDDLE),
    "fanfare": (1, (1.8, 2.2), LOUD),
    "giggle": (3, (0.3, 0.6), MIDDLE),
    "yawn": (2, (0.8, 1.1), QUIET),
    "throw": (3, (0.25, 0.45), MIDDLE),
    "ace": (2, (0.5, 0.8), MIDDLE),
    "joker": (3, (0.4, 0.7), MIDDLE),
    "close": (2, (0.4, 0.6), MIDDLE),
    "underdog": (2, (0.7, 1), MIDDLE),
    "lead": (2, (0.4, 0.7), MIDDLE),
    "run": (3, (0.5, 0.8), MIDDLE),
    "cheer": (2, (0.5, 0.8), MIDDLE),
    "lift": (3, (0.05, 0.15), FAINT),
    "tick": (3, (0.03, 0.08), QUIET),
    "rush": (3, (0.4, 0.45), QUIET),
}
SOUND_FILES = sorted((ASSETS / "sounds").glob("*.ogg"))


@pytest.fixture(scope="module")
def clips():
    """The 16-bit samples of every file, by its stem."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()  # An open mixer would keep its own format.
        pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
        try:
            return {p.stem: array("h", pygame.mixer.Sound(p).get_raw()) for p in SOUND_FILES}
        finally:
            pygame.mixer.quit()


def dbfs(amplitude):
    return 20 * math.log10(max(amplitude, 0.5) / 32768)


def peak(samples):
    return max(max(samples), -min(samples))


def loudness(samples):
    """The RMS of the loudest 100 ms, in dBFS."""
    window = RATE // 10
    energy = [0] * window + list(accumulate(map(mul, samples, samples, strict=True)))
    return dbfs(math.sqrt(max(map(sub, energy[window:], energy, strict=False)) / window))


def first_above(samples, amplitude):
    return next(n for n, sample in enumerate(samples) if abs(sample) > amplitude)


def test_every_sound_has_its_variants_numbered_from_one(clips):
    assert {path.stem.partition("-")[0] for path in SOUND_FILES} == set(SOUNDS)
    for name, (fewest, _, _) in SOUNDS.items():
        stems = {stem for stem in clips if stem.startswith(f"{name}-")}
        assert stems == {f"{name}-{k + 1}" for k in range(max(fewest, len(stems)))}


def test_no_two_clips_are_the_same(clips):
    assert len({samples.tobytes() for samples in clips.values()}) == len(clips)


def test_the_set_is_small():
    assert sum(path.stat().st_size for path in SOUND_FILES) < 600_000


@pytest.mark.parametrize("path", SOUND_FILES, ids=lambda path: path.stem)
def test_clip_is_clean(path, clips):
    # The mixer converts whatever it loads, so the format is read from the Vorbis header.
    header = path.read_bytes().partition(b"\x01vorbis")[2]
    assert (header[4], int.from_bytes(header[5:9], "little")) == (1, RATE), "mono, 44.1 kHz"
    samples = clips[path.stem]
    assert dbfs(peak(samples)) <= -3, "headroom"
    assert dbfs(abs(sum(samples)) / len(samples)) < -60, "DC offset"
    assert dbfs(abs(samples[0])) < -40, "click at the start"
    # Silence may follow a cut, so look at the last 3 ms of what can be heard.
    backwards = samples[::-1]
    end = first_above(backwards, 100)
    assert end > 0 and dbfs(peak(backwards[end : end + 3 * MS])) < -40, "click at the end"


@pytest.mark.parametrize("stem", [path.stem for path in SOUND_FILES])
def test_sound_is_prompt_short_and_at_its_level(stem, clips):
    samples = clips[stem]
    _, (shortest, longest), (quietest, loudest) = SOUNDS[stem.partition("-")[0]]
    assert first_above(samples, peak(samples) / 20) < 10 * MS
    assert shortest <= len(samples) / RATE <= longest
    assert quietest <= loudness(samples) <= loudest


def test_deeper_wars_are_louder(clips):
    assert loudness(clips["bump-1"]) + 1 < loudness(clips["bump2-1"]) < loudness(clips["bump3-1"]) - 1


@pytest.mark.parametrize("stem", [path.stem for path in SOUND_FILES if path.stem.startswith("drum-")])
def test_the_drum_roll_swells(stem, clips):
    assert loudness(clips[stem][: 300 * MS]) + 6 < loudness(clips[stem][-400 * MS :])


@pytest.mark.parametrize("stem", [path.stem for path in SOUND_FILES if path.stem.startswith("underdog-")])
def test_the_underdog_grows(stem, clips):
    assert loudness(clips[stem][: 100 * MS]) + 10 < loudness(clips[stem])


@pytest.mark.parametrize("stem", [path.stem for path in SOUND_FILES if path.stem.startswith("rush-")])
def test_the_rush_is_even_enough_to_repeat(stem, clips):
    levels = [loudness(clips[stem][start * MS : (start + 80) * MS]) for start in range(0, 400, 80)]
    assert max(levels) - min(levels) < 4

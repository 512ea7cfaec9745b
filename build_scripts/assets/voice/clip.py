"""A take is cut, levelled and encoded as the game will play it."""

import io

import numpy as np
import soundfile
from numpy.typing import NDArray

Wave = NDArray[np.float32]

RATE = 24000
FADE_IN, FADE_OUT = 0.01, 0.05  # seconds
LOUDNESS_DBFS = -17
PEAK_DBFS = -4
COMPRESSION = 0.944  # of libsndfile's range for Opus: 20 kbit/s


def make_clip(wave: Wave) -> bytes:
    clip = io.BytesIO()
    finished = _level(_trim(wave))
    soundfile.write(clip, finished, RATE, format="OGG", subtype="OPUS", compression_level=COMPRESSION)
    return clip.getvalue()


def seconds_of(clip: bytes) -> float:
    return soundfile.info(io.BytesIO(clip)).duration


def _trim(wave: Wave) -> Wave:
    """Cut the silence at both ends. The threshold is low so that a faint f, th or s survives."""
    power = np.convolve(wave**2, np.ones(RATE // 100), mode="same")
    audible = np.flatnonzero(power > power.max() * 10 ** (-38 / 10))
    wave = wave[max(0, audible[0] - RATE // 100) : audible[-1] + RATE // 50]
    seconds = np.arange(len(wave)) / RATE
    return wave * np.minimum(1, seconds / FADE_IN) * np.minimum(1, seconds[::-1] / FADE_OUT)


def _level(wave: Wave) -> Wave:
    """Bring the loudest 100 ms to one level, unless the peak would then be too high."""
    loudness = np.sqrt(np.convolve(wave**2, np.ones(RATE // 10)).max() / (RATE // 10))
    return wave * min(10 ** (LOUDNESS_DBFS / 20) / loudness, 10 ** (PEAK_DBFS / 20) / np.abs(wave).max())

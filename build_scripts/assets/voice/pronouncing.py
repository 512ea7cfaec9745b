"""Words as phonemes: to be spoken, and to be compared with what was heard."""

import re
from collections.abc import Callable
from types import SimpleNamespace

import pyopenjtalk
from misaki import espeak
from misaki.cutlet import Cutlet

STRESS_AND_LENGTH = "\u02c8\u02cc\u02d0"
SAME_SOUNDS = {  # that are written in two ways
    "en": {"\u1d7b": "\u026a", "T": "d"},  # the weak and the short i; the t of "metal"
    "es": {"w": "u", "\u03b8": "s"},  # most speakers say z as s
    "ja": {"pau": "", "ou": "o", "ei": "e"},
}


def pronouncer(language: str) -> Callable[[str], str]:
    """Words to the phonemes that Kokoro was trained on."""
    if language == "ja":
        japanese = Cutlet()
        return lambda words: japanese(words)[0]
    if language == "en":
        english = espeak.EspeakFallback(british=False)
        return lambda words: english(SimpleNamespace(text=words))[0] or ""
    other = espeak.EspeakG2P(language)
    return lambda words: other(words)[0].replace("A", "ei")  # Kokoro takes A for the English vowel


def sounds_of(language: str) -> Callable[[str], str]:
    """Text to bare sounds, so that digits, homophones and kanji are the same as what they stand for."""
    pronounce = _read_japanese if language == "ja" else pronouncer(language)

    def sounds(text: str) -> str:
        words = re.sub(r"[^\w'+×-]+", " ", text.lower().replace("’", "'")).strip()
        phonemes = re.sub(rf"[\s{STRESS_AND_LENGTH}]", "", pronounce(words)) if words else ""
        for one_way, other_way in SAME_SOUNDS[language].items():
            phonemes = phonemes.replace(one_way, other_way)
        return re.sub(r"(.)\1+", r"\1", phonemes)

    return sounds


def _read_japanese(words: str) -> str:
    return pyopenjtalk.g2p(
        words.replace("-", "マイナス").replace("×", "かける")
    ).lower()  # a capital is a whispered vowel

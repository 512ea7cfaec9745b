"""Speak the game's English words into assets/voice/WORD.ogg, keeping only takes a recogniser understands.

    pip install numpy soundfile soxr piper-tts torch transformers
    python build_scripts/assets/make_voice.py

The first run downloads both models from Hugging Face. The game needs none of this.
"""

import re
import sys
from collections.abc import Iterator
from itertools import product

import numpy as np
import onnxruntime
import soxr
from huggingface_hub import hf_hub_download
from make_sounds import ASSETS, RATE, Wave, band, decode, encode, finish, save
from piper import PiperVoice, SynthesisConfig
from transformers import WhisperForConditionalGeneration, WhisperProcessor

VOICES = "rhasspy/piper-voices"
VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
RECOGNISER = "openai/whisper-base"
RECOGNISER_RATE = 16000
LOUDNESS_DBFS = -18

# Each word, with the other ways to write the very same sound.
WORDS = {
    "one": ("1", "won"),
    "two": ("2", "to", "too"),
    "three": ("3",),
    "four": ("4", "for", "fore"),
    "five": ("5",),
    "six": ("6",),
    "seven": ("7",),
    "eight": ("8", "ate"),
    "nine": ("9",),
    "ten": ("10",),
    "jack": (),
    "queen": (),
    "king": (),
    "ace": (),
    "joker": (),
    "war": ("wore",),
    "plus": (),
    "minus": (),
    "times": (),
}


class Recogniser:
    """Told that the speech is English, and nothing about which word to expect."""

    def __init__(self) -> None:
        self.processor = WhisperProcessor.from_pretrained(RECOGNISER)
        self.model = WhisperForConditionalGeneration.from_pretrained(RECOGNISER)

    def hear(self, ogg: bytes) -> str:
        wave = soxr.resample(decode(ogg), RATE, RECOGNISER_RATE)
        heard = self.processor(
            wave, sampling_rate=RECOGNISER_RATE, return_tensors="pt", return_attention_mask=True
        )
        tokens = self.model.generate(**heard, language="en", task="transcribe")
        text = self.processor.batch_decode(tokens, skip_special_tokens=True)[0]  # type: ignore[no-untyped-call]
        return re.sub(r"[.,!?]", "", text).strip().lower()


def trim(wave: Wave) -> Wave:
    """Cut the silence at both ends. The threshold is low so that a faint f, th or s survives."""
    power = np.convolve(wave**2, np.ones(RATE // 100), mode="same")
    audible = np.flatnonzero(power > power.max() * 10 ** (-38 / 10))
    return wave[audible[0] : audible[-1] + RATE // 50]


def soften(wave: Wave) -> Wave:
    """Turn the hiss down: this voice's s is louder than its vowels."""
    return 0.3 * wave + 0.7 * band(wave, 20, 4500)


def takes(word: str) -> Iterator[bytes]:
    """Yield encoded takes, the usually clearest settings first."""
    onnxruntime.set_seed(1)  # Read when the model is loaded: one word's retries change no other word.
    voice = PiperVoice.load(hf_hub_download(VOICES, VOICE), hf_hub_download(VOICES, f"{VOICE}.json"))
    for noise, ending, length in product((0.3, 0.5, 0.667), ".!,", (1.2, 1.35, 1.1, 1.5)):
        config = SynthesisConfig(length_scale=length, noise_scale=noise, noise_w_scale=0)
        (speech,) = voice.synthesize(word.capitalize() + ending, config)
        wave = soxr.resample(speech.audio_float_array.astype(np.float64), speech.sample_rate, RATE)
        yield encode(finish(soften(trim(wave)), LOUDNESS_DBFS))


def main() -> None:
    recogniser = Recogniser()
    failed = []
    for word, spellings in WORDS.items():
        for number, ogg in enumerate(takes(word), 1):
            heard = recogniser.hear(ogg)
            print(f"{word}, take {number}: heard {heard!r}", flush=True)
            if heard in (word, *spellings):
                save(ASSETS / "voice" / f"{word}.ogg", ogg)
                break
        else:
            failed.append(word)
    if failed:
        sys.exit(f"Never recognised: {', '.join(failed)}")


if __name__ == "__main__":
    main()

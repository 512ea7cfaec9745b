"""Whisper, told the language and nothing about which words to expect."""

import io
import re
from pathlib import Path

import ctranslate2
import numpy as np
import soundfile
import soxr
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer as Vocabulary

RATE = 16000
WINDOW = 10  # seconds: six times quicker than Whisper's usual 30
SILENCE_BEFORE = 0.3  # seconds
USUAL_BARRED = -1  # stands for the symbols that Whisper never writes


class Recogniser:
    def __init__(self, model: str, language: str, downloads: Path) -> None:
        folder = downloads / model
        if not folder.exists():
            ctranslate2.converters.TransformersConverter(model).convert(str(folder), quantization="int8")
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        vocabulary = Vocabulary.from_file(hf_hub_download(model, "tokenizer.json"))
        self._tokenizer = Tokenizer(vocabulary, multilingual=True, task="transcribe", language=language)
        tokens = range(self._tokenizer.eot)
        self._digit_tokens = [token for token in tokens if re.search(r"\d", vocabulary.decode([token]))]

    def hear(self, clip: bytes, *, digits: bool = True) -> str:
        """Without `digits`, it must spell numbers out."""
        prompt = [*self._tokenizer.sot_sequence, self._tokenizer.no_timestamps]
        barred = [USUAL_BARRED] if digits else [USUAL_BARRED, *self._digit_tokens]
        features = self._features(clip)
        (result,) = self._model.generate(
            features, [prompt], beam_size=1, max_length=120, suppress_tokens=barred
        )
        return self._tokenizer.decode(result.sequences_ids[0]).strip()

    def likelihood(self, clip: bytes, words: str) -> float:
        """The logarithm of how likely it finds it that these are the clip's words."""
        tokens = self._tokenizer.encode(f" {words}")
        frames = WINDOW * 100
        (result,) = self._model.align(self._features(clip), self._tokenizer.sot_sequence, [tokens], frames)
        return float(np.log(np.array(result.text_token_probs) + 1e-9).sum())

    def _features(self, clip: bytes) -> ctranslate2.StorageView:
        wave, rate = soundfile.read(io.BytesIO(clip), dtype="float32")
        wave = np.pad(soxr.resample(wave, rate, RATE), (int(SILENCE_BEFORE * RATE), WINDOW * RATE))
        features = FeatureExtractor()(wave[: WINDOW * RATE], padding=0)
        return ctranslate2.StorageView.from_array(np.ascontiguousarray(features[None]))

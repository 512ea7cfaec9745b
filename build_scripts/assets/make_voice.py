"""Speak the host's lines into assets/voice/LANGUAGE, if a recogniser understands every one of them.

    python -m build_scripts.assets.make_voice LANGUAGE...

docs/sound.md says what to install. Only new, reworded and overlong lines are made.
A stopped run can be resumed.
"""

import hashlib
import json
import re
import shutil
import sys
from pathlib import Path
from unicodedata import normalize

from build_scripts.assets.voice.clip import seconds_of
from build_scripts.assets.voice.kokoro import Kokoro
from build_scripts.assets.voice.pronouncing import sounds_of
from build_scripts.assets.voice.recogniser import Recogniser
from build_scripts.assets.voice.script import longest, read_script

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build" / "voice"
RECORDS = Path(__file__).parent / "voice" / "heard"
CHOOSER = "openai/whisper-base"
JUDGE = "openai/whisper-small"  # it hears one take of each line, and cannot ask for another


class Studio:
    def __init__(self, language: str) -> None:
        self._language = language
        self._narrator = Kokoro(language, WORK)
        self._chooser = Recogniser(CHOOSER, language, WORK)
        self._judge = Recogniser(JUDGE, language, WORK)
        self._sounds = sounds_of(language)

    def record(self, name: str, words: str) -> None:
        """Keep a draft of the line, with what the judge heard in it, unless every take is too long."""
        if take := self._best_take(name, words):
            clip, transcript = _draft(self._language, name, words)
            clip.write_bytes(take)
            transcript.write_text(self._hear(self._judge, take, name, words), encoding="utf-8")

    def is_right(self, heard: str, name: str, words: str) -> bool:
        """A fraction may have been written down as one."""
        as_a_name = "fraction-" + re.sub(r"[/\u2044]", "-", normalize("NFKC", heard).strip(" .。"))
        return as_a_name == name or self._sounds(heard) == self._sounds(words)

    def _hear(self, recogniser: Recogniser, take: bytes, name: str, words: str) -> str:
        """It may write two ninths as "2 9", and is then made to spell them out."""
        heard = recogniser.hear(take)
        if name.startswith("fraction-") and not self.is_right(heard, name, words):
            return recogniser.hear(take, digits=False)
        return heard

    def _best_take(self, name: str, words: str) -> bytes | None:
        """The first that the chooser understands, or else the one that it finds the most like the words."""
        takes = []
        for take in self._narrator.takes(words, longest(name)):
            if self.is_right(self._hear(self._chooser, take, name, words), name, words):
                return take
            takes.append(take)
        return max(takes, key=lambda take: self._chooser.likelihood(take, words), default=None)


def make(language: str) -> bool:
    """False if a line was misheard or too long. The game's own folder is then left as it was."""
    drafts = WORK / language
    drafts.mkdir(parents=True, exist_ok=True)
    _reuse_published(language)
    studio = Studio(language)
    record = {}
    script = read_script(language)
    for name, words in script.items():
        clip, transcript = _draft(language, name, words)
        if not transcript.exists():
            studio.record(name, words)
        if not transcript.exists():
            print(f"{language} {name}: {words!r} cannot be said in {longest(name)} s", flush=True)
            continue
        heard = transcript.read_text(encoding="utf-8")
        if studio.is_right(heard, name, words):
            record[name] = {"words": words, "heard": heard, "sha256": _digest(clip.read_bytes())}
        else:
            print(f"{language} {name}: {words!r} was heard as {heard!r}", flush=True)
    print(f"{language}: {len(record)} of {len(script)} passed", flush=True)
    all_passed = len(record) == len(script)
    if all_passed:
        _publish(language, record)
    return all_passed


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _draft(language: str, name: str, words: str) -> tuple[Path, Path]:
    """Where the clip of these words in this line's time is kept, and its transcript."""
    path = WORK / language / _digest(f"{words} {longest(name)}".encode())
    return path.with_suffix(".ogg"), path.with_suffix(".txt")


def _reuse_published(language: str) -> None:
    record = RECORDS / f"{language}.json"
    lines = json.loads(record.read_bytes()) if record.exists() else {}
    for name, line in lines.items():
        published = (ROOT / "assets" / "voice" / language / f"{name}.ogg").read_bytes()
        if seconds_of(published) <= longest(name):
            clip, transcript = _draft(language, name, line["words"])
            clip.write_bytes(published)
            transcript.write_text(line["heard"], encoding="utf-8")


def _publish(language: str, record: dict[str, dict[str, str]]) -> None:
    folder = ROOT / "assets" / "voice" / language
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, line in record.items():
        clip, _transcript = _draft(language, name, line["words"])
        shutil.copy(clip, folder / f"{name}.ogg")
    rows = (f' "{name}": {json.dumps(line, ensure_ascii=False)}' for name, line in record.items())
    (RECORDS / f"{language}.json").write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    passed = [make(language) for language in sys.argv[1:]]
    sys.exit(0 if all(passed) else "Reword those lines, and run this again.")

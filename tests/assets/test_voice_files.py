"""The shipped clips are those that the recogniser heard, of the script as it stands."""

import hashlib
import json
from pathlib import Path

import pytest

from build_scripts.assets.voice.script import LINES, read_script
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


def test_the_voices_are_small():
    assert sum(path.stat().st_size for path in VOICE.rglob("*.ogg")) < 3_500_000

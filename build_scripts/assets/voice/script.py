"""Every line that the host can say, read from lines/LANGUAGE.toml."""

import tomllib
from fnmatch import fnmatchcase
from math import inf
from pathlib import Path

LINES = Path(__file__).parent / "lines"
PIPS = range(1, 11)
NUMBERS = range(101)
OVER_ONE = {f"fraction-{top}-{bottom}" for top in PIPS for bottom in PIPS if top > bottom}
# A child presses every 2.5 s or so, and a line said in play must be over by then.
LONGEST = {  # seconds, and the names of the lines
    0.65: "card-*",
    0.8: "who-won praise-*",
    0.85: "beats-*",  # with its card, a verdict of 1.5 s
    0.9: "last-flip",
    1.1: "number-* plus-* minus-* times-*",
    1.3: "how-to-flip turn-* head-start underdog war war-again takes-* last-card* good-slap wrong-slap "
    "tap-bigger* tap-answer try-again lets-count see-ladder look-at-* this-one",
    1.5: "fraction-* watch-me",
    2.4: "how-to-slap practise",
}


def longest(name: str) -> float:
    """The seconds that this line may last."""
    for seconds, patterns in LONGEST.items():
        if any(fnmatchcase(name, pattern) for pattern in patterns.split()):
            return seconds
    return inf


def read_script(language: str) -> dict[str, str]:
    """The words of each line, by its name."""
    written = tomllib.loads((LINES / f"{language}.toml").read_text(encoding="utf-8"))
    pips = {str(number): str(number) for number in PIPS}
    fillings = {"{n}": pips, "{card}": pips | written["cards"], "{animal}": written["animals"]}
    script = {}
    for name, words in written["lines"].items():
        blank = next((blank for blank in fillings if blank in name), None)
        if name == "number-{n}":
            script |= {f"number-{number}": words.replace("{n}", str(number)) for number in NUMBERS}
        elif blank:
            for key, filling in fillings[blank].items():
                script[name.replace(blank, key)] = words.replace(blank, filling)
        else:
            script[name] = words
    return {name: words for name, words in script.items() if name not in OVER_ONE}

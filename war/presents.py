"""The presents that an animal can wear. An id names its drawing and is stored, so it must never change."""

from typing import Literal

Slot = Literal["hat", "glasses", "neck", "pillow"]

PRESENTS: dict[str, Slot] = {
    "party": "hat",
    "wizard": "hat",
    "chef": "hat",
    "round": "glasses",
    "stars": "glasses",
    "hearts": "glasses",
    "bowtie": "neck",
    "scarf": "neck",
    "medal": "neck",
    "cloud": "pillow",
    "doughnut": "pillow",
    "watermelon": "pillow",
}

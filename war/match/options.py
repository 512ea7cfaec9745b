"""What the table tells a match about the people at it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PlayOptions:
    """Who is playing, and how they like it. A game that has no use for an option ignores it."""

    names: tuple[str, ...] = ("1", "2", "3", "4")
    pace: float = 1
    animals: tuple[str, ...] = ("fox", "bear", "rabbit", "panda")  # what the host calls the seats
    coached: bool = False  # somebody is new, so the host explains more
    count_in: bool = False
    asked: tuple[int, ...] = ()  # the seats to put questions to
    beginners: tuple[int, ...] = ()  # the seats that are new to this learning game, and get an example
    by_hand_only: bool = False
    ladder: bool = False

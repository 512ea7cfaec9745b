"""All that the screens need of a game. Each game's `parts.py` fills it in."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from war.engine.rules import Rules
from war.match.bookmark import Bookmark
from war.match.commentary import Commentator
from war.match.description import Action
from war.match.match import Match
from war.match.story import Highlight
from war.table.lesson import Lesson
from war.table.scenery import Scenery


@dataclass(frozen=True, kw_only=True)
class GameParts:
    """Where a function takes `Any`, that is the game's own kind of `Game`."""

    match: Callable[[Any, Bookmark], Match[Any, Any]]
    scenery: type[Scenery[Any]]
    commentator: type[Commentator[Any]]
    lessons: Callable[[Rules], list[Lesson]]
    keys: dict[int, Action]  # each works while the description offers its action
    about_keys: Callable[[], str]  # a sentence, for the grown-ups' page of How to play
    flipped: Callable[[Any], Iterable[int]]  # the seats that turned a card in a game's latest step
    highlight: Callable[[Any], Highlight | None]
    highlight_name: str
    biggest: str  # what its greatest highlight is called
    biggest_is_scored: bool
    skipped_win_counts: Callable[[Rules], bool]  # it does where people have nothing to be good at
    levels: dict[str, str]  # a plain line for each
    levels_alike: str = ""  # the line where they do not differ
    has_learning_aids: bool
    keeps_most_cards: Callable[[Rules], bool] = lambda rules: False  # as a record against each level
    idea: Callable[[Any, int], Lesson | None] = lambda game, seat: None  # for a seat that has lost
    one_finger_at_a_time: bool = False  # one that lands with others is of a resting hand, and does nothing

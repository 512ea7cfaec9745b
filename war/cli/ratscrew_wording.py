"""Ratscrew in the words of `replay` and `simulate`."""

from collections.abc import Iterator

from war.cli.phrases import counted, names
from war.cli.totals import Totals
from war.engine.ratscrew.game import Ratscrew
from war.engine.setup import Setup

FLIP = "card"

_MOVE_WIDTH = 62
_PATTERNS = {
    "double": "a double",
    "sandwich": "a sandwich",
    "top-bottom": "a top that matches the bottom",
    "marriage": "a king beside a queen",
    "ten": "two cards that make ten",
    "run": "a run",
}


def title(setup: Setup) -> str:
    return "Beggar-My-Neighbour" if setup.rules.slaps == "none" else "Egyptian Ratscrew"


def last_step(game: Ratscrew) -> str:
    return _last_move(game).ljust(_MOVE_WIDTH)


def statistics(game: Ratscrew) -> list[str]:
    return [counted(game.flips, "card") + " played", counted(game.battles, "centre") + " taken"]


def summary_section(totals: Totals) -> Iterator[str]:
    yield "How often is the centre taken?"
    yield f"  {totals.battles.mean():,.1f} times a game, on average."


def _last_move(game: Ratscrew) -> str:
    move = game.last_move
    assert move is not None
    seat = f"seat {move.seat + 1}"
    if move.kind == "play":
        play = f"{seat} plays {names(move.cards)}"
        if game.chances:
            return f"{play}; seat {game.turn + 1} has {counted(game.chances, 'chance')}"
        return play
    if move.kind == "wrong-slap":
        if move.cards:
            return f"{seat} slaps wrongly and pays {names(move.cards)}"
        return f"{seat} slaps wrongly and is out"
    centre = counted(len(move.cards), "card")
    if move.pattern:
        return f"{seat} slaps {_PATTERNS[move.pattern]} and takes {centre}"
    return f"{seat} takes {centre}"

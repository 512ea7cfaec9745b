"""Pick War in the words of `replay` and `simulate`."""

from war.cli.war_wording import FLIP, statistics, summary_section
from war.engine.cards import name
from war.engine.pick.game import Pick
from war.engine.setup import Setup

__all__ = ["FLIP", "last_step", "statistics", "summary_section", "title"]

_CARD_WIDTH = len(">10H [10H]")
_VERDICT_WIDTH = len("seat 1 takes 10")


def title(setup: Setup) -> str:
    return "Pick War"


def last_step(game: Pick) -> str:
    """A lead is told with its answer, and marked ">". Face-down cards go in square brackets."""
    if game.lead is not None:
        return ""
    flip = game.battle[-1]
    columns = []
    for seat, card in enumerate(flip.up):
        mark = ">" if seat == flip.leader else " "
        face_down = f" [{name(flip.down[seat])}]" if flip.down else ""
        columns.append(f"{mark}{name(card):>3}{face_down}".ljust(_CARD_WIDTH))
    return " | ".join(columns) + "   " + _verdict(game).ljust(_VERDICT_WIDTH)


def _verdict(game: Pick) -> str:
    winner = game.battle[-1].winner
    if winner is None:
        return "stand-off" if game.outcome else "War!"
    return f"seat {winner + 1} takes {len(game.pot())}"

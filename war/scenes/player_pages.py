"""Which pages each player has."""

from war.scenes.context import AppContext
from war.scenes.dressing_room import DressingRoom
from war.scenes.looks_page import LooksPage
from war.scenes.player_page import PlayerPage
from war.scenes.score_page import ScorePage

PAGES: tuple[type[PlayerPage], ...] = (DressingRoom, ScorePage, LooksPage)


def open_page(context: AppContext, page: type[PlayerPage], player: str, *, for_grown_ups: bool) -> None:
    context.scenes.push(page(context, player, PAGES, for_grown_ups))

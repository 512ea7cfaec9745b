"""Which pages each player has."""

from war.scenes.context import AppContext
from war.scenes.players.pages.dressing_room import DressingRoom
from war.scenes.players.pages.looks_page import LooksPage
from war.scenes.players.pages.medals_page import MedalsPage
from war.scenes.players.pages.player_page import PlayerPage
from war.scenes.players.pages.progress_page import ProgressPage
from war.scenes.players.pages.score_page import ScorePage

PAGES: tuple[type[PlayerPage], ...] = (DressingRoom, ScorePage, MedalsPage, LooksPage)
GROWN_UPS_PAGES: tuple[type[PlayerPage], ...] = (*PAGES, ProgressPage)


def open_page(context: AppContext, page: type[PlayerPage], player: str, *, for_grown_ups: bool) -> None:
    context.scenes.push(page(context, player, GROWN_UPS_PAGES if for_grown_ups else PAGES, for_grown_ups))

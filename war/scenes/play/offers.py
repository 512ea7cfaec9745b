"""The one thing, at most, that a result offers beside playing again."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from war.engine.chance import fresh_deal
from war.engine.learning import Stage
from war.engine.setup import Setup
from war.playthrough.learning_record import progress_to_practise, suggest_next_stage
from war.playthrough.medals import Challenge, suggest_next_level
from war.playthrough.playthrough import Playthrough
from war.scenes import pictures, wording
from war.scenes.context import AppContext
from war.scenes.play.idea import IdeaScreen
from war.scenes.players.pages.medals_page import MedalsPage
from war.scenes.players.pages.player_pages import open_page
from war.scenes.practice import practise_tile
from war.storage.family.chosen_players import (
    choose_level,
    give_head_start,
    seat_to_offer_head_start,
    setup_again,
)
from war.storage.family.chosen_rules import choose_game
from war.storage.family.record import Level
from war.table.lesson import Lesson
from war.ui.widgets import Tile
from war.words import _


class Offer(NamedTuple):
    tile: Callable[[FRect], Tile]
    line: str = ""  # in which the host makes it


class Offers:
    def __init__(self, context: AppContext, playthrough: Playthrough, deal: Callable[[Setup], None]) -> None:
        self._context = context
        self._playthrough = playthrough
        self._setup = playthrough.game.setup
        self._deal = deal

    def choose(self, challenge: Challenge | None, has_new_medal: bool) -> Offer | None:
        """Call once, after the game is counted: some are never made twice."""
        context = self._context
        if challenge and has_new_medal:
            return Offer(partial(self._medal, challenge))
        if challenge and (level := suggest_next_level(context.store, challenge)):
            return Offer(partial(self._next_level, level), "next-level")
        if idea := self._idea_for_the_loser():
            return idea
        if stage := suggest_next_stage(context.store, self._playthrough):
            return Offer(partial(self._next_stage, stage), "next-step")
        seat = seat_to_offer_head_start(context.settings, self._setup, self._playthrough.cast)
        if seat is not None:
            return Offer(partial(self._head_start, seat))
        if progress := progress_to_practise(context.store, self._playthrough):
            return Offer(partial(practise_tile, progress=progress, deal=self._deal))
        return None

    def play_again(self, like: Setup | None = None) -> None:
        self._deal(setup_again(self._context.settings, like or self._setup, fresh_deal()))

    def _medal(self, challenge: Challenge, rect: FRect) -> Tile:
        look = partial(open_page, self._context, MedalsPage, challenge.player, for_grown_ups=False)
        medal = partial(pictures.draw_medal, challenge.record.level, True)
        return Tile(rect, "medal", look, _("You won a medal!"), picture=medal, size=17)

    def _next_level(self, level: Level, rect: FRect) -> Tile:
        def move_on() -> None:
            self._context.choose(choose_level, level)
            players = tuple(player if player == "human" else level for player in self._setup.players)
            self.play_again(Setup(self._setup.rules, players))

        words = _("Ready for a harder game?")
        name = _(wording.LEVEL_NAMES[level])
        return Tile(rect, "next-level", move_on, words, note=name, picture=f"pictures/{level}", size=17)

    def _idea_for_the_loser(self) -> Offer | None:
        playthrough = self._playthrough
        losers = [seat for seat in playthrough.match.people if seat not in playthrough.winners]
        idea = playthrough.parts.idea(playthrough.game, losers[0]) if losers else None
        return Offer(partial(self._idea, idea, losers[0]), "want-an-idea") if idea else None

    def _idea(self, idea: Lesson, seat: int, rect: FRect) -> Tile:
        context = self._context
        look = context.avatars.look(self._setup, self._playthrough.cast)

        def show() -> None:
            context.scenes.push(IdeaScreen(context, idea, look, self.play_again))

        picture = partial(pictures.draw_with_an_idea, look.avatars[seat])
        return Tile(rect, "idea", show, _("An idea"), picture=picture, size=17)

    def _next_stage(self, stage: Stage, rect: FRect) -> Tile:
        def move_on() -> None:
            self._context.choose(choose_game, stage.rules)
            self.play_again(Setup(stage.rules, self._setup.players))

        words = _("Ready for the next step!")
        picture = pictures.preset_picture(stage.preset)
        return Tile(
            rect, "next-step", move_on, words, note=wording.stage_name(stage), picture=picture, size=17
        )

    def _head_start(self, seat: int, rect: FRect) -> Tile:
        cast = self._playthrough.cast

        def accept() -> None:
            self._context.choose(give_head_start, seat, cast[seat])
            self.play_again()

        who = self._context.avatars.seated(self._setup.players, cast)[seat]
        picture = partial(pictures.draw_with_head_start, who)
        return Tile(rect, "head-start", accept, _("Play with a head start"), picture=picture, size=16)

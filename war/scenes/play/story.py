"""For the parent: the chart of a finished game, its feats and its deal number."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from war.engine.setup import Setup
from war.match.wording import card_count, labelled
from war.playthrough.playthrough import Playthrough
from war.scenes import wording
from war.scenes.context import AppContext
from war.scenes.screen import Screen
from war.table.animals.avatar import Avatar
from war.table.props.chart import HIGHLIGHT, draw_chart
from war.ui.canvas import LEFT, RIGHT, Canvas
from war.ui.geometry import around, at_most, columns, cut
from war.ui.lettering import text
from war.ui.theme import SOFT_INK
from war.ui.widgets import Button, Drawing, Label, Panel, Widget
from war.words import _


class Feat(NamedTuple):
    seat: int
    title: str
    cards: int


class StoryScreen(Screen):
    def __init__(self, context: AppContext, playthrough: Playthrough, deal: Callable[[Setup], None]) -> None:
        super().__init__(context)
        self._playthrough = playthrough
        self._deal = deal

    def build(self, area: FRect) -> list[Widget]:
        area = self.content(area)
        story = self._playthrough.story
        avatars = self.context.avatars.look(self._playthrough.game.setup, self._playthrough.cast).avatars
        widgets = self.heading(area, _("How it went"))
        swap = at_most(cut(area, "bottom", 54, 10), 320)
        panel = at_most(area, height=520)
        room = panel.inflate(-28, -26).move(0, -2)
        widgets += [Panel(panel), Label(cut(room, "bottom", 20, 4), self._facts(), 15, SOFT_INK, live=True)]
        feats = self._feats()
        places = columns(cut(room, "bottom", 48, 10), len(feats), 8, 230) if feats else []
        for place, feat in zip(places, feats, strict=True):
            cards = card_count(feat.cards)
            whose = labelled(avatars[feat.seat].name, feat.title)
            widgets += [
                Drawing(cut(place, "left", 46, 6), avatars[feat.seat].draw),
                Label(
                    cut(place, "top", 21),
                    feat.title,
                    15,
                    SOFT_INK,
                    align=LEFT,
                    spoken=f"{whose}, {cards}",
                    live=True,
                ),
                Label(place, cards, 20, weight=text.BLACK, align=LEFT, spoken=""),
            ]
        legend = cut(room, "top", 26, 4)
        if story.highlights:
            widgets.append(Drawing(cut(legend, "right", 120), self._draw_key))
        return [
            *widgets,
            Label(legend, _("Who had the cards"), 18, weight=text.BLACK, align=LEFT, spoken=""),
            Drawing(
                room, partial(draw_chart, story, avatars), spoken=self._chart_in_words(avatars), live=True
            ),
            Button(swap, "swap", self._swap, _("Same deal, piles swapped"), "swap", size=17),
        ]

    def _chart_in_words(self, avatars: Sequence[Avatar]) -> str:
        words = _("{name} had from {fewest} to {most} cards.")
        held = zip(*self._playthrough.story.counts, strict=True)
        return " ".join(
            words.format(name=who.name, fewest=min(counts), most=max(counts))
            for who, counts in zip(avatars, held, strict=True)
        )

    def _facts(self) -> str:
        game = self._playthrough.game
        facts = [wording.length(game.flips, None)] if game.flips else []
        if game.setup.piles is None:
            deal = _("Deal {n}, piles swapped") if game.setup.swaps else _("Deal {n}")
            facts.append(deal.format(n=game.setup.deal))
        return " · ".join(facts)

    def _feats(self) -> list[Feat]:
        story = self._playthrough.story
        feats = []
        if story.highlights:
            biggest = max(reversed(story.highlights), key=lambda won: won.cards)
            feats.append(Feat(biggest.seat, _(self._playthrough.parts.biggest), biggest.cards))
        for winner in self._playthrough.winners[:1]:
            fewest = story.came_back_from(winner)
            if fewest is not None:
                feats.append(Feat(winner, _("Came back from"), fewest))
        return feats

    def _draw_key(self, canvas: Canvas, rect: FRect) -> None:
        words = _(self._playthrough.parts.highlight_name)
        room = rect.copy()
        label = cut(room, "right", min(rect.w - 24, text.width_of(words) * 15 + 1))
        canvas.art(HIGHLIGHT, around((label.x - 13, rect.centery), 20))
        canvas.text(words, label, 15, SOFT_INK, align=RIGHT)

    def _swap(self) -> None:
        setup = self._playthrough.game.setup
        self._deal(replace(setup, swaps=(setup.swaps + 1) % len(setup.players)))

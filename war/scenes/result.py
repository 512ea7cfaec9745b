"""The end of a game: who won and why, how it went, and one big Play again."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from war.engine.chance import fresh_deal
from war.engine.setup import Setup
from war.scenes import wording
from war.scenes.context import AppContext
from war.scenes.playthrough import Playthrough
from war.scenes.screen import Screen
from war.table import particles, props
from war.table.chart import draw_chart
from war.table.look import Sitter
from war.ui import text
from war.ui.canvas import Canvas
from war.ui.geometry import arch, around, at_most, columns, cut
from war.ui.input import Input, is_press
from war.ui.theme import CREAM, GOLD, INK, SEAT_COLOURS, SOFT_INK, WHITE
from war.ui.widgets import Button, Drawing, Headline, Label, Panel, Widget
from war.words import _

QUIET = 0.6  # seconds without a tap, after which a tap is meant
HOPS = 4
WORTH_TELLING = 4  # cards behind: less is no comeback


class Result(Screen):
    focus = "again"
    deaf_for = 1.5

    def __init__(self, context: AppContext, playthrough: Playthrough, deal: Callable[[Setup], None]) -> None:
        super().__init__(context)
        assert playthrough.game.outcome
        self._playthrough, self._deal = playthrough, deal
        self._winners = playthrough.game.outcome.winners
        self._age = (
            particles.CONFETTI_SECONDS if context.settings.reduced_motion or not self._winners else 0.0
        )
        playthrough.count()
        context.speaker.play("fanfare" if self._winners else "notice")

    def handle(self, event: Input) -> None:
        if is_press(event) and self.deaf_for > 0:
            self.deaf_for = max(self.deaf_for, QUIET)
        super().handle(event)

    def update(self, dt: float) -> bool:
        self._age += dt
        return super().update(dt) or self._age - dt < particles.CONFETTI_SECONDS

    def draw_behind(self, canvas: Canvas) -> None:
        particles.confetti(
            canvas, self.area, self._age, tuple(SEAT_COLOURS[seat].light for seat in self._winners)
        )

    def build(self, area: FRect) -> list[Widget]:
        area, game = self.content(area), self._playthrough.game
        self._sitters = self.context.look(game.setup, self._playthrough.cast).sitters
        timed_out = (
            game.outcome and game.outcome.reason == "limit" and self._playthrough.match.seconds_left == 0
        )
        why = _("Time is up, so the count decides.") if timed_out else wording.why_it_ended(game)
        widgets: list[Widget] = [
            Headline(cut(area, "top", 70), self._headline()),
            Label(cut(area, "top", 44 if self.portrait else 26, 8), why, 18, CREAM),
            *self._buttons(cut(area, "bottom", 138 if self.portrait else 76, 12)),
        ]
        story = cut(area, "bottom", 260, 10) if self.portrait else cut(area, "right", area.w * 0.46, 14)
        share = area.w / (len(self._sitters) + 0.5 * len(self._winners))
        for who in self._sitters:
            place = cut(area, "left", share * (1.5 if who.seat in self._winners else 1))
            widgets.append(Drawing(place, partial(self._draw_sitter, who)))
        return widgets + self._story(at_most(story, 480, 320))

    def _headline(self) -> str:
        names = [self._sitters[seat].name for seat in self._winners]
        if len(names) == 1:
            return _("{name} wins!").format(name=names[0])
        if len(names) == len(self._sitters):
            return _("A draw: you all win!") if names[2:] else _("A draw: you both win!")
        return _("A shared win!") if names else _("Nobody can win this one!")

    def _buttons(self, area: FRect) -> list[Widget]:
        setup = self._playthrough.game.setup
        if self.portrait:
            again = at_most(cut(area, "top", 76, 8), 340)
            home, swap = columns(area, 2)
        else:
            home = at_most(cut(area, "left", 210, 14), 190, 56)
            swap, again = at_most(cut(area, "right", 210, 14), 210, 56), area
        swapped = partial(self._deal, replace(setup, swaps=(setup.swaps + 1) % len(setup.players)))
        fresh = Setup(setup.rules, setup.players, fresh_deal())
        return [
            Button(
                at_most(again, 340),
                "again",
                partial(self._deal, fresh),
                _("Play again"),
                "again",
                primary=True,
                size=32,
            ),
            Button(home, "home", self.back, _("Home"), "home"),
            Button(swap, "swap", swapped, _("Same deal, piles swapped"), "swap", size=15),
        ]

    def _story(self, panel: FRect) -> list[Widget]:
        game, story = self._playthrough.game, self._playthrough.story
        room = panel.inflate(-24, -24).move(0, -2)
        facts = [wording.length(game.flips, None)] if game.flips else []
        if game.setup.piles is None:
            deal = _("Deal {n}, piles swapped") if game.setup.swaps else _("Deal {n}")
            facts.append(deal.format(n=game.setup.deal))
        widgets: list[Widget] = [
            Panel(panel),
            Label(cut(room, "bottom", 18, 4), " · ".join(facts), 13, SOFT_INK),
        ]
        feats = []
        if story.highlights:
            biggest = max(reversed(story.highlights), key=lambda won: won.cards)
            feats.append((biggest.seat, _(self._playthrough.kind.biggest), wording.cards(biggest.cards)))
        if (comeback := story.comeback()) and comeback[1] >= WORTH_TELLING:
            feats.append((comeback[0], _("Best comeback"), wording.cards(comeback[1])))
        places = columns(cut(room, "bottom", 44, 8), len(feats), 8, 190) if feats else []
        for place, (seat, title, size) in zip(places, feats, strict=True):
            widgets += [
                Drawing(cut(place, "left", 42, 6), self._sitters[seat].draw),
                Label(cut(place, "top", 19), title, 14, SOFT_INK, align=-1),
                Label(place, size, 19, weight=text.BLACK, align=-1),
            ]
        legend = cut(room, "top", 22, 4)
        if story.highlights:
            widgets.append(Drawing(cut(legend, "right", 96), self._draw_key))
        widgets.append(Label(legend, _("Who had the cards"), 15, weight=text.BLACK, align=-1))
        return [*widgets, Drawing(room, partial(draw_chart, story))]

    def _draw_key(self, canvas: Canvas, rect: FRect) -> None:
        words = _(self._playthrough.kind.highlight_name)
        dot = rect.right - min(rect.w - 18, text.width_of(words) * 14) - 11
        canvas.box(around((dot, rect.centery), 12), GOLD, rim=INK, width=1.5)
        canvas.text(words, FRect(rect.x + 18, rect.y, rect.w - 18, rect.h), 14, SOFT_INK, align=1)

    def _draw_sitter(self, who: Sitter, canvas: Canvas, place: FRect) -> None:
        won, labels = who.seat in self._winners, 66
        side = min(place.w * 0.88, (place.h - labels) / 1.25, 180 if won else 125)
        room = at_most(place, place.w - 8, min(place.h, 290))
        stand = cut(room, "top", room.h - labels)
        hop = 14 * arch(self._age * 2 % 1) if won and self._age < HOPS / 2 else 0
        face = around((stand.centerx, stand.bottom - side / 2 - hop), side)
        who.draw(canvas, face, "delighted" if won else "calm")
        if won:
            canvas.art("brand/crown", around((face.centerx, face.y + side * 0.02), side * 0.56, side * 0.4))
        count = str(self._playthrough.game.counts()[who.seat])
        corner = face.x + side * 0.12, face.bottom - side * 0.12
        props.tag(canvas, count, corner, max(13, side / 7), SEAT_COLOURS[who.seat].dark, WHITE)
        canvas.text(who.name, cut(room, "top", labels * 0.45), 22, CREAM, text.BLACK)
        if not won:
            canvas.text(_("Well played!"), cut(room, "top", labels * 0.5), 15, CREAM)

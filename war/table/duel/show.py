"""What goes on over the cards that meet: the crown on the winner, and the pillow fight after a tie."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from war.engine.cards import Card
from war.match.description import Description, TableCard
from war.match.war.moments import Moment
from war.match.war.staging import THROW, TIE, WAR
from war.table.card_art import card_rect
from war.table.cards import piles
from war.table.cards.sprite import askew
from war.table.layout import Layout, fan
from war.table.look import Look
from war.table.props import labels
from war.table.war import moments, pillow_fight
from war.ui.canvas import Canvas
from war.ui.geometry import Side, around
from war.ui.motion import Pose, Stopwatch, Timeline, overshoot
from war.ui.theme import GOLD

Shown = Description[Any]

STAKE_SIZE = 0.75  # at most, beside the duel
TIE_SECONDS = 0.3
CRY_SECONDS = 0.42
TIE_SIGN = 64


class DuelShow:
    def __init__(self, timeline: Timeline) -> None:
        self.verdict = Stopwatch(timeline, moments.MOMENT_SECONDS)
        self._tie = Stopwatch(timeline, TIE_SECONDS)
        self._fight = Stopwatch(timeline, pillow_fight.FIGHT_SECONDS)
        self._cry = Stopwatch(timeline, CRY_SECONDS)
        self._throwers: list[int] = []
        self._wars = 1

    def follow(self, shown: Shown, wars: int) -> None:
        this_war = shown.battle, wars
        throwers = [number for number, seat in enumerate(shown.seats) if seat.mood == "throwing"]
        self._throwers = throwers or self._throwers
        self._wars = max(1, wars)
        self.verdict.follow(None if shown.winner is None else shown.battle)
        self._tie.follow(this_war if shown.beat is TIE else None)
        self._fight.follow(this_war if throwers else None)
        self._cry.follow(this_war if shown.beat is WAR else None)

    def draw_verdict(
        self,
        canvas: Canvas,
        shown: Shown,
        poses: dict[Card, Pose],
        layout: Layout,
        moment: Moment | None,
        perches: Sequence[FRect],
    ) -> None:
        """`perches` are free for each seat's stars."""
        best = [poses[card.card] for card in shown.pot if card.verdict == "best" and card.card in poses]
        if shown.winner is None or not best:
            return
        pose = best[-1]
        card = card_rect((pose.x, pose.y), pose.size)
        moments.draw_crown(canvas, card, layout, shown.notice, moment, self.verdict.grown)
        if moment:
            animal = layout.places[moment.seat].home.animal
            moments.draw_show(canvas, moment, card, animal, perches[moment.seat], self.verdict.grown)

    def draw_fight(self, canvas: Canvas, shown: Shown, layout: Layout, look: Look, cry: str) -> None:
        if shown.beat in (TIE, THROW):
            first, *others = (layout.places[card.seat].tower for card in shown.pot if card.verdict == "best")
            sign = around(first.unionall(others).center, TIE_SIGN)
            labels.badge(canvas, "equals", sign, GOLD, overshoot(self._tie.grown))
        if self._fight.running and not look.reduced_motion:
            seconds = self._fight.seconds
            clash = pillow_fight.where_pillows_meet(layout)
            for seat in self._throwers:
                home = layout.places[seat].home
                pillow_fight.draw_pillow(canvas, home, look.avatars[seat], clash, seconds, self._wars)
            pillow_fight.draw_feathers(canvas, layout, seconds, self._wars)
        if shown.beat is WAR:
            pillow_fight.draw_cry(canvas, layout, cry, self._wars, self._cry.grown)


def stake_poses(stake: list[TableCard], area: FRect, duel: FRect, room_for: int) -> dict[Card, Pose]:
    """Fanned out with room for the rest of this war's cards, so that they move only once in a war."""
    start: Side = "right" if area.centerx < duel.centerx else "left"
    rects = fan(area, max(len(stake), room_for), duel.h * STAKE_SIZE, start)
    return {
        card.card: piles.pose_of(rect, card.face_up, askew(card.card))
        for card, rect in zip(stake, rects, strict=False)
    }

"""How a game of Ratscrew is shown: the centre, the paws, and whose turn it is."""

from functools import partial

from pygame import FRect, Vector2

from war.engine.cards import Card
from war.match.description import Description
from war.match.ratscrew.describing import CENTRE, FORFEIT, Paw, RatscrewDetail, Turn
from war.match.wording import labelled
from war.table.card_art import card_rect
from war.table.cards import piles
from war.table.cards.sprite import askew
from war.table.keys import key_name
from war.table.look import Look
from war.table.props import labels, particles
from war.table.ratscrew.keys import SLAP_KEYS
from war.table.ratscrew.layout import FANNED, RatscrewLayout, lay_out
from war.table.scenery import Do, Scenery, tap_zone
from war.ui.canvas import Canvas
from war.ui.geometry import around, columns, cut
from war.ui.lettering import text
from war.ui.motion import Pose, Stopwatch, Timeline, arch, between, ease_out, mix, overshoot
from war.ui.theme import CREAM, EMPTY_PLACE, GOLD, INK, NIGHT, SHADE
from war.ui.widgets import Tile, Widget
from war.words import _

Shown = Description[RatscrewDetail]

SLAP_SECONDS = 1.0
PAW_LANDS = 0.12  # of that time
PAW_SETTLES = 0.3
RAISED_PAW = 1.35  # times its size on the cards
PAW_TILT = 14  # degrees, away from its animal
# In card heights.
PAW_SIZE = 0.5
SMACK_SIZE = 0.78
PAW_FROM_CORNER = (0.17, 0.62)  # of the top card: below the upper ranks, and short of the lower one
MATCH_RISES = 0.06
APART_SIZE = 0.66  # of the bottom card, where it can be part of a pattern


class RatscrewScenery(Scenery[RatscrewDetail]):
    def __init__(self, timeline: Timeline) -> None:
        super().__init__(timeline)
        self._slap = Stopwatch(timeline, SLAP_SECONDS)
        self._barred: tuple[int, ...] = ()

    def lay_out(self, window: FRect, look: Look) -> RatscrewLayout:
        self._look = look
        self._layout = lay_out(window, look)
        return self._layout

    def poses(self, shown: Shown) -> dict[Card, Pose]:
        """The top few cards, a forfeit peeping out from under them, and perhaps the bottom card."""
        played = [card for card in shown.cards if card.spot == CENTRE]
        apart = played[:-FANNED][:1] if self._layout.slots > FANNED else []
        showing = apart + played[-FANNED:]
        # The second card leaves the first where it is: shifting by half a slot makes pips flicker.
        first_slot = 0 if len(showing) == 2 else (1 - len(showing)) / 2
        poses = {}
        for number, card in enumerate(showing):
            slot = self._layout.slot(first_slot + number)
            if card in apart:
                slot = slot.scale_by(APART_SIZE).move(-slot.w * 0.17, slot.h * 0.17)
            if card.verdict == "best":
                slot.y -= slot.h * MATCH_RISES
            poses[card.card] = piles.pose_of(slot, face_up=True, angle=askew(card.card))
        for card in [card for card in shown.cards if card.spot == FORFEIT][:1]:
            slot = self._layout.slot(first_slot).scale_by(0.7)
            poses[card.card] = piles.pose_of(slot.move(-slot.w * 0.42, slot.h * 0.2), angle=12)
        return poses

    def controls(self, shown: Shown, do: Do) -> list[Widget]:
        widgets: list[Widget] = []
        for action in shown.actions:
            paw = self._layout.places[action.seat].paw
            if action.name == "reach":
                widgets.append(tap_zone(self._layout.middle, "centre", partial(do, action)))
            elif action.name == "slap" and paw:
                picture = partial(self._draw_paw_button, action.seat)
                slap = partial(do, action)
                key = f"slap-{action.seat}"
                who = self._look.avatars[action.seat]
                tile = Tile(paw, key, slap, picture=picture, instant=True, focusable=False, radius=999)
                tile.spoken = labelled(who.name, _("Slap"))
                tile.hint = key_name(SLAP_KEYS[action.seat])
                widgets.append(tile)
        return widgets

    def follow(self, shown: Shown) -> None:
        self._barred = shown.detail.barred
        paw = shown.detail.paw
        self._slap.follow(shown.beat_number if paw and paw.reach == 1 else None)

    def draw_markings(self, canvas: Canvas, shown: Shown) -> None:
        layout = self._layout
        piles.empty_place(canvas, layout.slot(0).scale_by(piles.UNDER_A_CARD))
        for seat, place in enumerate(layout.places):
            if place.paw and (self._look.teaching or seat not in self._look.people):
                canvas.art("brand/paw", place.paw.scale_by(0.6), self._look.colours(seat).dye)
        if (turn := shown.detail.turn) and turn.plays:
            piles.ring(canvas, layout.places[turn.seat].home.pile, shown.seats[turn.seat].pile)

    def draw_over_cards(self, canvas: Canvas, shown: Shown, poses: dict[Card, Pose]) -> None:
        detail = shown.detail
        progress = self._slap.grown
        if detail.cry:
            particles.sparkles(canvas, self._layout.middle.scale_by(0.95), progress)
            canvas.headline(detail.cry, self._layout.band, overshoot(0.2 + progress * 4))
        elif detail.turn and not shown.notice:
            self._draw_turn(canvas, detail.turn)
        if detail.paw:
            top = max(poses.values(), key=lambda pose: pose.x, default=piles.pose_of(self._layout.slot(0)))
            self._draw_paw(canvas, detail.paw, card_rect((top.x, top.y), top.size), progress)

    def _draw_paw_button(self, seat: int, canvas: Canvas, rect: FRect) -> None:
        if seat in self._barred:
            canvas.icon("close", rect.scale_by(0.5), NIGHT)
            return
        canvas.art("brand/paw", rect.scale_by(0.9), self._look.colours(seat).dye)
        is_wide = rect.w > rect.h * 1.5
        at = (rect.right - 26, rect.centery) if is_wide else rect.midbottom
        labels.key_cap(canvas, key_name(SLAP_KEYS[seat]), at, rect.w)

    def _draw_paw(self, canvas: Canvas, paw: Paw, top_card: FRect, progress: float) -> None:
        """It comes from its animal, raised, and smacks down on the cards."""
        home = self._layout.places[paw.seat].home
        height = self._layout.card_height
        reach = mix(0.4, 1, ease_out(progress / PAW_LANDS)) if paw.reach == 1 else paw.reach
        if self._look.reduced_motion and paw.reach < 1:
            reach = 0.3
        lands = Vector2(top_card.topleft) + Vector2(PAW_FROM_CORNER) * height
        x, y = Vector2(home.animal.center).lerp(lands, reach)
        settled = between(progress, PAW_LANDS, PAW_SETTLES) if paw.reach == 1 else 0
        if not paw.wrong:
            labels.popping(canvas, "brand/smack", around((x, y), height * SMACK_SIZE), overshoot(settled))
        raised = arch(progress / PAW_LANDS) if paw.reach == 1 else 0
        dye = self._look.colours(paw.seat).dye
        rect = around((x, y), height * PAW_SIZE)
        labels.popping(canvas, "brand/paw", rect, mix(1, RAISED_PAW, raised), -home.facing * PAW_TILT, dye)
        if paw.wrong:
            labels.badge(canvas, "close", around((x, y + rect.h * 0.3), height * 0.2), CREAM)

    def _draw_turn(self, canvas: Canvas, turn: Turn) -> None:
        """Whose turn it is, and a little card for each chance that they have left."""
        canvas.box(self._layout.band, SHADE, 24)
        room = self._layout.band.inflate(-20, -14)
        self._look.avatars[turn.seat].draw(canvas, cut(room, "left", room.h * 0.85, 8))
        if turn.chances_given:
            row = cut(room, "bottom", 36, 2)
            canvas.text(turn.wanted, cut(row, "right", row.w * 0.42), 18, GOLD, text.BLACK)
            for number, token in enumerate(columns(row, turn.chances_given, 5, 26)):
                if number < turn.chances_left:
                    canvas.box(token, GOLD, 5, INK, 1.5)
                    canvas.icon("star", around(token.center, 18), INK)
                else:
                    canvas.ring(token, EMPTY_PLACE, 5, 1.5)
        canvas.text(turn.words, room, 22, CREAM, text.BLACK)

"""How a game of Pick War is shown: the two hands, whose turn it is, and War's own duel between them."""

from functools import partial
from math import sin, tau

from pygame import FRect

from war.engine.cards import Card
from war.match.description import OPEN_HAND, Action, Description
from war.match.pick.describing import PickDetail
from war.match.pick.match import HURRY, PICK
from war.match.war.describing import DUEL, STAKE
from war.match.war.staging import WAR
from war.match.wording import card_name, labelled
from war.table.card_art import CORNER
from war.table.cards import piles
from war.table.cards.loose_cards import HAND_LAG
from war.table.cards.routes import trail
from war.table.cards.sprite import askew
from war.table.duel.show import DuelShow, stake_poses
from war.table.keys import key_name
from war.table.look import Look
from war.table.pick.grip import Grip
from war.table.pick.keys import HAND_KEYS
from war.table.pick.layout import PickLayout, PickPlace, lay_out
from war.table.props import hand, labels
from war.table.scenery import Do, Scenery, tap_zone
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, columns, cut
from war.ui.input import Pointer
from war.ui.motion import Pose, Stopwatch, Timeline, arch, overshoot
from war.ui.theme import CREAM, EMPTY_PLACE, GOLD, INK, MAT_CORNER
from war.ui.widgets import Control, Widget
from war.words import _

Shown = Description[PickDetail]

RAISED = 0.11  # of its height: a card that has been chosen
GOING_BACK = 0.2  # seconds, for a card that is let go
TURN_SECONDS = 0.3  # in which the arrow pops up
THOUGHT_HEIGHT = 30  # of the computer's bubble
THOUGHT_SECONDS = 3  # longer than it ever thinks
FIRST_HINT_AFTER = 0.6  # seconds
HINT_AFTER = 12  # there is something to think about
HINT_SECONDS = 3
CARDS_A_WAR = 2  # that each seat adds to the stake
BAND_LINE = 46


class PickScenery(Scenery[PickDetail]):
    def __init__(self, timeline: Timeline) -> None:
        super().__init__(timeline)
        self._duel = DuelShow(timeline)
        self._turn = Stopwatch(timeline, TURN_SECONDS)
        self._thought = Stopwatch(timeline, THOUGHT_SECONDS, gentle=True)
        self._waiting = Stopwatch(timeline, HINT_AFTER + HINT_SECONDS, gentle=True)
        self._grips: dict[Card, Grip] = {}
        self._meant: str | None = PICK  # by whatever presses a card next

    def lay_out(self, window: FRect, look: Look) -> PickLayout:
        self._look = look
        self._layout = lay_out(window, look)
        self._grips.clear()
        return self._layout

    def poses(self, shown: Shown) -> dict[Card, Pose]:
        poses: dict[Card, Pose] = {}
        for seat, place in enumerate(self._layout.places):
            own = [card for card in shown.cards if card.seat == seat]
            stake = [card for card in own if card.spot == STAKE]
            poses |= stake_poses(stake, place.stake, place.duel, shown.detail.wars * CARDS_A_WAR)
            for card in own:
                if card.spot == DUEL:
                    poses[card.card] = piles.pose_of(place.duel, True, askew(card.card))
                elif card.spot == OPEN_HAND:
                    slot = place.hand[shown.detail.hands[seat].index(card.card)]
                    rise = RAISED * slot.h * _inwards(place) if card.verdict == "best" else 0
                    poses[card.card] = piles.pose_of(slot.move(0, rise), True)  # straight, as its tray is
                    if card.card in self._grips:
                        poses[card.card] = self._grips[card.card].pose
        return poses

    def controls(self, shown: Shown, do: Do) -> list[Widget]:
        """An empty place keeps its control, so that the keyboard's focus stays where it was."""
        self._shown = shown
        widgets: list[Widget] = [tap_zone(self._layout.middle, "duel-middle", partial(do, HURRY))]
        for seat in self._look.people:
            for number, slot in enumerate(self._layout.places[seat].hand):
                card = shown.detail.hands[seat][number]
                name = _("No card") if card is None else card_name(card, self._look.rules)
                control = Control(
                    slot,
                    f"card-{seat}-{number}",
                    partial(self._press, seat, number, do),
                    drag=partial(self._drag, seat, number),
                    radius=slot.h * CORNER,
                    spoken=labelled(self._look.avatars[seat].name, name),
                    hint=key_name(HAND_KEYS[seat][number]),
                )
                widgets.append(control)
        return widgets

    def follow(self, shown: Shown) -> None:
        self._shown = shown
        turn = shown.detail.turn
        is_awaited = any(seat.awaited for seat in shown.seats)
        self._duel.follow(shown, shown.detail.wars)
        self._turn.follow(turn)
        self._thought.follow(shown.beat_number if shown.detail.thinking else None)
        self._waiting.follow(shown.beat_number if is_awaited else None)
        held = {card.card for card in shown.cards if card.spot == OPEN_HAND}
        self._grips = {card: grip for card, grip in self._grips.items() if card in held}

    def let_go(self) -> None:
        for card in list(self._grips):
            self._put_back(card)

    def hand_moves(self, shown: Shown) -> bool:
        return 0 < self._pointing_for(shown) < HINT_SECONDS

    def draw_markings(self, canvas: Canvas, shown: Shown) -> None:
        turn = shown.detail.turn
        for place, held in zip(self._layout.places, shown.detail.hands, strict=True):
            for slot, card in zip(place.hand, held, strict=True):
                if card is None:
                    piles.empty_place(canvas, slot.scale_by(piles.UNDER_A_CARD))
        if shown.battle < 0:  # a head start has the middle
            return
        for seat, place in enumerate(self._layout.places):
            has_played = any(card.seat == seat and card.spot == DUEL for card in shown.cards)
            if not has_played and shown.beat is not WAR:
                self._draw_empty_place(canvas, seat, is_next=turn is not None and turn.seat == seat)
            if place.home.heap and not shown.seats[seat].aside:
                heap = piles.top_of(place.home.heap, 0)
                canvas.icon("trophy", around(heap.center, heap.w * 0.6), GOLD)
            if turn and turn.seat == seat:
                canvas.ring(place.tray, GOLD, MAT_CORNER, 5.5)

    def draw_over_cards(self, canvas: Canvas, shown: Shown, poses: dict[Card, Pose]) -> None:
        layout = self._layout
        detail = shown.detail
        self._draw_keys(canvas, shown)
        self._draw_turn(canvas, shown)
        self._draw_winnings(canvas, shown)
        perches = [place.perch for place in layout.places]
        self._duel.draw_verdict(canvas, shown, poses, layout, detail.moment, perches)
        if detail.cry and not shown.notice and shown.beat is not WAR:
            band = at_most(layout.band, height=2 * BAND_LINE)
            canvas.headline(detail.cry, cut(band, "top", BAND_LINE))
            labels.tag(canvas, detail.stake, band.center, 19, INK, CREAM, band.w)
        self._duel.draw_fight(canvas, shown, layout, self._look, detail.cry)
        self._draw_hint(canvas, shown)

    def _press(self, seat: int, number: int, do: Do) -> None:
        """A finger has lifted, or else it is Enter or a screen reader."""
        meant = self._meant
        self._meant = PICK
        if meant:
            do(Action(meant, seat, number))

    def _drag(self, seat: int, number: int, pointer: Pointer) -> None:
        card = self._shown.detail.hands[seat][number]
        now = self.timeline.now
        if card is not None and pointer.action == "down":
            slot = self._layout.places[seat].hand[number]
            self._grips[card] = Grip(slot, self._layout.middle, pointer.at, now, pointer.at)
        if card is None or card not in self._grips:
            if pointer.action == "up":
                self._meant = None
            return
        grip = self._grips[card]
        grip.move(pointer.at)
        if pointer.action == "up":
            self._meant = grip.meaning(now)
            self._put_back(card)
        else:
            self.cards.lying[card] = self.cards.lying.pop(card)  # to the front
            self.cards.lying[card].send(grip.pose, HAND_LAG, trail)

    def _put_back(self, card: Card) -> None:
        """If it is played, it turns round on the way."""
        del self._grips[card]
        self.cards.lying[card].send(self.poses(self._shown)[card], GOING_BACK)

    def _draw_empty_place(self, canvas: Canvas, seat: int, is_next: bool) -> None:
        place = self._layout.places[seat].duel.scale_by(piles.UNDER_A_CARD)
        piles.empty_place(canvas, place, GOLD if is_next else EMPTY_PLACE)
        if is_next:
            self._look.avatars[seat].draw(canvas, around(place.center, place.w * 0.55), "hopeful")

    def _draw_keys(self, canvas: Canvas, shown: Shown) -> None:
        """On the table's edge of each card, between its corners."""
        for seat in () if self._look.teaching else self._look.people:
            place = self._layout.places[seat]
            for slot, card, key in zip(place.hand, shown.detail.hands[seat], HAND_KEYS[seat], strict=True):
                if card is not None:
                    edge = getattr(place.tray, place.edge)
                    labels.key_cap(canvas, key_name(key), (slot.centerx, edge + 2 * _inwards(place)), slot.w)

    def _draw_turn(self, canvas: Canvas, shown: Shown) -> None:
        """An arrow points from the hand to the middle. A computer has its thoughts there."""
        turn = shown.detail.turn
        if not turn:
            return
        place = self._layout.places[turn.seat]
        if shown.detail.thinking:
            self._draw_thought(canvas, at_most(place.arrow.inflate(6, 0), height=THOUGHT_HEIGHT))
        else:
            icon = "up" if place.edge == "bottom" else "down"
            labels.badge(canvas, icon, place.arrow, GOLD, overshoot(self._turn.grown))

    def _draw_winnings(self, canvas: Canvas, shown: Shown) -> None:
        """The next lead is chosen while the pot still lies there, so the heap says what is coming to it."""
        if shown.winner is None or not shown.pot:
            return
        if heap := self._layout.places[shown.winner].home.heap:
            labels.tag(canvas, f"+{len(shown.pot)}", (heap.centerx, heap.bottom - 8), 15, CREAM, INK)

    def _draw_thought(self, canvas: Canvas, bubble: FRect) -> None:
        canvas.box(bubble, CREAM, rim=INK, width=2)
        for number, place in enumerate(columns(bubble.inflate(-12, 0), 3, 0)):
            hop = 0 if self._look.reduced_motion else arch((self._thought.seconds * 3.4 - number) % 3)
            canvas.box(around((place.centerx, place.centery + 1 - 5 * hop), 8), INK)

    def _pointing_for(self, shown: Shown) -> float:
        """The seconds since a hand came to show the cards. They are below zero until it does."""
        has_chosen = self._grips or any(
            card.spot == OPEN_HAND and card.verdict == "best" for card in shown.cards
        )
        if has_chosen or not any(seat.awaited for seat in shown.seats):
            return -1
        is_first_flip = shown.battle == 0 and shown.winner is None and not shown.detail.wars
        return self._waiting.seconds - (FIRST_HINT_AFTER if is_first_flip else HINT_AFTER)

    def _draw_hint(self, canvas: Canvas, shown: Shown) -> None:
        """It passes along the whole hand and goes: which card to play is for the child to say."""
        seconds = self._pointing_for(shown)
        turn = shown.detail.turn
        if not turn or not 0 < seconds < HINT_SECONDS:
            return
        place = self._layout.places[turn.seat]
        first, *_others, last = place.hand
        swing = 0 if self._look.reduced_motion else sin(tau * seconds / HINT_SECONDS)
        x = place.tray.centerx + swing * (last.centerx - first.centerx) / 2
        hand.pointer(canvas, (x, place.tray.centery + 8), hand.POINTING_SECONDS, self._look.reduced_motion)


def _inwards(place: PickPlace) -> int:
    """1 if the middle of the table is below this seat, and -1 if it is above."""
    return 1 if place.edge == "top" else -1

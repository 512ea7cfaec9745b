"""All the cards that are out of their piles: lying, on their way under a pile, or in a child's hand."""

from collections.abc import Collection
from math import dist

from war.engine.cards import Card
from war.match.description import TableCard
from war.table.cards.routes import toss, trail, tuck
from war.table.cards.sprite import CardSprite
from war.ui.geometry import Point
from war.ui.motion import Pose, Timeline

SWEEP_SECONDS = 0.38
SWEEP_STAGGER = 0.025  # seconds from one card of a pot to the next
LONGEST_STAGGER = 0.2
SWEEP_LEADS_BY = 0.22  # seconds, from its last card leaving to the next flip's first
QUICKEST_TOSS = 0.32  # seconds
SLOWEST_TOSS = 0.42
RIPPLE = 0.3  # of the time in which many cards turn up: the last one waits this long
HAND_LAG = 0.07  # seconds
HAND_GROWS = 0.35  # in the card's own size, by the time it is a card's length from its pile
HAND_TILT = 10  # degrees at most


class Cards:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.lying: dict[Card, CardSprite] = {}  # on the table or on their way to it, back to front
        self.leaving: list[CardSprite] = []
        self.held: dict[int, CardSprite] = {}  # by seat
        self._grips: dict[int, Point] = {}  # where each finger that is still down took hold
        self._way_is_clear_at = 0.0

    @property
    def are_moving(self) -> bool:
        return any(sprite.pose.moving for sprite in (*self.leaving, *self.lying.values()))

    def under_the_piles(self) -> list[CardSprite]:
        """A card that waits to be played is one of them, so that its pile's label still shows."""
        leaving = [sprite for sprite in self.leaving if sprite.card is not None or not sprite.pose.waiting]
        return leaving + [sprite for sprite in self.lying.values() if sprite.has_not_set_off]

    def over_the_piles(self) -> list[CardSprite]:
        return [sprite for sprite in self.lying.values() if not sprite.has_not_set_off]

    def lay(
        self,
        cards: Collection[TableCard],
        poses: dict[Card, Pose],
        tops: list[Pose],
        seconds: float,
        delay: float,
    ) -> None:
        """Send each card to its pose, a new one from the top of its pile. One with no pose is covered."""
        before = self.lying
        self.lying = {}
        turning = [
            card for card in before if card in poses and poses[card].turn > before[card].pose.goal.turn
        ]
        for shown in cards:
            if shown.card not in poses:
                continue
            sprite = before.pop(shown.card, None) or self._take_from_hand(shown)
            start = 0.0
            if not sprite:
                sprite = CardSprite(self._timeline, shown.card, shown.seat, tops[shown.seat])
                start = self._time_for_the_sweep(seconds)
            end = min(seconds, start + SLOWEST_TOSS)
            if shown.card in turning:
                start, end = _place_in_ripple(turning.index(shown.card), len(turning), seconds)
            sprite.send(poses[shown.card], end - start, toss, delay + start)
            sprite.glows = shown.verdict == "best"
            self.lying[shown.card] = sprite
        still_there = {shown.card for shown in cards}
        for card, sprite in before.items():
            if card not in still_there:
                self._send_away(sprite, tops[sprite.seat])

    def sweep(self, taker: int | None, homes: list[Pose], staying: Collection[Card]) -> None:
        """The cards go face down to the taker's home, or with no taker each to its own."""
        going = [self.lying.pop(card) for card in list(self.lying) if card not in staying]
        if going:
            self._way_is_clear_at = self._timeline.now + _stagger(len(going)) + SWEEP_LEADS_BY
        for from_the_bottom, sprite in enumerate(going):
            if taker is not None:
                sprite.seat = taker
            self._send_away(sprite, homes[sprite.seat], _stagger(len(going) - from_the_bottom))

    def throw(self, seat: int, start: Pose, goal: Pose, seconds: float, delay: float) -> None:
        """A card that is only ever seen from the back."""
        sprite = CardSprite(self._timeline, None, seat, start)
        sprite.send(goal, seconds, toss, delay)
        self.leaving.append(sprite)

    def grab(self, seat: int, top: Pose, at: Point) -> None:
        self.held[seat] = CardSprite(self._timeline, None, seat, top)
        self._grips[seat] = at
        self.drag(seat, top, at)

    def drag(self, seat: int, top: Pose, at: Point) -> None:
        if seat not in self._grips or seat not in self.held:
            return
        grip = self._grips[seat]
        across = at[0] - grip[0]
        away = min(1, dist(at, grip) / top.size)
        tilt = max(-HAND_TILT, min(HAND_TILT, -across / top.size * HAND_TILT))
        size = top.size * (1 + HAND_GROWS * away)
        goal = Pose(top.x + across, top.y + at[1] - grip[1], size, tilt, lift=1)
        self.held[seat].send(goal, HAND_LAG, trail)

    def let_go(self, seat: int) -> None:
        """It hangs there until the seat's next card is played from it, or `put_back`."""
        self._grips.pop(seat, None)

    def put_back(self, seat: int, top: Pose) -> None:
        if seat in self.held and seat not in self._grips:
            self._send_away(self.held.pop(seat), top)

    def tidy(self) -> None:
        self.leaving = [sprite for sprite in self.leaving if sprite.pose.moving]

    def _take_from_hand(self, shown: TableCard) -> CardSprite | None:
        if shown.seat not in self.held or shown.seat in self._grips:
            return None
        return CardSprite(self._timeline, shown.card, shown.seat, self.held.pop(shown.seat).pose.value)

    def _time_for_the_sweep(self, seconds: float) -> float:
        """How much of its `seconds` a new card waits, so that the old ones are seen to go first."""
        return max(0, min(self._way_is_clear_at - self._timeline.now, seconds - QUICKEST_TOSS))

    def _send_away(self, sprite: CardSprite, home: Pose, delay: float = 0) -> None:
        sprite.glows = False
        sprite.send(home._replace(size=min(home.size, sprite.pose.goal.size)), SWEEP_SECONDS, tuck, delay)
        self.leaving.append(sprite)


def _stagger(from_the_top: int) -> float:
    """How long a card waits to be swept away."""
    return min(LONGEST_STAGGER, SWEEP_STAGGER * from_the_top)


def _place_in_ripple(number: int, cards: int, seconds: float) -> tuple[float, float]:
    """When it starts and ends. A pair turn up together, and more of them one after another."""
    if cards <= 2:
        return 0, seconds
    start = seconds * RIPPLE * number / (cards - 1)
    return start, start + seconds * (1 - RIPPLE)

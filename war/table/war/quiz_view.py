"""What moves round a question: the hand that shows where, the help after a miss, the praise and the stars."""

from pygame import FRect

from war.engine.cards import Card
from war.match.description import Description
from war.match.war.describing import WarDetail
from war.match.war.question import SAME, Asking
from war.match.war.quiz import Praise
from war.match.war.staging import ASK, PRAISE
from war.table.card_art import CORNER
from war.table.layout import Home
from war.table.look import Look
from war.table.props import hand, labels, particles
from war.table.war.answers import answer_places
from war.table.war.help_view import HelpView, tray_of
from war.table.war.layout import WarLayout, WarPlace
from war.ui.canvas import Canvas
from war.ui.geometry import Point, around, at_most
from war.ui.lettering import text
from war.ui.motion import Pose, Stopwatch, Timeline, between, ease_both, mix, overshoot
from war.ui.theme import CREAM, GOLD, INK, MINT, SKY
from war.words import _

FIRST_HAND_AFTER = 0.8  # seconds
HAND_AFTER = 6
SWEEP_SECONDS = 2.2
SWEEPS = 2  # then the hand goes away
HAND_FADES = 0.12  # of a sweep, at each end
RUN_UP = 40  # before the first choice, and after the last
FRAME = 7  # round a card that may be the answer
CROSS = 40
STAR = 64
COUNTER_SIDES = (34, 58)  # the least and the most
COUNTER_SHARE = 0.28  # of the height of its animal
# In card heights.
BADGE_SIDE = 0.32  # at most
BADGE_INSET = 0.035
# Shares of the praise.
POPS_UNTIL = 0.2
FLIES_FROM = 0.55
LANDS_AT = 0.85


class QuizView:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._waited = Stopwatch(timeline, HAND_AFTER + SWEEPS * SWEEP_SECONDS, gentle=True)
        self._help = HelpView(timeline)
        self._praise = Stopwatch(timeline, PRAISE.seconds)

    def follow(self, shown: Description[WarDetail]) -> None:
        asking = shown.detail.asking
        self._waited.follow((shown.beat_number, asking.typed) if asking else None)
        self._help.follow(asking)
        self._praise.follow(shown.beat_number if shown.detail.praise else None)

    def hand_moves(self, shown: Description[WarDetail]) -> bool:
        asking = shown.detail.asking
        if not asking or self._timeline.reduced_motion:
            return False
        if asking.given_away is not None:
            return self._waited.seconds < hand.POINTING_SECONDS
        return shown.beat is ASK and 0 < self._showing_for(asking) < SWEEPS * SWEEP_SECONDS

    def draw_frames(
        self, canvas: Canvas, shown: Description[WarDetail], layout: WarLayout, look: Look
    ) -> None:
        """Under the cards that may be the answer. Each has one frame, whose colour says all."""
        for seat, colour in self._frame_colours(shown, look).items():
            place = layout.places[seat]
            radius = place.duel[0].h * CORNER + FRAME
            canvas.box(place.tower.inflate(2 * FRAME, 2 * FRAME), colour, radius, INK, 1.5)

    def _frame_colours(self, shown: Description[WarDetail], look: Look) -> dict[int, str]:
        praise, asking = shown.detail.praise, shown.detail.asking
        if praise:
            return {} if praise.asking.is_sum or praise.answer == SAME else {praise.answer: MINT}
        if not asking or asking.is_sum:
            return {}
        if asking.given_away is not None:
            return {} if asking.given_away == SAME else {asking.given_away: GOLD}
        is_lit = shown.beat is ASK and 0 <= self._showing_for(asking) < SWEEPS * SWEEP_SECONDS
        seats = (seat for seat in asking.choices if seat != SAME and seat not in asking.missed)
        return {seat: SKY if is_lit else look.colours(seat).main for seat in seats}

    def draw(
        self,
        canvas: Canvas,
        shown: Description[WarDetail],
        layout: WarLayout,
        look: Look,
        poses: dict[Card, Pose],
    ) -> None:
        self._draw_counters(canvas, shown, layout)
        if shown.detail.praise:
            self._draw_praise(canvas, shown.detail.praise, layout)
        asking = shown.detail.asking
        if not asking:
            return
        places = answer_places(asking, layout)
        self._help.draw(canvas, asking, layout, look, poses)
        if not asking.is_sum:
            _mark_the_choices(canvas, asking, places, layout)
        if asking.given_away is not None:
            tip = _fingertip(places[asking.given_away])
            hand.pointer(canvas, tip, self._waited.seconds, self._timeline.reduced_motion)
        elif shown.beat is ASK:
            self._show_where(canvas, asking, places)

    def _showing_for(self, asking: Asking) -> float:
        return self._waited.seconds - (FIRST_HAND_AFTER if asking.is_first else HAND_AFTER)

    def _show_where(self, canvas: Canvas, asking: Asking, places: dict[int, FRect]) -> None:
        """An open hand passes over all the choices at one pace, and they light up together.

        It never points, taps or stops, for a child would copy that.
        """
        seconds = self._showing_for(asking)
        if not 0 <= seconds < SWEEPS * SWEEP_SECONDS:
            return
        choices = {value: place for value, place in places.items() if value not in asking.missed}
        for value, place in choices.items():
            if asking.is_sum or value == SAME:  # a card has its frame
                canvas.ring(place.inflate(8, 8), SKY, place.h if value == SAME else 18, 4)
        stops = sorted(_fingertip(place) for place in choices.values())
        if self._timeline.reduced_motion:
            for stop in stops:
                hand.open_hand(canvas, stop)
            return
        progress = seconds / SWEEP_SECONDS % 1
        opacity = min(between(progress, 0, HAND_FADES), 1 - between(progress, 1 - HAND_FADES, 1))
        hand.open_hand(canvas, _along(stops, progress), opacity)

    def _draw_praise(self, canvas: Canvas, praise: Praise, layout: WarLayout) -> None:
        progress = self._praise.grown
        answer = answer_places(praise.asking, layout)[praise.answer]
        pop = overshoot(progress / POPS_UNTIL)
        is_card = not praise.asking.is_sum and praise.answer != SAME
        if not is_card:
            canvas.box(answer, MINT, 14, INK, 2)
            words = str(praise.answer) if praise.asking.is_sum else _("Same!")
            canvas.text(words, answer.inflate(-12, 0), 30, INK, text.BLACK)
        if praise.answer != SAME:  # or else that is where the words would be
            words = _("First try!") if praise.star else _("That’s right!")
            canvas.headline(words, at_most(layout.band, 300, 44), pop)
        particles.sparkles(canvas, answer, progress)
        star = around((answer.right + STAR / 8, answer.top), STAR)
        if is_card:
            star = _badge_place(layout.places[praise.answer], STAR)
        corner, side = star.center, star.w
        if not praise.star:
            labels.badge(canvas, "check", around(corner, side * 2 / 3), MINT, pop)
        elif self._timeline.reduced_motion:
            labels.popping(canvas, "brand/star", around(corner, side), 1)
        elif progress < LANDS_AT:
            flown = ease_both(between(progress, FLIES_FROM, LANDS_AT))
            counter = _counter_place(layout.places[praise.asking.seat].home)
            at = _on_the_way(corner, counter.center, flown)
            labels.popping(canvas, "brand/star", around(at, side), pop * mix(1, counter.h / side, flown))

    def _draw_counters(self, canvas: Canvas, shown: Description[WarDetail], layout: WarLayout) -> None:
        praise = shown.detail.praise
        tray = tray_of(shown.detail.asking, layout)
        for number, (seat, place) in enumerate(zip(shown.seats, layout.places, strict=True)):
            if seat.stars is None or (tray and tray.colliderect(place.home.animal)):
                continue
            is_due = praise and praise.star and praise.asking.seat == number and self._praise.grown < LANDS_AT
            star = _counter_place(place.home)
            number_place = star.scale_by(0.55).move(0, star.h * 0.03)
            canvas.art("brand/star", star)
            canvas.text(
                str(seat.stars - 1 if is_due else seat.stars), number_place, star.h * 0.36, INK, text.BLACK
            )


def _mark_the_choices(canvas: Canvas, asking: Asking, places: dict[int, FRect], layout: WarLayout) -> None:
    """A card that was a miss is crossed."""
    if asking.given_away == SAME:
        canvas.ring(places[SAME].inflate(2 * FRAME, 2 * FRAME), GOLD, places[SAME].h, FRAME)
    for seat in asking.missed:
        if seat != SAME:
            labels.badge(canvas, "close", _badge_place(layout.places[seat], CROSS), CREAM)


def _badge_place(place: WarPlace, largest: float) -> FRect:
    """On the upper right corner, which has neither a rank nor a pip."""
    height = place.duel[0].h
    inset = height * BADGE_INSET
    return around((place.tower.right - inset, place.tower.top + inset), min(largest, height * BADGE_SIDE))


def _counter_place(home: Home) -> FRect:
    """Beside the animal's head, on the side away from the cards."""
    least, most = COUNTER_SIDES
    side = max(least, min(most, home.animal.h * COUNTER_SHARE))
    edge = home.animal.left + side / 4 if home.facing > 0 else home.animal.right - side / 4
    foot = home.animal.top + min(side, home.animal.h * COUNTER_SHARE)  # above a small animal's face
    return around((edge, foot - side / 2), side)


def _fingertip(place: FRect) -> Point:
    """Low down, where the hand hides no number."""
    return place.centerx, place.bottom - min(44, place.h / 5)


def _along(stops: list[Point], progress: float) -> Point:
    """Each stop is the nearest for an equal share of the way."""
    (first_x, first_y), (last_x, last_y) = stops[0], stops[-1]
    way = [(first_x - RUN_UP, first_y), *stops, (last_x + RUN_UP, last_y)]
    leg, share = divmod(0.5 + progress * len(stops), 1)
    return _on_the_way(way[int(leg)], way[int(leg) + 1], share)


def _on_the_way(start: Point, goal: Point, share: float) -> Point:
    return mix(start[0], goal[0], share), mix(start[1], goal[1], share)

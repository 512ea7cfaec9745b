"""The question on the table: its buttons, the praise, and the showing of why after a miss."""

from collections import defaultdict
from functools import partial
from math import inf, sin, tau

from pygame import FRect

from war.engine.cards import Card
from war.match.description import Action
from war.match.war.describing import WarDetail
from war.match.war.question import EVERYONE, SAME, Asking
from war.table import props
from war.table.scenery import Do
from war.table.war import aids
from war.table.war.layout import ANSWERS, CARD_GAP, WarLayout
from war.ui import text
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, columns, cut, rows
from war.ui.motion import Pose, Stopwatch, Timeline, arch, overshoot
from war.ui.theme import CREAM, MINT, TARGET
from war.ui.widgets import Button, Control, Label, Picture, Widget
from war.words import _

BECKON_SECONDS = 3
HAND_SWING = 2.5  # seconds
HAND_SWINGS = 6
PRAISE_SECONDS = 0.9
LONGEST_HELP = 40 * aids.SECONDS_A_PIP + props.POINTING_SECONDS
LADDER_READ_IN = 0.7  # seconds


def quiz_controls(detail: WarDetail, layout: WarLayout, do: Do) -> list[Widget]:
    widgets: list[Widget] = []
    for asking in detail.asking:
        widgets += _who_won(asking, layout, do) if asking.asked == EVERYONE else _sum(asking, layout, do)
    return widgets


class Quiz:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._asked = Stopwatch(timeline, BECKON_SECONDS + HAND_SWINGS * HAND_SWING)
        self._praise = Stopwatch(timeline, PRAISE_SECONDS)
        self._help: dict[int, Stopwatch] = defaultdict(lambda: Stopwatch(timeline, LONGEST_HELP))

    def follow(self, detail: WarDetail) -> None:
        self._asked.follow(True if detail.asking else None)
        self._praise.follow(detail.praised)
        missed = {asking.asked for asking in detail.asking if asking.missed}
        for asked in missed | self._help.keys():
            self._help[asked].follow(True if asked in missed else None)

    def draw(self, canvas: Canvas, detail: WarDetail, layout: WarLayout, poses: dict[Card, Pose]) -> None:
        for asking in detail.asking:
            if asking.asked == EVERYONE:
                self._beckon(canvas, asking, layout)
            if asking.missed:
                self._draw_help(canvas, asking, layout, poses)
        if detail.praised and self._praise.running:
            grown = overshoot(self._praise.grown * 4)
            props.badge(canvas, "check", around(_place_of(detail.praised, layout).center, 64), MINT, grown)

    def _beckon(self, canvas: Canvas, asking: Asking, layout: WarLayout) -> None:
        """All the cards alike: pointing at one would look like the answer."""
        pulsing = self._asked.seconds < BECKON_SECONDS and not self._timeline.reduced_motion
        width = 2 + round(3 * arch(self._asked.seconds % 1)) if pulsing else 2
        cards = [layout.places[seat].duel[0] for seat in asking.choices if seat != SAME]
        for card in cards:
            canvas.ring(card.inflate(16, 16), CREAM, 18, width)
        unanswered_for = self._asked.seconds - BECKON_SECONDS
        if unanswered_for > 0 and not asking.missed:  # a hand goes to and fro, and favours none
            whole = cards[0].unionall(cards[1:])
            swing = (
                sin(unanswered_for * tau / HAND_SWING)
                if self._asked.running and not self._timeline.reduced_motion
                else 0
            )
            props.pointer(
                canvas, (whole.centerx + whole.w / 4 * swing, whole.bottom - 30), inf, reduced_motion=True
            )

    def _draw_help(self, canvas: Canvas, asking: Asking, layout: WarLayout, poses: dict[Card, Pose]) -> None:
        seconds = self._help[asking.asked].seconds
        for marks in asking.countings:  # one card after another
            if seconds >= 0:
                aids.draw_counting(canvas, marks, poses, seconds)
            seconds -= len(marks) * aids.SECONDS_A_PIP
        pointing = seconds if asking.countings else seconds - LADDER_READ_IN
        if asking.hint is not None and pointing > 0:
            right = _place_of(Action("answer", asking.asked, asking.hint), layout)
            tip = right.centerx - right.w / 4, right.bottom - min(30, right.h / 3)
            props.pointer(canvas, tip, pointing, self._timeline.reduced_motion)


def _place_of(answer: Action, layout: WarLayout) -> FRect:
    if answer.seat != EVERYONE:
        return layout.places[answer.seat].stake
    return _band_parts(layout)[1] if answer.value == SAME else layout.places[answer.value].duel[0]


def _band_parts(layout: WarLayout) -> tuple[FRect, FRect]:
    """For the question, and for Same!"""
    title = at_most(layout.band, 380, TARGET)
    same = cut(title, "right", min(130, title.w * 0.42), 6)
    return title, same


def _who_won(asking: Asking, layout: WarLayout, do: Do) -> list[Widget]:
    title, _same = _band_parts(layout)
    widgets: list[Widget] = [
        Picture(cut(title, "left", min(48, title.w / 4), 4), "brand/crown"),
        Label(title, _("Who won?"), 26, CREAM, text.BLACK),
    ]
    for value in asking.choices:
        answer = Action("answer", EVERYONE, value)
        place = _place_of(answer, layout)
        if value == SAME:
            widgets.append(Button(place, "same", partial(do, answer), _("Same!"), "equals", instant=True))
        else:
            widgets.append(Control(place, f"card-{value}", partial(do, answer), instant=True))
    return widgets


def _sum(asking: Asking, layout: WarLayout, do: Do) -> list[Widget]:
    room = layout.places[asking.asked].stake
    if room.w >= ANSWERS:
        places = columns(at_most(room, height=68), len(asking.choices), CARD_GAP, 84)
    else:
        places = rows(at_most(room, 84), len(asking.choices), CARD_GAP, 64)
    return [
        Button(
            place,
            f"answer-{asking.asked}-{number}",
            partial(do, Action("answer", asking.asked, value)),
            str(value),
            instant=True,
            faded=value in asking.missed,
            size=26,
            radius=14,
        )
        for number, (place, value) in enumerate(zip(places, asking.choices, strict=True))
    ]

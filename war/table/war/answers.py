"""What there is to tap while a question is open, and where."""

from functools import partial

from pygame import FRect

from war.match.description import Action
from war.match.war.describing import WarDetail
from war.match.war.match import HURRY, REPEAT
from war.match.war.question import SAME, Asking
from war.table.keys import key_name
from war.table.layout import pile_target
from war.table.look import Look
from war.table.props import labels
from war.table.scenery import Do, tap_zone
from war.table.war.help_view import tray_of
from war.table.war.keys import REPEAT_KEY
from war.table.war.layout import ANSWERS, CARD_GAP, WarLayout
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, columns, cut, rows
from war.ui.lettering import text
from war.ui.theme import CREAM, SHADE, SKY, TARGET
from war.ui.widgets import Button, Control, Drawing, Label, Panel, Picture, Widget
from war.words import _

LARGEST_ANSWER = 84
ROOM_FOR_A_NAME = 130
LOUDSPEAKER = 24
SUM_ASPECT = 4.3  # of a written sum, near enough


def answer_controls(detail: WarDetail, layout: WarLayout, look: Look, do: Do) -> list[Widget]:
    if not detail.asking:
        return []
    if detail.asking.is_sum:
        return [*_round_a_sum(detail.asking, layout, look, do), *_numbers(detail.asking, layout, do)]
    return _who_won(detail.asking, layout, look, do)


def answer_places(asking: Asking, layout: WarLayout) -> dict[int, FRect]:
    """For each of the choices."""
    if not asking.is_sum:
        cards = {seat: layout.places[seat].tower for seat in asking.choices if seat != SAME}
        return cards | {SAME: _band_parts(layout)[1]}
    room = layout.places[asking.seat].stake
    if room.w >= ANSWERS:
        places = columns(at_most(room, height=68), len(asking.choices), CARD_GAP, LARGEST_ANSWER)
    else:
        places = rows(at_most(room, LARGEST_ANSWER), len(asking.choices), CARD_GAP, 64)
    return dict(zip(asking.choices, places, strict=True))


def _band_parts(layout: WarLayout) -> tuple[FRect, FRect]:
    """For the question, and for Same!"""
    title = at_most(layout.band, 380, TARGET)
    same = cut(title, "right", min(130, title.w * 0.42), 6)
    return title, same


def _who_won(asking: Asking, layout: WarLayout, look: Look, do: Do) -> list[Widget]:
    """A small hand need not aim: whatever belongs to a card answers for it.

    A person's pile does not. That is where they have learnt to flip, so a tap there means no choice.
    """
    places = answer_places(asking, layout)
    answers = {value: partial(do, Action("answer", asking.seat, value)) for value in asking.choices}
    seats = [seat for seat in asking.choices if seat != SAME]
    return [
        *(tap_zone(layout.places[seat].mat, f"answer-mat-{seat}", answers[seat]) for seat in seats),
        *(
            tap_zone(
                pile_target(layout.places[seat].home),
                f"answer-pile-{seat}",
                partial(do, Action("flip", seat)),
            )
            for seat in look.people
        ),
        *_title(asking, layout, look),
        *_repeater(_band_parts(layout)[0], look, do),
        *(
            Control(places[seat], f"card-{seat}", answers[seat], instant=True, spoken=look.avatars[seat].name)
            for seat in seats
        ),
        Button(
            places[SAME],
            "same",
            answers[SAME],
            _("Same!"),
            "equals",
            instant=True,
            faded=SAME in asking.missed,
        ),
    ]


def _title(asking: Asking, layout: WarLayout, look: Look) -> list[Widget]:
    """Where people take turns, it says whose turn it is."""
    room, _same = _band_parts(layout)
    plate = Panel(room.copy(), SHADE, rim="")
    corner = cut(room, "left", min(48, room.w / 4), 9).inflate(-4, -4).move(4, 0)
    cut(room, "right", LOUDSPEAKER * 0.7 if look.voiced else 8)
    who = look.avatars[asking.seat]
    take_turns = len(look.asked) > 1
    picture = Drawing(corner, who.draw) if take_turns else Picture(corner, "brand/crown")
    by_name = take_turns and room.w > ROOM_FOR_A_NAME
    words = _("{name}, who won?").format(name=who.name) if by_name else _("Who won?")
    return [plate, picture, Label(room, words, 24, CREAM, text.BLACK)]


def _repeater(question: FRect, look: Look, do: Do) -> list[Widget]:
    """Tapping the question says it again. Where the host has a voice, a loudspeaker shows so."""
    target = question.inflate(0, max(0, TARGET - question.h)).move(0, min(0, question.h - TARGET) / 2)
    name = _("Hear the question again")
    key = key_name(REPEAT_KEY)
    control = Control(
        target, "repeat", partial(do, REPEAT), instant=True, focusable=False, spoken=name, hint=key
    )
    sign = around((question.right - LOUDSPEAKER / 8, question.y + LOUDSPEAKER / 4), LOUDSPEAKER)
    return [control, Drawing(sign, _draw_loudspeaker)] if look.voiced else [control]


def _draw_loudspeaker(canvas: Canvas, rect: FRect) -> None:
    labels.badge(canvas, "sound-on", rect, SKY)


def _round_a_sum(asking: Asking, layout: WarLayout, look: Look, do: Do) -> list[Widget]:
    written = layout.places[asking.seat].sum
    assert written
    tray = tray_of(asking, layout)
    hurrier = [tap_zone(tray, "answer-board", partial(do, HURRY))] if tray else []
    return [*hurrier, *_repeater(at_most(written, written.h * SUM_ASPECT), look, do)]


def _numbers(asking: Asking, layout: WarLayout, do: Do) -> list[Widget]:
    return [
        Button(
            place,
            f"answer-{number}",
            partial(do, Action("answer", asking.seat, value)),
            str(value),
            instant=True,
            primary=value == asking.given_away,
            faded=value in asking.missed,
            size=min(34, place.h * 0.55),
            radius=14,
        )
        for number, (value, place) in enumerate(answer_places(asking, layout).items())
    ]

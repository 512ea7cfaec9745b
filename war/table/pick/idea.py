"""An idea after a lost game, as a sentence and a picture: one moment, as it went and as it might have."""

from functools import partial

from pygame import FRect

from war.engine.cards import Card
from war.engine.pick.game import HAND_SIZE, Pick, other
from war.engine.rules import Rules, strengths
from war.match.pick.ideas import Idea, Kind, best_idea
from war.match.wording import card_name
from war.table.card_art import ASPECT, CORNER
from war.table.lesson import Caption, Lesson
from war.table.look import Look, card_image
from war.table.props import hand, labels
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, columns, cut, rows
from war.ui.lettering import text
from war.ui.motion import between, ease_both, overshoot
from war.ui.theme import CREAM, GOLD, MAT, MAT_CORNER, SHADOW, SKY
from war.words import N_, _

WORDS: dict[Kind, str] = {
    "win": N_("This card could have won."),
    "cheap": N_("Win with a smaller card, and keep your big one."),
    "spare": N_("When you can’t win, play your smallest card."),
    "war": N_("Start a war when you have the best card left."),
    "look": N_("Look at the other cards. Nothing could beat this one."),
    "lead-low": N_("If your big card can be beaten, start with a small one."),
}

GAP = 12
TITLE = 34
FACE = 0.62  # of a card's width
STEP_OUT = 0.2  # of a card's height: how far a played card is out of its hand
DOWN = 2.52  # in card heights: two hands, and room for a card to step out of each
MOVES_FROM, MOVES_UNTIL, JUDGED_BY = 1.0, 1.6, 2.0  # seconds


def idea_for(game: Pick, seat: int) -> Lesson | None:
    idea = best_idea(game, seat)
    if not idea:
        return None
    caption = Caption(WORDS[idea.kind], f"idea-{idea.kind}")
    return Lesson(caption, poster=partial(_draw, idea), poster_words=partial(_in_words, idea))


def _in_words(idea: Idea, rules: Rules) -> str:
    def hand_of(seat: int) -> str:
        return ", ".join(card_name(card, rules) for card in idea.hands[seat] if card is not None)

    return _("You held {own}, against {others}. You played {played}, and it met {met}. Try {better}.").format(
        own=hand_of(idea.seat),
        others=hand_of(other(idea.seat)),
        played=card_name(idea.played, rules),
        met=card_name(idea.met, rules),
        better=card_name(idea.better, rules),
    )


def _draw(idea: Idea, canvas: Canvas, area: FRect, look: Look, seconds: float) -> None:
    if look.reduced_motion:
        seconds = JUDGED_BY + hand.POINTING_SECONDS
    then, next_time = (columns if area.w > area.h else rows)(area, 2, GAP)
    canvas.box(then, MAT, MAT_CORNER)
    canvas.box(next_time, MAT, MAT_CORNER)
    canvas.ring(next_time, GOLD, MAT_CORNER, 4)
    canvas.text(_("You played"), cut(then, "top", TITLE + GAP).move(0, 4), 22, CREAM, text.BLACK)
    canvas.text(_("Next time"), cut(next_time, "top", TITLE + GAP).move(0, 4), 22, GOLD, text.BLACK)

    places = _draw_hands(canvas, then, idea, look, {idea.played: 1, idea.met: 1})
    _draw_ring(canvas, places[idea.played], SKY)
    _draw_verdict(canvas, places, idea.played, idea.met, look.rules, zoom=1)

    out = {idea.better: ease_both(between(seconds, MOVES_FROM, MOVES_UNTIL))}
    if idea.would_meet is not None:
        out[idea.would_meet] = 1
    places = _draw_hands(canvas, next_time, idea, look, out)
    better = places[idea.better]
    _draw_ring(canvas, better, GOLD)
    zoom = overshoot(between(seconds, MOVES_UNTIL, JUDGED_BY))
    if idea.would_meet is not None:
        _draw_verdict(canvas, places, idea.better, idea.would_meet, look.rules, zoom)
    elif idea.kind == "look":
        _draw_crown(canvas, better, zoom)
    hand.pointer(canvas, (better.centerx - better.w * 0.2, better.bottom - 18), seconds, look.reduced_motion)


def _draw_hands(
    canvas: Canvas, panel: FRect, idea: Idea, look: Look, out: dict[Card, float]
) -> dict[Card, FRect]:
    """The child's own is the lower one. `out` is how far each played card has come, from 0 to 1."""
    room = panel.inflate(-2 * GAP, -2 * GAP).move(0, -GAP / 2)
    across = HAND_SIZE + FACE
    height = min(room.h / DOWN, (room.w - HAND_SIZE * GAP) / across / ASPECT)
    room = at_most(room, across * height * ASPECT + HAND_SIZE * GAP, height * DOWN)
    places = {}
    for seat, row, inwards in (
        (other(idea.seat), cut(room, "top", height), 1),
        (idea.seat, cut(room, "bottom", height), -1),
    ):
        face = cut(row, "left", height * ASPECT * FACE, GAP)
        look.avatars[seat].draw(canvas, around(face.center, face.w))
        for card, slot in zip(idea.hands[seat], columns(row, HAND_SIZE, GAP), strict=True):
            if card is not None:
                place = places[card] = slot.move(0, inwards * height * STEP_OUT * out.get(card, 0))
                canvas.box(place.move(0, 3), SHADOW, height * CORNER)
                canvas.put(card_image(canvas, look.face(card), height), place.center)
    return places


def _draw_verdict(
    canvas: Canvas, places: dict[Card, FRect], own: Card, met: Card, rules: Rules, zoom: float
) -> None:
    strength = strengths(rules)
    if strength[own] == strength[met]:
        between_them = places[own].union(places[met]).center
        labels.badge(canvas, "equals", around(between_them, 44), GOLD, zoom)
    else:
        _draw_crown(canvas, places[max(own, met, key=strength.__getitem__)], zoom)


def _draw_ring(canvas: Canvas, card: FRect, colour: str) -> None:
    canvas.ring(card.inflate(9, 9), colour, card.h * CORNER + 4, 5)


def _draw_crown(canvas: Canvas, card: FRect, zoom: float) -> None:
    labels.popping(
        canvas, "brand/crown", around((card.right - card.w * 0.2, card.y - 4), card.w * 0.5), zoom, -16
    )

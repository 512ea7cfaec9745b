"""How a game of War is shown: the duel and its stake, the crown, the pillow fight and the learning aids."""

from functools import partial
from itertools import pairwise

from pygame import FRect

from war.engine.cards import Card
from war.match.description import WAITING, Description, TableCard
from war.match.war.describing import DUEL, STAKE, WarDetail
from war.match.war.staging import THROW, TIE, WAR
from war.table.card_art import ASPECT, card_rect
from war.table.cards import piles
from war.table.cards.sprite import askew
from war.table.layout import fan
from war.table.look import Look
from war.table.props import labels
from war.table.scenery import Do, Scenery, tap_zone
from war.table.war import aids, moments, pillow_fight
from war.table.war.answers import answer_controls
from war.table.war.help_view import AIDS_AT_EACH_SEAT, is_under_tray, tray_of
from war.table.war.layout import WarLayout, WarPlace, lay_out
from war.table.war.quiz_view import QuizView
from war.ui.canvas import Canvas
from war.ui.geometry import Side, around, at_most, cut
from war.ui.lettering import text
from war.ui.motion import Pose, Stopwatch, Timeline, overshoot
from war.ui.theme import CREAM, GOLD, INK
from war.ui.widgets import Drawing, Widget

Shown = Description[WarDetail]

STAKE_SIZE = 0.75  # at most, beside the duel
TIE_SECONDS = 0.3
CRY_SECONDS = 0.42
TIE_SIGN = 64
NARROWEST_LETTER = 24


class WarScenery(Scenery[WarDetail]):
    def __init__(self, timeline: Timeline) -> None:
        super().__init__(timeline)
        self._quiz = QuizView(timeline)
        self._verdict = Stopwatch(timeline, moments.MOMENT_SECONDS)
        self._tie = Stopwatch(timeline, TIE_SECONDS)
        self._fight = Stopwatch(timeline, pillow_fight.FIGHT_SECONDS)
        self._cry = Stopwatch(timeline, CRY_SECONDS)
        self._throwers: list[int] = []

    def lay_out(self, window: FRect, look: Look) -> WarLayout:
        self._look = look
        self._layout = lay_out(window, look)
        return self._layout

    def poses(self, shown: Shown) -> dict[Card, Pose]:
        rules = self._look.rules
        whole_stake = shown.detail.wars * (rules.cards_turned + rules.face_down)
        poses = {}
        for seat, place in enumerate(self._layout.places):
            own = [card for card in shown.cards if card.seat == seat]
            duel = [card for card in own if card.spot == DUEL]
            stake = [card for card in own if card.spot == STAKE]
            waiting = [card for card in own if card.spot == WAITING]
            if shown.pot:  # beside the cards that a slower person is still looking at
                stake += waiting
            else:
                duel += waiting
            is_framed = self._look.asked or place.has_card_mat  # and a frame would cut a tilted card
            for card, slot in zip(duel, place.duel, strict=False):
                poses[card.card] = piles.pose_of(slot, card.face_up, 0 if is_framed else askew(card.card))
            if not _stake_makes_way(shown, seat):
                poses |= _stake_poses(stake, place, whole_stake)
        return poses

    def controls(self, shown: Shown, do: Do) -> list[Widget]:
        # In an upright window a seat's card lies off its mat, and flips all the same.
        own_cards: list[Widget] = [
            tap_zone(self._layout.places[flip.seat].tower, f"duel-{flip.seat}", partial(do, flip))
            for flip in shown.actions
            if flip.name == "flip"
        ]
        over_the_answers = Drawing(self._layout.middle, self._draw_quiz)
        return [*own_cards, *answer_controls(shown.detail, self._layout, self._look, do), over_the_answers]

    def follow(self, shown: Shown) -> None:
        detail = shown.detail
        this_war = shown.battle, detail.wars
        throwers = [number for number, seat in enumerate(shown.seats) if seat.mood == "throwing"]
        self._throwers = throwers or self._throwers
        self._verdict.follow(None if shown.winner is None else shown.battle)
        self._tie.follow(this_war if shown.beat is TIE else None)
        self._fight.follow(this_war if throwers else None)
        self._cry.follow(this_war if shown.beat is WAR else None)
        self._quiz.follow(shown)

    def hand_moves(self, shown: Shown) -> bool:
        return self._quiz.hand_moves(shown)

    def draw_markings(self, canvas: Canvas, shown: Shown) -> None:
        self._quiz.draw_frames(canvas, shown, self._layout, self._look)
        self._draw_first_places(canvas, shown)

    def hidden_cards(self, shown: Shown) -> set[Card]:
        tray = tray_of(shown.detail.asking, self._layout)
        if not tray:
            return set()
        places = self._layout.places
        return {
            card.card
            for card in shown.cards
            if is_under_tray(places[card.seat], tray)
            or (card.spot == STAKE and tray.colliderect(places[card.seat].stake))
        }

    def _draw_first_places(self, canvas: Canvas, shown: Shown) -> None:
        """Where the first cards go. A child who has seen one flip knows."""
        if shown.battle > 0 or shown.winner is not None or shown.detail.wars or shown.detail.asking:
            return
        for place in self._layout.places:
            for slot in place.duel:
                piles.empty_place(canvas, slot.scale_by(piles.UNDER_A_CARD))

    def draw_over_cards(self, canvas: Canvas, shown: Shown, poses: dict[Card, Pose]) -> None:
        detail = shown.detail
        layout = self._layout
        self._shown = shown  # for the quiz, which is drawn later, over the buttons
        if detail.ladder and layout.ladder:
            aids.draw_ladder(canvas, layout.ladder, self._look, detail.ladder)
        tray = tray_of(detail.asking, layout)
        for written in detail.sums:
            place = layout.places[written.seat]
            if (rect := place.sum) and not is_under_tray(place, tray):
                colour = GOLD if written.best else CREAM
                labels.tag(canvas, written.words, rect.center, rect.h / 1.6, colour, INK, rect.w)
        aids.draw_fraction_lines(canvas, layout, self._look, shown.cards)
        _draw_letters(canvas, shown, poses)
        self._draw_verdict(canvas, shown, poses)
        self._draw_band(canvas, shown)
        self._draw_fight(canvas, shown)

    def _draw_quiz(self, canvas: Canvas, _rect: FRect) -> None:
        shown = self._shown
        self._quiz.draw(
            canvas, shown, self._layout, self._look, self.poses(shown) if shown.detail.asking else {}
        )

    def _draw_verdict(self, canvas: Canvas, shown: Shown, poses: dict[Card, Pose]) -> None:
        best = [poses[card.card] for card in shown.cards if card.verdict == "best" and card.card in poses]
        if shown.winner is None or not best:
            return
        pose = min(reversed(best), key=lambda pose: pose.y)  # the last, or the top of a fraction
        card = card_rect((pose.x, pose.y), pose.size)
        moment = shown.detail.moment
        progress = self._verdict.grown
        moments.draw_crown(canvas, card, self._layout, shown.notice, moment, progress)
        if moment:
            place = self._layout.places[moment.seat]
            moments.draw_show(canvas, moment, card, place.home.animal, place.stake, progress)

    def _draw_band(self, canvas: Canvas, shown: Shown) -> None:
        """The one most useful thing to say, unless a notice or a question is there."""
        detail = shown.detail
        band = self._layout.band
        if shown.notice or detail.asking or detail.praise:
            return
        if shown.beat is WAR:
            cry, _count = _places_in(band, detail)
            canvas.prepare_headline(detail.cry, cry)  # which follows the large one
        elif detail.count_in:
            canvas.headline(str(detail.count_in), at_most(band, 80).inflate(0, 12))
        elif detail.comparison:
            aids.draw_comparison(canvas, band, self._look, detail.comparison)
        elif detail.moment and detail.moment_words:
            winner = self._look.avatars[detail.moment.seat]
            moments.draw_words(canvas, band, winner, detail.moment, detail.moment_words, self._verdict.grown)
        elif detail.cry:
            cry, count = _places_in(band, detail)
            canvas.headline(detail.cry, cry)
            if count:
                labels.tag(canvas, detail.stake, count.center, 19, INK, CREAM, count.w)

    def _draw_fight(self, canvas: Canvas, shown: Shown) -> None:
        clash = pillow_fight.where_pillows_meet(self._layout)
        wars = max(1, shown.detail.wars)
        if shown.beat in (TIE, THROW):
            first, *others = (
                self._layout.places[card.seat].tower for card in shown.cards if card.verdict == "best"
            )
            sign = around(first.unionall(others).center, TIE_SIGN)
            labels.badge(canvas, "equals", sign, GOLD, overshoot(self._tie.grown))
        if self._fight.running and not self._look.reduced_motion:
            for seat in self._throwers:
                home = self._layout.places[seat].home
                pillow_fight.draw_pillow(
                    canvas, home, self._look.avatars[seat], clash, self._fight.seconds, wars
                )
            pillow_fight.draw_feathers(canvas, self._layout, self._fight.seconds, wars)
        if shown.beat is WAR:
            pillow_fight.draw_cry(canvas, self._layout, shown.detail.cry, wars, self._cry.grown)


def _places_in(band: FRect, detail: WarDetail) -> tuple[FRect, FRect | None]:
    """Of the small cry, and of the number of cards at stake."""
    room = at_most(band, text.width_of(detail.cry, text.BLACK) * 36 + 130)
    count = cut(room, "right", min(112, room.w * 0.36), 8) if detail.stake else None
    return room.inflate(0, -4), count


def _stake_makes_way(shown: Shown, seat: int) -> bool:
    """For the answers to a sum, or for a number's rods or bar."""
    asking = shown.detail.praise.asking if shown.detail.praise else shown.detail.asking
    if asking and asking.help and asking.help.aid in AIDS_AT_EACH_SEAT:
        return True
    return asking is not None and asking.is_sum and asking.seat == seat


def _stake_poses(stake: list[TableCard], place: WarPlace, room_for: int) -> dict[Card, Pose]:
    """Fanned out with room for the rest of this war's cards, so that they move only once in a war."""
    start: Side = "right" if place.stake.centerx < place.duel[0].centerx else "left"
    rects = fan(place.stake, max(len(stake), room_for), place.duel[0].h * STAKE_SIZE, start)
    return {
        card.card: piles.pose_of(rect, card.face_up, askew(card.card))
        for card, rect in zip(stake, rects, strict=False)
    }


def _draw_letters(canvas: Canvas, shown: Shown, poses: dict[Card, Pose]) -> None:
    """Each within the strip of its card that shows, if that is wide enough."""
    lettered = [(poses[card], letter) for card, letter in shown.detail.letters if card in poses]
    strips = [abs(other.x - one.x) for (one, _), (other, _) in pairwise(lettered) if one.y == other.y]
    for pose, letter in lettered:
        card = card_rect((pose.x, pose.y), pose.size)
        width = min([pose.size * ASPECT * 0.62, *strips])
        if width > NARROWEST_LETTER:
            disc = around((card.x + width / 2 + 1, card.y + width * 0.42), min(width - 2, 40))
            canvas.box(disc, GOLD, rim=INK, width=1.5)
            canvas.text(letter, disc.inflate(-6, 0), disc.h * 0.62, INK, text.BLACK)

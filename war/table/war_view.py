"""How a game of War is shown."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from war.engine.cards import Card
from war.match.beats import Beat
from war.match.staging import Battlefield, Laid
from war.match.war_match import WarMatch
from war.table import aids, announcer, props
from war.table.card_art import CORNER
from war.table.layout import Frame, Layout, Place, fan, war_layout
from war.table.look import Look, Mood
from war.table.quiz import Quiz
from war.table.sprites import Pose
from war.table.view import Places, TableView
from war.ui.canvas import Canvas
from war.ui.geometry import Point, arch, around, at_most
from war.ui.sound import Speaker
from war.ui.theme import CREAM, GOLD, INK, NIGHT, SEAT_COLOURS
from war.ui.widgets import Control, Widget

BUMP = 0.22  # of the war's beat: the tied cards knock together, and at the knock the banner bursts out


class WarView(TableView[Battlefield]):
    match: WarMatch

    def __init__(self, match: WarMatch, look: Look, speaker: Speaker) -> None:
        super().__init__(match, look, speaker)
        self._quiz = Quiz(match, speaker)

    @property
    def wants_ladder(self) -> bool:
        return self.look.rules.cards_turned == 1 and (self.look.ladder or self.match.habits.ask)

    @property
    def controls_state(self) -> object:
        question = self.match.question
        return question and (question, len(question.unanswered), len(question.misses))

    def controls(self, tap: Callable[[int], None]) -> list[Widget]:
        # A small hand need not aim: a seat's whole mat is its pile, and a lone player has the whole table.
        people = self.match.people
        zones = [self.frame.field] if len(people) == 1 else [self.layout.places[seat].cell for seat in people]
        piles: list[Widget] = [
            Control(zone, f"pile-{seat}", partial(tap, seat), instant=True, focusable=False)
            for seat, zone in zip(people, zones, strict=True)
        ]
        return piles + self._quiz.controls(self.layout)

    def update(self, dt: float) -> bool:
        return super().update(dt) | self._quiz.update(dt)

    def draw_on_top(self, canvas: Canvas) -> None:
        rects = {card: sprite.pose.rect for card, sprite in self.sprites.lying.items()}
        self._quiz.draw(canvas, self.look, rects)

    def _lay_out(self, frame: Frame) -> Layout:
        return war_layout(frame, self.look.rules, len(self.look.sitters), self.look.side_by_side)

    def _awaited(self) -> list[int]:
        return [seat for seat in self.match.awaited if seat not in self.match.ready]

    def _places(self, beat: Beat[Battlefield]) -> Places:
        cards = [*beat.spread.cards, *(self.match.waiting_cards if beat is self.match.beat else ())]
        places: Places = {}
        for seat, place in enumerate(self.layout.places):
            own = [laid for laid in cards if laid.seat == seat]
            duel = [laid for laid in own if laid.duelling]
            duel = [laid for laid in duel if not laid.face_up] or duel  # a waiting card ousts the tied one
            poses = self._stake_poses(beat, place, [laid for laid in own if laid not in duel])
            poses |= self._duel_poses(beat, place, duel)
            places |= {card: (seat, pose) for card, pose in poses.items()}
        return places

    def _stake_poses(self, beat: Beat[Battlefield], place: Place, stake: list[Laid]) -> dict[Card, Pose]:
        assert place.stake
        if beat.kind == "ask" and place.sum:  # the answers need the room, so the stake hides under the duel
            rects = [place.duel[0].scale_by(0.5)] * len(stake)
        else:
            rects = fan(place.stake, len(stake), place.duel[0].h * 0.8, place.stake.x < place.duel[0].x)
        return {laid.card: Pose.at(rect, laid.face_up) for laid, rect in zip(stake, rects, strict=True)}

    def _duel_poses(self, beat: Beat[Battlefield], place: Place, duel: list[Laid]) -> dict[Card, Pose]:
        """The best cards glow, a lone winner rises, and the beaten ones shrink and dim."""
        if not duel:
            return {}
        field, cards = beat.spread, [laid.card for laid in duel]
        best = field.flip.best if field.flip and field.judged and not beat.rushing else ()
        if duel[0].seat in best:
            shine, rects = 1, [rect.move(0, 0 if best[1:] else -4) for rect in place.duel]
        elif best:
            shine, rects = -1, [rect.scale_by(0.93) for rect in place.duel]
        else:
            shine, rects = 0, place.duel
        if face_up := duel[0].face_up:
            cards = aids.in_order(self.look.rules, cards)
        return {card: Pose.at(rect, face_up, shine) for card, rect in zip(cards, rects, strict=False)}

    def _in_pile(self, seat: int) -> int:
        return super()._in_pile(seat) - sum(laid.seat == seat for laid in self.match.waiting_cards)

    def _on_last_card(self, seat: int) -> bool:
        return super()._on_last_card(seat) or seat in self.match.beat.spread.last_cards

    def _cue(self, beat: Beat[Battlefield]) -> None:
        super()._cue(beat)
        field, voice = beat.spread, self.look.voice
        if beat.kind == "war":
            self.speaker.play(("bump", "bump2", "bump3")[min(field.wars, 3) - 1])
            if voice:
                self.speaker.say("war")
        elif beat.kind == "rest" and (field.last_flip or 1 in beat.tally.piles) and not self.match.fast:
            self.speaker.play("notice")
        elif beat.kind in ("turn", "slow-turn") and voice:
            hands = (aids.spoken(self.look.rules, cards) for cards in field.shown.values())
            self.speaker.say(*(word for words in hands for word in words))

    def _mood(self, seat: int) -> Mood:
        beat, field = self.match.beat, self.match.beat.spread
        if beat.kind == "war":
            return "surprised"
        if beat.kind in ("show", "decide", "loot", "explain") and field.flip:
            beaten = field.flip.best and seat not in field.flip.best
            if not beaten or all(laid.seat != seat for laid in field.cards):  # a seat that is out cheers
                return "delighted"
            return "calm" if beat.kind == "show" else "sad"
        if beat.kind == "sweep" and seat == beat.taker:
            return "delighted"
        return "hopeful" if field.wars or seat in self.match.ready or beat.kind in ("lay", "turn") else "calm"

    def _jolt(self, card: Card) -> Point:
        field = self.match.beat.spread
        if self.match.beat.kind != "war" or self.look.calm or not field.flip:
            return 0, 0
        tied = {seat: Vector2(self.layout.places[seat].duel[0].center) for seat in field.flip.best}
        for seat, at in tied.items():
            if card in field.shown[seat]:
                towards = sum(tied.values(), Vector2()) / len(tied) - at
                towards *= 26 * arch(self.match.progress / BUMP) / max(1, towards.length())
                return towards.x, towards.y
        return 0, 0

    def _draw_mat(self, canvas: Canvas, seat: int) -> None:
        super()._draw_mat(canvas, seat)
        place = self.layout.places[seat]
        for slot in place.duel:
            canvas.box(slot.inflate(-8, -8), NIGHT + "2C", slot.h * CORNER)
        if place.stake and not place.sum and place.stake.h > 120:
            # Asked for in a war too, so that it is ready the moment there is peace.
            pillow = canvas.drawing(
                "brand/pillow", at_most(place.stake, 130), SEAT_COLOURS[seat].dye, seat > 0
            )
            if not (self.match.beat.spread.wars or self.match.fast):
                canvas.put(pillow, place.stake.center)

    def _draw_over(self, canvas: Canvas) -> None:
        beat, field, look = self.match.beat, self.match.beat.spread, self.look
        turned = field.flip is not None and beat.kind not in ("turn", "slow-turn")
        if self.frame.ladder and look.rules.cards_turned == 1 and (look.ladder or self._quiz.needs_ladder):
            aids.draw_ladder(canvas, self.frame.ladder, look, field.shown if turned else {})
        if turned:
            self._draw_sums(canvas, field)
        if look.rules.face_down == 3:
            for seat in self.match.game.seats:
                hidden = (laid for laid in field.cards if laid.seat == seat and laid.just_hidden)
                announcer.spell_war(canvas, [self.sprites.lying[laid.card] for laid in hidden])
        if beat.kind == "war" and field.flip:
            progress = 1 if look.calm else (self.match.progress - BUMP / 2) / (1 - BUMP / 2)
            table = self.frame.field
            middle = table.centerx, max(self.layout.band.centery, table.y + 28)
            if progress > 0:
                room = around(middle, max(table.w - 440, min(300, table.w * 0.75)))
                announcer.draw_banner(canvas, room, field.wars, field.flip.best, progress)
        elif beat.kind != "ask":
            announcer.draw_band(canvas, self.layout.band, beat, look)

    def _draw_sums(self, canvas: Canvas, field: Battlefield) -> None:
        for seat, cards in field.shown.items():
            if (rect := self.layout.places[seat].sum) and field.flip and seat in field.flip.scores:
                words = aids.written_sum(self.look.rules, cards)
                if cards[1:]:
                    words += f" = {field.flip.scores[seat] if field.judged else '?'}"
                best = field.judged and seat in field.flip.best
                props.tag(canvas, words, rect.center, rect.h / 1.6, GOLD if best else CREAM, INK, rect.w)

"""How a game of Ratscrew is shown."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from war.engine.cards import rank_of
from war.engine.ratscrew.game import CHANCES
from war.engine.ratscrew.slaps import Pattern, cards_in
from war.match.beats import Beat
from war.match.ratscrew_match import Centre, RatscrewMatch
from war.table import aids, props
from war.table.card_art import ASPECT, card_rect, index
from war.table.layout import Frame, Layout, ratscrew_layout
from war.table.look import Mood
from war.table.sprites import Pose
from war.table.view import DEMONSTRATION_PAUSE, Places, TableView
from war.ui import text
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, clamp, columns, cut, ease_out, overshoot
from war.ui.theme import CREAM, EMPTY_PLACE, GOLD, INK, NIGHT, SEAT_COLOURS, SHADE
from war.ui.widgets import Control, Tile, Widget
from war.words import N_, _, ngettext

FANNED = 4  # the longest pattern
PATTERNS: dict[Pattern, str] = {
    "double": N_("Double!"),
    "sandwich": N_("Sandwich!"),
    "top-bottom": N_("Top and bottom!"),
    "marriage": N_("King and queen!"),
    "ten": N_("Makes ten!"),
    "run": N_("Run of four!"),
}


class RatscrewView(TableView[Centre]):
    match: RatscrewMatch

    def controls(self, tap: Callable[[int], None]) -> list[Widget]:
        widgets: list[Widget] = []
        for seat in self.match.people:
            place = self.layout.places[seat]
            widgets.append(
                Control(place.cell, f"pile-{seat}", partial(tap, seat), instant=True, focusable=False)
            )
            if place.hand:
                paw, slap = partial(self._draw_hand, seat), partial(self.slap, seat)
                widgets.append(
                    Tile(
                        place.hand,
                        f"slap-{seat}",
                        slap,
                        picture=paw,
                        instant=True,
                        focusable=False,
                        radius=999,
                    )
                )
        if len(self.match.people) == 1 and self.layout.centre:
            widgets.append(
                Control(
                    self.layout.centre,
                    "centre",
                    partial(self._tap_centre, tap),
                    instant=True,
                    focusable=False,
                )
            )
        return widgets

    def _tap_centre(self, tap: Callable[[int], None]) -> None:
        """A slap, unless it can only be a child reaching for cards that are already theirs."""
        game, (seat,) = self.match.game, self.match.people
        collecting = game.owed and game.turn == seat and not game.pattern
        (tap if collecting or game.rules.slaps == "none" else self.slap)(seat)

    def slap(self, seat: int) -> None:
        self.match.slap(seat)
        self.tapped(seat)  # even a slap that comes to nothing is seen to be heard

    def demonstrate(self) -> None:
        if not self.match.game.pattern:
            super().demonstrate()
        elif self.idle > DEMONSTRATION_PAUSE:
            self.slap(0)

    def update(self, dt: float) -> bool:
        return super().update(dt) or self._reaching is not None

    def _lay_out(self, frame: Frame) -> Layout:
        look = self.look
        return ratscrew_layout(frame, len(look.sitters), look.side_by_side, look.rules.slaps != "none")

    def _awaited(self) -> list[int]:
        game = self.match.game
        return [game.turn] if game.turn in self.match.people and not game.owed and not game.outcome else []

    def _slot(self, number: float) -> FRect:
        """The centre's cards lie from left to right, in slots from 0 to FANNED."""
        centre, height = self.layout.centre, self.layout.card_height
        assert centre
        step = min(height * ASPECT * 0.55, (centre.w - height * ASPECT) / FANNED)
        return card_rect((centre.centerx + step * (number - FANNED / 2), centre.centery), height)

    def _places(self, beat: Beat[Centre]) -> Places:
        centre = beat.spread
        move = centre.move
        mover = move.seat if move else 0
        lit = cards_in(move.pattern, centre.cards) if move and move.pattern and beat.kind == "slap" else ()
        places = {}
        for card in centre.forfeits[:1]:
            places[card] = mover, Pose.at(self._slot(0).scale_by(0.8).move(-22, 10))
        # The top few are shown, and the bottom card, set apart, where it can be part of a pattern.
        apart = centre.cards[:-FANNED][:1] if self.look.rules.slaps == "all" else ()
        showing = [*apart, *centre.cards[-FANNED:]]
        for number, card in enumerate(showing):
            slot = self._slot(number + (FANNED + 1 - len(showing)) / 2)
            if card in apart:
                slot = slot.scale_by(0.66).move(-slot.w * 0.17, slot.h * 0.17)
            shine = 0 if not lit else 1 if card in lit else -1
            places[card] = mover, Pose.at(slot.move(0, -7 * (card in lit)), 1, shine)
        return places

    def _arrange(self, beat: Beat[Centre], seconds: float) -> None:
        covered = {*beat.spread.cards, *beat.spread.forfeits}.difference(self._places(beat))
        for card in covered.intersection(self.sprites.lying):
            del self.sprites.lying[card]
        super()._arrange(beat, seconds)

    def _cue(self, beat: Beat[Centre]) -> None:
        super()._cue(beat)
        if beat.kind == "play" and self.look.voice:
            self.speaker.say(*aids.spoken(self.look.rules, [beat.spread.cards[-1]]))

    def _draw_mat(self, canvas: Canvas, seat: int) -> None:
        if self._has_turn(seat):
            canvas.box(self.layout.places[seat].cell, INK, 20, GOLD, 4)
        else:
            super()._draw_mat(canvas, seat)

    def _has_turn(self, seat: int) -> bool:
        beat = self.match.beat
        return (
            seat == beat.spread.turn and not beat.spread.owed and beat.kind in ("rest", "play", "wrong-slap")
        )

    def _mood(self, seat: int) -> Mood:
        kind, centre = self.match.beat.kind, self.match.beat.spread
        mine = centre.move is not None and centre.move.seat == seat
        if kind in ("slap", "show", "sweep"):
            return "delighted" if mine else "surprised" if kind == "slap" else "calm"
        if kind == "wrong-slap" and mine:
            return "sad"
        return "hopeful" if seat == centre.turn and (centre.chances or centre.owed) else "calm"

    @property
    def _reaching(self) -> tuple[int, float] | None:
        """A paw on its way, and how far it has come: it is why a tapped card has not been played yet."""
        coming = self.match.coming_slap if self.match.ready else None
        return (coming[1], self.match.since_step / coming[0]) if coming else None

    def _draw_hand(self, seat: int, canvas: Canvas, rect: FRect) -> None:
        if seat in self.match.game.barred:
            return canvas.icon("close", rect.scale_by(0.5), NIGHT)
        canvas.art("brand/paw", rect.scale_by(0.86).move(0, -2), SEAT_COLOURS[seat].dye)
        return props.key_cap(canvas, self.look.sitters[seat].slap_key, (rect.centerx, rect.bottom), rect.w)

    def _draw_over(self, canvas: Canvas) -> None:
        kind, centre = self.match.beat.kind, self.match.beat.spread
        for seat, place in enumerate(self.layout.places):
            canvas.drawing("brand/paw", around((0, 0), self.layout.card_height / 2), SEAT_COLOURS[seat].dye)
            if place.hand and (self.look.teaching or seat not in self.match.people):
                canvas.art("brand/paw", place.hand.scale_by(0.6), SEAT_COLOURS[seat].dye)
        if not centre.cards and kind == "rest":
            canvas.ring(self._slot(FANNED // 2), EMPTY_PLACE, 12, 2.5)
        if kind in ("slap", "wrong-slap") and centre.move:
            self._draw_paw(canvas, centre.move.seat, ease_out(0.4 + self.match.progress * 8))
        elif reaching := self._reaching:
            self._draw_paw(canvas, reaching[0], reaching[1] * 0.6)
        if kind == "slap" and centre.move and centre.move.pattern:
            zoom = 1 if self.look.calm else overshoot(0.2 + self.match.progress * 4)
            assert self.layout.centre
            banner = around(
                (self.layout.centre.centerx, self.layout.centre.bottom), self.frame.field.w * 0.7, 60
            )
            canvas.headline(_(PATTERNS[centre.move.pattern]), banner.move(0, -16), zoom=zoom)
        elif kind == "wrong-slap":
            props.notice(canvas, self._why_wrong(centre), self.layout.band)
        elif kind != "deal" and not self.match.fast and not self.match.game.outcome:
            self._draw_turn(canvas, centre)

    def _draw_paw(self, canvas: Canvas, seat: int, way: float) -> None:
        place, target = self.layout.places[seat], self._slot(FANNED // 2)
        start = Vector2((place.hand or place.pile).center)
        at = start.lerp(target.move(30, 8).center, 1 if self.look.calm else clamp(way))
        canvas.art("brand/paw", around((at.x, at.y), self.layout.card_height / 2), SEAT_COLOURS[seat].dye)
        if self.match.beat.kind == "wrong-slap":
            cross = around((at.x + target.h * 0.17, at.y + target.h * 0.17), target.h * 0.28)
            canvas.box(cross, CREAM, rim=INK, width=2.5)
            canvas.icon("close", cross.scale_by(0.66), INK)

    def _why_wrong(self, centre: Centre) -> str:
        top = [index(rank_of(card), self.look.rules) for card in centre.cards[-2:]]
        if centre.move and not centre.move.cards:
            return _("No match, and no card to pay: no more slaps")
        if len(top) < 2:
            return _("One card is no match: pay a card")
        return _("{one} and {other} do not match: pay a card").format(one=top[0], other=top[1])

    def _draw_turn(self, canvas: Canvas, centre: Centre) -> None:
        """Whose turn it is, and a little card for each chance that they have left."""
        sitter, room = self.look.sitters[centre.turn], at_most(self.layout.band, 240, 170)
        canvas.box(room, SHADE, 20)
        room.inflate_ip(-16, -12)
        sitter.draw(canvas, cut(room, "top", 48, 2) if room.h > 100 else cut(room, "left", 56, 4))
        if centre.owed:
            words = _("{name} takes the cards").format(name=sitter.name)
        elif centre.chances:
            words = ngettext("{n} chance left", "{n} chances left", centre.chances).format(n=centre.chances)
            given = next(CHANCES[rank] for rank in map(rank_of, reversed(centre.cards)) if rank in CHANCES)
            needed = " ".join(index(rank, self.look.rules) for rank in CHANCES)
            if room.h > 80:
                canvas.text(needed, cut(room, "bottom", 22), 17, GOLD, text.BLACK)
            for number, token in enumerate(columns(cut(room, "bottom", 36, 2), given, 5, 26)):
                if number < centre.chances:
                    canvas.box(token, GOLD, 5, INK, 1.5)
                    canvas.icon("star", around(token.center, 18), INK)
                else:
                    canvas.ring(token, "#FFF6E377", 5, 1.5)
        else:
            words = _("{name} to play").format(name=sitter.name)
        canvas.text(words, room, 19, CREAM, text.BLACK)

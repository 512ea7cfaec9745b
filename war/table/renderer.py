"""The one renderer. It is handed a description each frame, and moves the picture towards it."""

from functools import partial
from math import inf

from pygame import FRect

from war.engine.cards import Card
from war.match.beats import DEAL
from war.match.description import GIFT, OPEN_HAND, WAITING, Action, BeatKind, Description, awaited_seats
from war.table.animals.avatar import Avatar
from war.table.animals.puppet import STILLS_A_SECOND
from war.table.card_art import ASPECT
from war.table.cards import piles
from war.table.cards.deal import deal_cards, draw_deck, share_dealt
from war.table.cards.sprite import CardSprite, askew
from war.table.layout import Layout
from war.table.look import Look, card_image
from war.table.props import hand, hems, labels
from war.table.props.bar import draw_bar
from war.table.props.path import draw_path
from war.table.props.race import draw_race, hop_cards
from war.table.scenery import Scenery
from war.table.seat_view import PileShown, SeatView
from war.ui.audio.speaker import Speaker
from war.ui.canvas import Canvas
from war.ui.geometry import Point, columns, cut, fitted
from war.ui.input import Pointer
from war.ui.motion import Pose, Stopwatch, Timeline, Tween, glide, glide_each, mix_each

LONGEST_MOVE = 0.32  # seconds, for a card that is not being turned on purpose slowly
BAR_SECONDS = 0.5
STEP_SECONDS = 0.4  # along the path
CLEAR_OF_KEY = 80  # from the foot of a pile to the tip of a hand that leaves its key in sight
FIRST_HINT_AFTER = 0.3  # seconds
HINT_AFTER = 8  # seconds of nobody knowing what to do


class Renderer[Detail]:
    layout: Layout

    def __init__(
        self, scenery: type[Scenery[Detail]], shown: Description[Detail], look: Look, speaker: Speaker
    ) -> None:
        self.shown = shown
        self.look = look
        self._speaker = speaker
        self._window = FRect()
        self._life = Timeline()  # of the animals
        self._play = Timeline()  # of the cards, which passes at the tempo
        self.scenery = scenery(self._play)
        self.cards = self.scenery.cards
        self.seats = [SeatView(self._life, speaker, seat) for seat in range(len(shown.seats))]
        self._shares = Tween(self._life, _shares_of(shown), glide_each)
        self._way = Tween(self._life, shown.journey.done if shown.journey else 0.0, glide)
        self._step = Stopwatch(self._life, STEP_SECONDS)
        self._beat_age = Stopwatch(self._play, 0)
        self._idle = Stopwatch(self._life, HINT_AFTER + hand.POINTING_SECONDS, gentle=True)
        self._beat_begun: int | None = None

    @property
    def moving(self) -> bool:
        return self._life.moving or self._play.moving

    @property
    def can_wait(self) -> float:
        hand_taps = 0 < self._pointing_for < hand.POINTING_SECONDS and awaited_seats(self.shown.seats)
        return min(self._life.can_wait, self._play.can_wait, 1 / STILLS_A_SECOND if hand_taps else inf)

    def lay_out(self, window: FRect, look: Look) -> None:
        """It stops every card in mid-air, so it is done only when something has changed."""
        if (window, look) != (self._window, self.look):
            self._window = window.copy()
            self.look = look
            self._life.reduced_motion = self._play.reduced_motion = look.reduced_motion
            self.layout = self.scenery.lay_out(window, look)
            self.cards.leaving.clear()
            self.cards.held.clear()
            self._lay_cards(0)

    def update(self, shown: Description[Detail], dt: float) -> None:
        before = self.shown
        self.shown = shown
        if shown != before or self._beat_begun is None:
            self._change(before)
        for seat, state in enumerate(shown.seats):
            if not state.pile:  # the card in its hand was played by a key
                self.cards.held.pop(seat, None)
            elif not state.tapped:
                self.cards.put_back(seat, self._top_of_pile(seat))
        self._life.advance(dt)
        self._play.advance(dt * shown.tempo)
        if not self.moving:
            return
        if self.scenery.hand_moves(shown):
            self._life.keep_moving()
        self.cards.tidy()
        self._move_shares()
        watching = self._centre_of_attention()
        for view, place in zip(self.seats, self.layout.places, strict=True):
            view.puppet.update(place.home.animal, watching)

    def draw(self, canvas: Canvas) -> None:
        shown = self.shown
        look = self.look
        canvas.group("hems", (self.layout, look.avatars), partial(self._draw_hems, canvas))
        self.scenery.draw_markings(canvas, shown)
        for seat, (view, place) in enumerate(zip(self.seats, self.layout.places, strict=True)):
            view.draw_animal(canvas, place.home, look, crowned=look.teaching and seat in shown.champions)
            if not self.cards.leaving:
                view.puppet.rehearse(canvas, place.home.animal, look.avatars[seat])
        self._draw_surroundings(canvas)
        self._draw_cards(canvas)
        poses = {card: sprite.pose.value for card, sprite in self.cards.lying.items()}
        self.scenery.draw_over_cards(canvas, shown, poses)
        if shown.notice:
            labels.notice(canvas, shown.notice, self.layout.band)
        self._draw_hints(canvas)

    def draw_cards_in_hand(self, canvas: Canvas) -> None:
        """They go over everything, the buttons too."""
        self._draw_sprites(canvas, list(self.cards.held.values()))

    def wake(self) -> None:
        """Somebody is there."""
        self._idle.start()
        for view in self.seats:
            view.puppet.wake()

    def poke(self, seat: int) -> None:
        self.seats[seat].puppet.poke()

    def nudge(self, seat: int) -> None:
        """A tap has come. Where the pile is not what is tapped, it is only heard."""
        if Action("flip", seat) in self.shown.actions:
            self.seats[seat].nudge()
        else:
            self._speaker.play("lift")

    def drag(self, seat: int, pointer: Pointer) -> None:
        """A finger has the top card of this seat's pile."""
        top = self._top_of_pile(seat)
        if pointer.action == "down" and self.shown.seats[seat].pile:
            self.cards.grab(seat, top, pointer.at)
            self._speaker.play("lift")
        elif pointer.action == "move":
            self.cards.drag(seat, top, pointer.at)
        elif pointer.action == "up":
            self.cards.let_go(seat)

    def let_go_of_all(self) -> None:
        self.scenery.let_go()
        for seat in self.cards.held:
            self.cards.let_go(seat)

    def _change(self, before: Description[Detail]) -> None:
        shown = self.shown
        self._life.keep_moving()
        if shown.battle != before.battle:
            self._sweep(before)
        is_new_beat = shown.beat_number != self._beat_begun
        if is_new_beat:
            self._begin_beat(before)
        elif any(card.spot == WAITING and card not in before.cards for card in shown.cards):
            self._speaker.play("slide")
        if shown.cards != before.cards or shown.actions != before.actions or shown.battle != before.battle:
            self._lay_cards(_seconds_to_move(shown.beat))
        if shown.journey and shown.journey.done != self._way.goal:
            self._way.go(shown.journey.done, STEP_SECONDS if is_new_beat else 0)  # a clock only ticks
            if is_new_beat and not self.look.reduced_motion:
                self._step.start()
        for seat, view in enumerate(self.seats):
            view.puppet.feel("celebrating" if seat in shown.champions else shown.seats[seat].mood)
        self.scenery.follow(shown)

    def _begin_beat(self, before: Description[Detail]) -> None:
        shown = self.shown
        self._beat_begun = shown.beat_number
        self._beat_age.start()
        self.wake()
        if shown.sound:
            self._speaker.play(shown.sound)
        if shown.beat is DEAL:
            deal_cards(self.cards, self.layout, shown.beat.seconds)
        elif shown.beat.rushing:
            hop_cards(self.cards, self.layout, before, shown)
        elif before.beat.rushing:  # the race has run far ahead of the bar
            self._shares.go(_shares_of(shown), BAR_SECONDS)

    def _move_shares(self) -> None:
        shown = self.shown
        if shown.beat.rushing:  # at an even speed, so that one stretch runs into the next
            self._shares.go(_shares_of(shown), shown.beat.seconds)
            self._shares.route = _evenly
        elif not (self.cards.are_moving or shown.beat.lingers):  # one thing to watch at a time
            self._shares.go(_shares_of(shown), BAR_SECONDS)
            self._shares.route = glide_each

    def _lay_cards(self, seconds: float) -> None:
        shown = self.shown
        gifts = [card.card for card in shown.cards if card.spot == GIFT]
        poses = self._gift_poses(gifts) if gifts else self.scenery.poses(shown)
        tops = [self._top_of_pile(seat) for seat in range(len(shown.seats))]
        self.cards.lay(shown.cards, poses, tops, seconds, shown.beat.still_for)

    def _gift_poses(self, gifts: list[Card]) -> dict[Card, Pose]:
        room, band = self.layout.middle.copy(), self.layout.band
        if room.colliderect(band):  # where the notice about them is
            cut(room, "top", band.bottom - room.top)
        places = columns(room, len(gifts))
        return {
            card: piles.pose_of(fitted(place, ASPECT), face_up=True, angle=askew(card))
            for card, place in zip(gifts, places, strict=True)
        }

    def _sweep(self, before: Description[Detail]) -> None:
        homes = []
        for seat, place in enumerate(self.layout.places):
            sets_aside = place.home.heap and self.shown.seats[seat].aside > before.seats[seat].aside
            home = place.home.heap if place.home.heap and sets_aside else place.home.pile
            homes.append(piles.pose_of(piles.top_of(home, 0)))
        if before.pot and before.winner is not None:
            self._speaker.play("sweep")
        staying = {card.card for card in before.cards if card.spot in (OPEN_HAND, WAITING)}
        self.cards.sweep(before.winner, homes, staying)

    def _top_of_pile(self, seat: int) -> Pose:
        return piles.pose_of(piles.top_of(self.layout.places[seat].home.pile, self.shown.seats[seat].pile))

    @property
    def _deal_progress(self) -> float:
        if self.shown.beat is not DEAL or self.look.reduced_motion:
            return 1
        return self._beat_age.seconds / self.shown.beat.seconds

    def _in_pile(self, seat: int) -> int:
        count = round(self.shown.seats[seat].pile * share_dealt(self._deal_progress))
        return max(0, count - 1) if seat in self.cards.held else count

    def _counts(self) -> tuple[int, ...]:
        """For the bar. They go by what the piles say, or in fast-forward the towers."""
        shown = self.shown
        if shown.beat.rushing:
            return tuple(map(round, self._shares.value))
        return tuple(
            shown.count(number) - seat.pile + self._in_pile(number) for number, seat in enumerate(shown.seats)
        )

    def _centre_of_attention(self) -> Point | None:
        """A card in the hand, or else the best card, or else wherever the cards are."""
        for sprite in self.cards.held.values():
            return sprite.pose.goal.x, sprite.pose.goal.y
        if self.shown.winner is not None:
            for card in self.shown.cards:
                if card.verdict == "best" and card.card in self.cards.lying:
                    pose = self.cards.lying[card.card].pose.goal
                    return pose.x, pose.y
        return self.layout.middle.center if self.shown.cards or self.cards.leaving else None

    def _draw_hems(self, canvas: Canvas) -> None:
        for seat, place in enumerate(self.layout.places):
            for mat in place.mats:
                hems.stitches(canvas, mat, self.look.colours(seat).light)

    def _draw_surroundings(self, canvas: Canvas) -> None:
        shown = self.shown
        frame = self.layout.frame
        taker = shown.winner if shown.pot else None
        bar = frame.bar, self.look.avatars, self._shares.value, self._counts(), shown.deck, taker
        canvas.group("bar", bar, partial(draw_bar, canvas, *bar))
        if shown.journey and frame.path:
            path = frame.path, shown.journey, self._walker(), self._way.value, self._step.progress
            canvas.group("path", path, partial(draw_path, canvas, *path))

    def _draw_cards(self, canvas: Canvas) -> None:
        shown = self.shown
        self._draw_sprites(canvas, self.cards.under_the_piles())
        draw_deck(canvas, self.layout, self.look, self._deal_progress)
        if shown.beat.rushing:
            draw_race(canvas, self.layout, self.look, self._shares.value, shown.deck)
        counted = not shown.beat.rushing  # or else the towers have the numbers
        for seat, (view, place) in enumerate(zip(self.seats, self.layout.places, strict=True)):
            key = self.look.avatars[seat].key if Action("flip", seat) in shown.actions else ""
            pile = PileShown(self._in_pile(seat), counted, key)
            view.draw_cards(canvas, place.home, self.look, shown.seats[seat], pile)
        hidden = self.scenery.hidden_cards(shown)
        self._draw_sprites(canvas, [each for each in self.cards.over_the_piles() if each.card not in hidden])

    def _draw_sprites(self, canvas: Canvas, sprites: list[CardSprite]) -> None:
        seats = {sprite.seat for sprite in sprites}
        tops = {
            seat: card_image(canvas, self.look.back(seat), self._top_of_pile(seat).size) for seat in seats
        }
        for sprite in sprites:  # first, or a glow would stain the card beside it
            sprite.draw_glow(canvas)
        for sprite in sprites:
            sprite.draw(canvas, self.look, tops[sprite.seat])

    def _walker(self) -> Avatar:
        """A person who is still in the game, if there is one."""
        playing = [seat for seat in self.look.people if self.shown.seats[seat].mood != "cheering"]
        return self.look.avatars[min(playing or self.look.people, default=0)]

    @property
    def _pointing_for(self) -> float:
        """The seconds since a hand came to show where to tap. They are below zero until it does."""
        is_first_flip = not self.shown.battle and not self.shown.cards
        wait = FIRST_HINT_AFTER if is_first_flip or self.look.teaching else HINT_AFTER
        return self._idle.seconds - wait

    def _draw_hints(self, canvas: Canvas) -> None:
        pointing = self._pointing_for
        for number, (seat, place) in enumerate(zip(self.shown.seats, self.layout.places, strict=True)):
            flips = Action("flip", number) in self.shown.actions
            if seat.awaited and flips and pointing > 0 and not self.cards.held:
                pile = place.home.pile if seat.pile else place.tower  # all that it has lies on the table
                tip = (
                    pile.centerx + pile.w / 5,
                    max(pile.top + pile.h / 4, min(pile.centery, pile.bottom - CLEAR_OF_KEY)),
                )
                hand.pointer(canvas, tip, pointing, self.look.reduced_motion)


def _seconds_to_move(beat: BeatKind) -> float:
    if beat.snaps:
        return 0
    return beat.seconds if beat.lingers else min(beat.seconds, LONGEST_MOVE)


def _shares_of[Detail](shown: Description[Detail]) -> tuple[float, ...]:
    return tuple(seat.share for seat in shown.seats)


def _evenly(start: tuple[float, ...], goal: tuple[float, ...], progress: float) -> tuple[float, ...]:
    return tuple(mix_each(start, goal, progress))

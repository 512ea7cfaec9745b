"""The end of a game: a celebration, which stays until somebody means to leave it."""

from collections.abc import Callable
from functools import partial
from math import inf

from pygame import FRect

from war.engine.setup import Setup
from war.match.wording import card_count, labelled, star_count
from war.playthrough.medals import challenge_of, most_cards_yet, record_so_far
from war.playthrough.playthrough import Playthrough
from war.playthrough.scoring import count
from war.scenes import wording
from war.scenes.context import AppContext
from war.scenes.pictures import draw_icon, draw_medal
from war.scenes.play.offers import Offers
from war.scenes.play.present_box import LIVELY_FOR, PresentBox
from war.scenes.play.story import StoryScreen
from war.scenes.play_button import PlayButton
from war.scenes.players.present import PresentScreen
from war.scenes.screen import Screen
from war.table.games import PLAYING_KEYS
from war.table.keys import FLIP_KEYS
from war.table.props.podium import COUNTING_SECONDS, CROWNING_SECONDS, Podium
from war.table.scenery import tickle_zone
from war.ui.audio.host import Lines
from war.ui.canvas import Canvas
from war.ui.geometry import at_most, columns, cut
from war.ui.input import Input, Key, is_press
from war.ui.motion import overshoot
from war.ui.theme import CREAM
from war.ui.widgets import Drawing, Label, Tile, Widget
from war.words import N_, _

QUIET = 0.6  # seconds without a tap, after which a tap is meant
BUTTONS_WIDTH = 236
BUTTONS_HEIGHT = 212
AGAIN_HEIGHT = 100
UPRIGHT_BUTTONS_WIDTH = 340
OFFER_HEIGHT = 104
GAP = 12
FLIP_ROW = 56  # in an upright window, where Flip was
BOXES_AFTER = CROWNING_SECONDS  # from the verdict
NO_MEDAL = {
    "head-start": N_("A win with a head start earns no medal."),
    "not-by-hand": N_("A medal takes a whole game, played by hand."),
}


class Result(Screen):
    focus = "again"
    deaf_for = 1.5
    echo_seconds = inf  # a child who goes on tapping the same place never presses anything by it

    def __init__(self, context: AppContext, playthrough: Playthrough, deal: Callable[[Setup], None]) -> None:
        super().__init__(context)
        game = playthrough.game
        assert game.outcome
        self._playthrough = playthrough
        self._deal = deal
        self._announced = False
        self._host_has_spoken = False
        self._winners = playthrough.winners
        self._stars = tuple(seat.stars or 0 for seat in playthrough.match.describe().seats)
        challenge = challenge_of(playthrough)
        lacked_medal = challenge is not None and not record_so_far(context.store, challenge).medal
        self._has_new_medal = bool(challenge and lacked_medal and challenge.record.medal)
        self._hindrance = challenge.hindrance if challenge and lacked_medal else None
        self._best_yet = most_cards_yet(context.store, challenge) if challenge else None
        medals = {}
        if challenge and self._has_new_medal:
            medals[challenge.seat] = partial(draw_medal, challenge.record.level, True)
        self.podium = Podium(
            self.timeline, context.speaker, game.counts(), self._winners, self._stars, medals
        )
        count(context.store, playthrough)
        self._offers = Offers(context, playthrough, deal)
        self._offer = self._offers.choose(challenge, self._has_new_medal)
        self._came_with_presents = bool(self._seats_with_a_box())  # nobody moves when one is opened
        if self._came_with_presents:
            self.deaf_for = COUNTING_SECONDS + BOXES_AFTER
            self.timeline.keep_moving(self.deaf_for + LIVELY_FOR)
        self._focus_on_next_box()

    def handle(self, event: Input) -> None:
        if is_press(event) and self.deaf_for > 0:
            self.deaf_for = max(self.deaf_for, QUIET)
        for puppet in self.podium.puppets:
            puppet.wake()
        if not isinstance(event, Key) or event.code not in PLAYING_KEYS:
            super().handle(event)
        elif event.down and event.code in FLIP_KEYS[: len(self.podium.puppets)] and self.deaf_for <= 0:
            self.podium.poke(FLIP_KEYS.index(event.code))

    def update(self, dt: float) -> None:
        super().update(dt)
        self.podium.update()
        if self.podium.since_verdict >= 0 and not self._host_has_spoken:
            self._host_has_spoken = True
            self.lay_out()
            self.context.host.say(*self._announcement())

    def suggestion(self) -> Lines:
        if self._seats_with_a_box():
            return ("open-present",)
        return (self._offer.line,) if self._offer and self._offer.line else ("play-again",)

    def spoken_title(self) -> str:
        return _("The end")

    def painted_words(self) -> list[str]:
        lines = [self._headline()]
        for who, cards, stars in zip(
            self._look.avatars, self._playthrough.game.counts(), self._stars, strict=True
        ):
            won = f"{card_count(cards)}, {star_count(stars)}" if stars else card_count(cards)
            lines.append(labelled(who.name, won))
        return lines

    def commentary(self, arriving: bool) -> list[str]:
        """Once: not again after each present."""
        is_news = not self._announced
        self._announced = True
        medal = [_("You won a medal!")] if self._has_new_medal else []
        return [*self.painted_words(), self._why_it_ended(), *medal] if is_news else []

    def draw_behind(self, canvas: Canvas) -> None:
        self.podium.draw_confetti(canvas, self.area, self._look)
        self.podium.draw(canvas, self._look)

    def build(self, area: FRect) -> list[Widget]:
        """No button lies where Flip was, which is along the bottom."""
        area = self.content(area)
        self._look = self.context.avatars.look(self._playthrough.game.setup, self._playthrough.cast)
        headline = Drawing(cut(area, "top", 66), self._draw_headline)
        height = BUTTONS_HEIGHT
        if self._offer:
            height += GAP + OFFER_HEIGHT
        if self.portrait:
            why = cut(area, "bottom", FLIP_ROW, 16)
            buttons = at_most(cut(area, "bottom", height, GAP), UPRIGHT_BUTTONS_WIDTH)
        else:
            column = cut(area, "right", BUTTONS_WIDTH, GAP)
            if not self._offer:
                cut(column, "top", 44)
            buttons = cut(column, "top", height, GAP)
            why = cut(column, "top", 50)
        places = self.podium.lay_out(area, self._came_with_presents)
        animals = [
            tickle_zone(place, who, self.podium.poke)
            for who, place in zip(self._look.avatars, places, strict=True)
        ]
        boxes = [self._box(seat) for seat in self._seats_with_a_box()]
        if self.focus.startswith("present-") and int(self.focus[-1]) not in self._seats_with_a_box():
            self._focus_on_next_box()
        why_it_ended = Label(why, self._why_it_ended(), 16, CREAM)
        return [headline, why_it_ended, *animals, *boxes, *self._buttons(buttons)]

    def _seats_with_a_box(self) -> list[int]:
        """The computer is not in the roster."""
        roster = self.context.store.roster
        cast = self._playthrough.cast
        return [seat for seat, who in enumerate(cast) if who.id in roster and roster[who.id].presents_waiting]

    def _focus_on_next_box(self) -> None:
        """Enter opens each present in turn, and then plays again."""
        seats = self._seats_with_a_box()
        self.focus = f"present-{seats[0]}" if seats else "again"

    def _box(self, seat: int) -> PresentBox:
        return PresentBox(
            self.podium.present_of(seat),
            f"present-{seat}",
            partial(self._open_present, seat),
            spoken=labelled(self._look.avatars[seat].name, _("Open the present")),
            age=lambda: self.podium.since_verdict - BOXES_AFTER,
            colour=self._look.colours(seat).main,
            pointed_at=seat == self._seats_with_a_box()[0],
            reduced_motion=self.timeline.reduced_motion,
        )

    def _open_present(self, seat: int) -> None:
        player = self._playthrough.cast[seat].id
        self.context.scenes.push(PresentScreen(self.context, self._look.avatars[seat], player))

    def _draw_headline(self, canvas: Canvas, rect: FRect) -> None:
        if self.podium.since_verdict >= 0:
            canvas.headline(self._headline(), rect, overshoot(self.podium.since_verdict * 3))

    def _headline(self) -> str:
        names = [self._look.avatars[seat].name for seat in self._winners]
        if self._playthrough.counts_for_nobody:
            return _("No winner this time")
        if not names:
            return _("Nobody can win this one!")
        if len(names) == 1:
            return _("{name} wins!").format(name=names[0])
        if len(names) < len(self._look.avatars):
            return _("A shared win!")
        return _("A draw: you both win!") if len(names) == 2 else _("A draw: you all win!")

    def _announcement(self) -> list[str]:
        lines = []
        if len(self._winners) == 1:
            lines.append(f"wins-{self._look.avatars[self._winners[0]].animal}")
        elif self._winners:
            lines.append("shared-win")
        if max(self._stars) > 1:
            lines.append("stars")
        if self._has_new_medal:
            lines.append("medal")
        if self.suggestion() != ("play-again",):
            lines += self.suggestion()
        return lines

    def _why_it_ended(self) -> str:
        game = self._playthrough.game
        if self._hindrance:
            return _(NO_MEDAL[self._hindrance])
        if self._best_yet:
            return labelled(_("Your best yet"), card_count(self._best_yet))
        if self._playthrough.counts_for_nobody:
            return _("The end was skipped, so it counts for nobody.")
        if game.outcome and game.outcome.reason == "limit" and self._playthrough.match.seconds_left == 0:
            return _("Time is up, so the count decides.")
        return wording.why_it_ended(game)

    def _buttons(self, room: FRect) -> list[Widget]:
        again = cut(room, "top", AGAIN_HEIGHT, GAP)
        offer: list[Widget] = []
        if self._offer:
            place = at_most(cut(room, "top", OFFER_HEIGHT, GAP), BUTTONS_WIDTH)
            if self.podium.since_verdict >= 0:  # or else it would give the count away
                offer = [self._offer.tile(place)]
        people = self.context.avatars.to_tell_apart()
        home, story = columns(room, 2, GAP)
        return [
            PlayButton(
                again, "again", self._offers.play_again, _("Play again"), "again", people=people, size=27
            ),
            *offer,
            Tile(home, "home", self.back, _("Home"), picture=partial(draw_icon, "home")),
            Tile(story, "story", self._open_story, _("How it went"), picture=partial(draw_icon, "chart")),
        ]

    def _open_story(self) -> None:
        self.context.scenes.push(StoryScreen(self.context, self._playthrough, self._deal))

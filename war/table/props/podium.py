"""The end of a game: each animal rises on its cards as they are counted out, and the winners are crowned."""

from collections.abc import Mapping
from math import ceil

from pygame import FRect

from war.table.animals import figure
from war.table.animals.puppet import Puppet
from war.table.look import Look
from war.table.props import labels, particles
from war.table.props.labels import draw_name
from war.table.props.tower import DEPTH, draw_tower, top_of_tower
from war.ui.audio.speaker import Speaker
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, cut, grid
from war.ui.lettering import text
from war.ui.motion import Stopwatch, Timeline, between, overshoot
from war.ui.theme import CREAM, GOLD, INK, SHADE
from war.words import _

COUNTING_SECONDS = 1.4
TICKS = 12
CROWNING_SECONDS = 0.5
CAPTION = 20
STARS = 62  # the height of their place
STARS_PADDING = 7
STARS_NUMBER = 36
STARS_IN_ONE_ROW = 5
MOST_STARS_DRAWN = 20
STARS_AFTER = 0.9  # seconds from the verdict
SECONDS_A_STAR = 0.2
COUNT = 34
GAP = 8
WINNER_WIDTH = 1.25  # beside that of the others
ANIMAL_HEIGHT = 0.62  # of the stage, which leaves room for a crown on a hat
TOWER_RISE = 0.2
TOWER_WIDTH = 0.96  # of its animal
SEAT_DEPTH = 0.26  # from the middle of the top card to the front of the cushion, in the tower's depth
PRESENT = 66
PRESENT_ROOM = PRESENT + 22  # with the hand that points at it
WIDE_ENOUGH = 150  # for an animal's place
PLACE_ASPECT = 0.55  # at most
CROWN_RISE = 0.14  # over its animal, in that animal's height
MEDAL_SPARKLES = 3  # seconds, while the confetti falls


class Podium:
    def __init__(
        self,
        timeline: Timeline,
        speaker: Speaker,
        counts: tuple[int, ...],
        winners: tuple[int, ...],
        stars: tuple[int, ...],
        medals: Mapping[int, figure.Medal],
    ) -> None:
        self._timeline = timeline
        self._speaker = speaker
        self._counts = counts
        self._winners = winners
        self._stars = stars
        self._medals = medals
        self.puppets = [Puppet(timeline, speaker, seat) for seat in range(len(counts))]
        self._age = Stopwatch(timeline, COUNTING_SECONDS + particles.CONFETTI_SECONDS)
        self._age.start()
        self._ticks = 0
        self._star_ticks = 0
        self._announced = False
        self._places: list[FRect] = []
        self._floor_spots: list[FRect] = []  # for presents, if there is room beside the towers

    @property
    def since_verdict(self) -> float:
        """In seconds, and below zero while the cards are being counted."""
        if self._timeline.reduced_motion:
            return particles.CONFETTI_SECONDS
        return self._age.seconds - COUNTING_SECONDS

    def lay_out(self, stage: FRect, with_presents: bool) -> list[FRect]:
        """Each seat's place. Room for its present is kept beside it, or above it if that would squeeze it."""
        seats = range(len(self._counts))
        widths = [WINNER_WIDTH if seat in self._winners else 1 for seat in seats]
        shares = sum(widths)
        by_presents = min((stage.w - PRESENT_ROOM * len(seats)) / shares, stage.h * PLACE_ASPECT)
        under_presents = min(stage.w / shares, (stage.h - PRESENT) * PLACE_ASPECT)
        beside = with_presents and by_presents >= min(under_presents, WIDE_ENOUGH)
        room = stage.copy()
        if with_presents and not beside:
            cut(room, "top", PRESENT)
        extra = PRESENT_ROOM if beside else 0
        unit = by_presents if beside else min(room.w / shares, room.h * PLACE_ASPECT)
        room = at_most(room, unit * shares + extra * len(seats))
        self._middle = stage.centerx
        self._places = [cut(room, "left", unit * width + extra) for width in widths]
        self._floor_spots = [
            cut(place, "left" if place.centerx < self._middle else "right", PRESENT_ROOM)
            for place in self._places
            if beside
        ]
        return self._places

    def present_of(self, seat: int) -> FRect:
        """Its spot: on the floor by the seat's tower, or over the animal's head."""
        tower, animal = self._tower_and_animal(seat, self._counts[seat])
        spot = around(animal.center, PRESENT)
        if not self._floor_spots:
            spot.bottom = animal.top - (animal.h * CROWN_RISE if seat in self._winners else GAP)
        elif self._floor_spots[seat].x < animal.x:
            spot.bottomright = animal.left - GAP, tower.bottom
        else:
            spot.bottomleft = animal.right + GAP, tower.bottom
        return spot

    def poke(self, seat: int) -> None:
        self.puppets[seat].poke()

    def update(self) -> None:
        counting = self.since_verdict < 0
        ticks = int(TICKS * self._counted)
        if counting and ticks > self._ticks:
            self._speaker.play("tick")
        self._ticks = ticks
        star_ticks = int(min(max(self._stars), MOST_STARS_DRAWN) * self._stars_counted)
        if star_ticks > self._star_ticks:
            self._speaker.play("count")
        self._star_ticks = star_ticks
        if not counting and not self._announced:
            self._announced = True
            self._speaker.play("fanfare" if self._winners else "notice")
        for seat, puppet in enumerate(self.puppets):
            puppet.feel("hopeful" if counting else self._mood(seat))
            looks_on = self._winners and seat not in self._winners and not counting
            watching = self._places[self._winners[0]].center if looks_on else None
            puppet.update(self._places[seat], watching)

    def draw(self, canvas: Canvas, look: Look) -> None:
        for seat in range(len(self._counts)):
            self._draw_seat(canvas, look, seat)

    def draw_confetti(self, canvas: Canvas, area: FRect, look: Look) -> None:
        if self._winners:
            colours = tuple(look.colours(seat).light for seat in self._winners)
            particles.confetti(canvas, area, self.since_verdict, colours)

    @property
    def _caption_height(self) -> float:
        return STARS if any(self._stars) else CAPTION

    @property
    def _counted(self) -> float:
        return between(self.since_verdict, -COUNTING_SECONDS, -0.15)

    @property
    def _stars_counted(self) -> float:
        seconds = SECONDS_A_STAR * min(max(1, *self._stars), MOST_STARS_DRAWN)
        return between(self.since_verdict, STARS_AFTER, STARS_AFTER + seconds)

    def _mood(self, seat: int) -> str:
        if not self._winners:
            return "shrugging"
        return "celebrating" if seat in self._winners else "applauding"

    def _tower_and_animal(self, seat: int, count: float) -> tuple[FRect, FRect]:
        place = self._places[seat].copy()
        cut(place, "bottom", self._caption_height + COUNT, GAP)
        height = min(place.h * ANIMAL_HEIGHT, place.w / figure.ASPECT)
        width = height * figure.ASPECT
        tower_width = width * TOWER_WIDTH
        tower = at_most(place, tower_width, min(place.h * TOWER_RISE, 170) + tower_width * DEPTH)
        tower.bottom = place.bottom
        x, top = top_of_tower(tower, count / max(self._counts))
        animal = FRect(x - width / 2, 0, width, height)
        animal.bottom = top + tower_width * DEPTH * SEAT_DEPTH
        return tower, animal

    def _draw_seat(self, canvas: Canvas, look: Look, seat: int) -> None:
        place = self._places[seat].copy()
        avatar = look.avatars[seat]
        decided = self.since_verdict >= 0
        wins = seat in self._winners
        caption = cut(place, "bottom", self._caption_height, 2)
        count_row = cut(place, "bottom", COUNT)
        most = max(self._counts)
        count = min(self._counts[seat], most * self._counted)  # all at one speed, until each has no more
        tower, animal = self._tower_and_animal(seat, count)
        draw_tower(canvas, tower, look, seat, count / most)
        crown = overshoot(self.since_verdict / CROWNING_SECONDS) if wins and decided else 0
        facing = 1 if place.centerx < self._middle else -1
        with_medal_for = self.since_verdict - CROWNING_SECONDS
        medal = self._medals.get(seat) if with_medal_for >= 0 else None
        self.puppets[seat].draw(canvas, animal, avatar, facing, crown=crown, medal=medal)
        if medal and with_medal_for < MEDAL_SPARKLES:
            chest = around((animal.centerx, animal.y + animal.h * 0.7), animal.w * 0.4)
            particles.sparkles(canvas, chest, with_medal_for % 1)
        draw_name(canvas, animal, avatar)
        colours = (GOLD, INK) if wins and decided else (look.colours(seat).dark, avatar.colours.ink)
        labels.tag(canvas, str(round(count)), count_row.center, COUNT / 1.55, *colours)
        if decided and self._stars[seat]:
            counted = min(self._stars[seat], max(self._stars) * self._stars_counted)
            _draw_stars(canvas, caption.inflate(-4, 0), self._stars[seat], counted)
        elif decided and not wins:
            canvas.text(_("Well played!"), caption, 15, CREAM, text.BLACK)


def _draw_stars(canvas: Canvas, rect: FRect, stars: int, counted: float) -> None:
    """They pop up one by one, in as many rows as keep them apart enough to be counted."""
    drawn = min(stars, MOST_STARS_DRAWN)
    across = drawn if drawn <= STARS_IN_ONE_ROW else ceil(drawn / 2)
    down = ceil(drawn / across)
    side = (rect.h - STARS_PADDING) / down
    pill = at_most(rect, across * side + STARS_NUMBER + 2 * STARS_PADDING)
    canvas.box(pill, SHADE, 18)
    room = pill.inflate(-2 * STARS_PADDING, -STARS_PADDING)
    canvas.text(str(int(counted)), cut(room, "right", STARS_NUMBER), 28, GOLD, text.BLACK)
    for number, place in enumerate(grid(room, across, down, gap=0)[:drawn]):
        star = around(place.center, min(side, place.w * 1.3))
        labels.popping(canvas, "brand/star", star, overshoot(counted * drawn / stars - number))

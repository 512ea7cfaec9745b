"""The learning games as a path of steps, all of them open, with the stars that the walker has earned."""

from functools import partial
from itertools import pairwise

from pygame import FRect

from war.engine.learning import LEARNING_GAMES, STAGES, Stage, stage_of, stage_with, stages_of
from war.engine.options import PRESETS
from war.engine.setup import Setup
from war.match.wording import star_count
from war.scenes import pictures, wording
from war.scenes.context import AppContext
from war.scenes.home.dealer import Dealer
from war.scenes.play_button import PlayButton
from war.scenes.practice import practise_tile
from war.scenes.screen import Screen
from war.storage.family.character import Character
from war.storage.family.chosen_players import choose_asked, seats_asked
from war.storage.family.chosen_rules import choose_game
from war.storage.family.progress import Progress
from war.table.animals.avatar import Avatar
from war.ui.audio.host import Lines
from war.ui.canvas import Canvas
from war.ui.geometry import Point, Side, around, at_most, columns, cut, rows
from war.ui.lettering import text
from war.ui.motion import ease_both, mix
from war.ui.theme import CREAM, GOLD, INK
from war.ui.widgets import Button, Drawing, Label, Picture, Tile, Widget
from war.words import _

FOOT = 74
CAPTION = 20
PLAY_WIDTH = 220
PRACTISE_WIDTH = 112
RANGE_WIDTH = 84
FACE_WIDTH = 58
GAP = 12
LARGEST_STEP = (152, 156)
BETWEEN_STEPS = 12  # in one lane
STARS = 22  # the height of their row
BETWEEN_LANES = 56
STONES = 6  # from one step to the next
STONE = (15, 12)
NUMBER = 30
WALKER = 54
FLAG = 54


class LearningPath(Screen):
    focus = "play"
    opening_line = "learn"

    def __init__(self, context: AppContext, dealer: Dealer) -> None:
        """Only coming to look chooses nothing."""
        super().__init__(context)
        self._dealer = dealer

    def suggestion(self) -> Lines:
        return ("tap-play",)

    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        heading = self.heading(room, _("Learn"))
        foot = cut(room, "bottom", FOOT, GAP)
        if self.portrait:
            practise = self._practise(foot, "left")
            play = at_most(foot, PLAY_WIDTH * 1.6)
            foot = cut(room, "bottom", FOOT, GAP)
        else:
            play = cut(foot, "right", PLAY_WIDTH, GAP)
            practise = self._practise(foot, "right")
        return [
            *heading,
            *self._path(room),
            *self._ranges(foot),
            *self._who_is_asked(foot),
            *practise,
            PlayButton(
                play, "play", self._start, _("Play"), people=self.context.avatars.to_tell_apart(), size=36
            ),
        ]

    @property
    def _stage(self) -> Stage:
        """The one chosen now or last, or else the one that the walker last played with anybody."""
        settings = self.context.settings
        for rules in settings.rules, settings.learning_step:
            if rules and (stage := stage_of(rules, len(settings.players))):
                return stage
        for latest in self._learning(self._asked_people()[:1])[-1:]:
            return stage_with(latest.preset, latest.deck)
        return STAGES[0]

    def _learning(self, people: list[Character]) -> list[Progress]:
        roster = self.context.store.roster
        return [progress for who in people if who.id in roster for progress in roster[who.id].learning]

    def _practise(self, foot: FRect, side: Side) -> list[Widget]:
        """For the walker: at the chosen step if they have misses there, or else at the latest that has."""
        walker = self._asked_people()[:1]
        with_misses = [progress for progress in self._learning(walker) if progress.misses]
        if not with_misses:
            return []
        progress = next((each for each in with_misses if each.preset == self._stage.preset), with_misses[-1])
        place = cut(foot, side, PRACTISE_WIDTH, GAP)
        return [practise_tile(place, progress, partial(self._dealer.play_alone, walker[0]))]

    def _start(self) -> None:
        self._choose(self._stage)
        self._dealer.play()

    def _choose(self, stage: Stage) -> None:
        self.context.choose(choose_game, stage.rules)

    def _path(self, room: FRect) -> list[Widget]:
        places = _zigzag(room, len(LEARNING_GAMES), upright=self.portrait)
        here = LEARNING_GAMES.index(self._stage.preset)
        steps = [self._step(place, preset) for place, preset in zip(places, LEARNING_GAMES, strict=True)]
        last = places[-1]
        corner = (
            (last.x - FLAG / 2, last.bottom - FLAG / 3)
            if self.portrait
            else (last.right - FLAG / 3, last.y - FLAG / 3)
        )
        walker = around(_doorstep(places[here], room, self.portrait, WALKER * 0.4), WALKER)
        return [
            Drawing(room, partial(_draw_stones, places, here, self.portrait)),
            *steps,
            Drawing(room, partial(_draw_numbers, places)),
            Picture(around(corner, FLAG), "brand/flag"),
            Drawing(walker, partial(self._walker().draw, expression="hopeful")),
        ]

    def _step(self, place: FRect, preset: str) -> Tile:
        """From one step with two decks to another, the range of numbers stays."""
        had_a_range = len(stages_of(self._stage.preset)) > 1
        stage = stage_with(preset, self._stage.rules.deck) if had_a_range else stages_of(preset)[-1]
        own = self._learning(self._asked_people()[:1])
        stars = next((progress.stars for progress in own if progress.preset == preset), 0)
        return Tile(  # not a `Choice`: the ticked one may not have been chosen yet
            place,
            preset,
            partial(self._choose, stage),
            _(PRESETS[preset].title),
            on=preset == self._stage.preset,
            picture=partial(_draw_step, preset, stars),
            size=17,
            hint=star_count(stars) if stars else "",
            line=f"game-{preset}",
            role="choice",
        )

    def _asked(self) -> tuple[int, ...]:
        settings = self.context.settings
        any_step = Setup(STAGES[0].rules, settings.players)
        return seats_asked(settings, any_step, self.context.avatars.next_cast(settings.players))

    def _asked_people(self) -> list[Character]:
        cast = self.context.avatars.next_cast(self.context.settings.players)
        return [cast[seat] for seat in self._asked()]

    def _walker(self) -> Avatar:
        return self.context.avatars.of_next_game()[min(self._asked(), default=0)]

    def _ranges(self, foot: FRect) -> list[Widget]:
        """They are cut off `foot`."""
        stages = stages_of(self._stage.preset)
        if len(stages) == 1:
            return []
        room = cut(foot, "left", RANGE_WIDTH * len(stages), 2 * GAP)
        title = _("Numbers")
        caption = Label(cut(room, "top", CAPTION, 2), title, 15, CREAM, text.BLACK, spoken="")
        buttons = [
            Button(
                place,
                f"deck-{stage.rules.deck}",
                partial(self._choose, stage),
                wording.number_range(stage.rules),
                on=stage == self._stage,
                size=20,
                radius=14,
                role="choice",
                group=title,
            )
            for place, stage in zip(columns(room, len(stages), 6), stages, strict=True)
        ]
        return [caption, *buttons]

    def _who_is_asked(self, foot: FRect) -> list[Widget]:
        people = [who for who in self.context.avatars.of_next_game() if not who.level]
        if len(people) < 2:
            return []
        room = cut(foot, "left", min(foot.w, max(3, len(people)) * FACE_WIDTH + 6 * len(people)))
        title = _("Who is asked?")
        caption = Label(cut(room, "top", CAPTION, 2), title, 15, CREAM, text.BLACK, spoken="")
        faces = [
            Tile(
                place,
                f"asked-{who.seat}",
                partial(self._toggle_asked, who.seat),
                on=who.seat in self._asked(),
                picture=who.draw,
                spoken=who.name,
                role="switch",
                group=title,
            )
            for place, who in zip(columns(room, len(people), 6), people, strict=True)
        ]
        return [caption, *faces]

    def _toggle_asked(self, seat: int) -> None:
        asked = set(self._asked()) ^ {seat}
        if not asked:
            self.context.scenes.tell(_("Somebody has to answer."))
            return
        cast = self.context.avatars.next_cast(self.context.settings.players)
        self.context.choose(choose_asked, [who.id for who in cast], [cast[seat].id for seat in asked])


def _zigzag(room: FRect, count: int, upright: bool) -> list[FRect]:
    """Every other place is in the other lane, half a place further on."""
    width, tallest = LARGEST_STEP
    if upright:
        lanes = columns(room, 2, BETWEEN_LANES * 2, width)
        height = min(tallest, (2 * room.h - BETWEEN_STEPS * (count - 1)) / (count + 1))
        stride = (room.h - height) / (count - 1)
        return [FRect(lanes[n % 2].x, room.y + stride * n, lanes[0].w, height) for n in range(count)]
    lanes = rows(room, 2, BETWEEN_LANES, tallest)
    stride = (room.w - width) / (count - 1)
    return [FRect(room.x + stride * n, lanes[n % 2].y, width, lanes[0].h) for n in range(count)]


def _doorstep(place: FRect, room: FRect, upright: bool, reach: float) -> Point:
    """Where the path comes by: on the side that faces the other lane."""
    if upright:
        return place.right + reach if place.centerx < room.centerx else place.left - reach, place.centery
    return place.centerx, place.bottom + reach if place.centery < room.centery else place.top - reach


def _draw_stones(places: list[FRect], here: int, upright: bool, canvas: Canvas, room: FRect) -> None:
    """The path winds between the lanes, from each step's doorstep to the next."""
    doorsteps = [_doorstep(place, room, upright, STONE[1]) for place in places]
    for number, ((start_x, start_y), (goal_x, goal_y)) in enumerate(pairwise(doorsteps)):
        for stone in range(1 if number else 0, STONES + 1):
            ahead = stone / STONES
            aside = mix(ahead, ease_both(ahead), 0.5) if upright else ease_both(ahead)
            x = mix(start_x, goal_x, aside if upright else ahead)
            y = mix(start_y, goal_y, ahead if upright else aside)
            canvas.box(around((x, y), *STONE), GOLD if number < here else CREAM)


def _draw_step(preset: str, stars: int, canvas: Canvas, rect: FRect) -> None:
    room = rect.copy()
    pictures.draw_stars(stars, canvas, cut(room, "bottom", STARS, 2))
    canvas.art(pictures.preset_picture(preset), room)


def _draw_numbers(places: list[FRect], canvas: Canvas, _rect: FRect) -> None:
    for number, place in enumerate(places, 1):
        disc = FRect(place.x - 5, place.y - 5, NUMBER, NUMBER)
        canvas.box(disc, GOLD, rim=INK, width=1.5)
        canvas.text(str(number), disc, 18, INK, text.BLACK)

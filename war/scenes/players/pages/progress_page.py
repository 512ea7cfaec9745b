"""For the parent: how a player is getting on, with a line for each step of the learning games."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from pygame import FRect

from war.engine.learning import LEARNING_GAMES, stage_with
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.match.war.wording import question_in_words, stumbling_blocks_in_words
from war.match.wording import labelled, star_count
from war.scenes import pictures, wording
from war.scenes.context import AppContext
from war.scenes.players.pages.player_page import PlayerPage
from war.storage.family.progress import LATELY, Pair, Progress
from war.storage.family.removals import clear_learning
from war.ui.canvas import LEFT, RIGHT, Canvas
from war.ui.geometry import around, at_most, columns, cut, rows
from war.ui.lettering import text
from war.ui.theme import CREAM, DARK_RIM, FADED, MINT, PALE_GOLD, SOFT_INK
from war.ui.widgets import Button, Drawing, Label, Panel, Picture, Widget, divider, grouped
from war.words import N_, _

STEPS_ON_A_PAGE = 4
PAIRS_NAMED = 3
LONG_PAIRS_NAMED = 2  # of numbers or fractions
PAGER_WIDTH = 240
NOTE = 36
CHIP = 24
LEARNT_WORD = 62
UPRIGHT_WORDS = 110
STARS = (60, 18)
CLEAR_SIZE = (220, 50)
HEADINGS = 34
ROW_GAP = 2
GAP = 8
# The widths of the columns. What is missed most has the rest.
STEP = 160
UPRIGHT_STEP = 146
ASKED = 56
SHARE = 72
TREND = 160
PICTURE = 58
PERCENTAGE = 40
TREND_WORD = 56
BAR = 10
UPPER_LINE = 0.44  # of a preset's row, in an upright window
PATTERN_LINE = 17


class ProgressPage(PlayerPage):
    key = "progress"
    title = N_("Learning")
    picture = "pictures/progress"

    def __init__(
        self, context: AppContext, player: str, tabs: Sequence[type[PlayerPage]], for_grown_ups: bool
    ) -> None:
        """It opens at the step that was played last."""
        super().__init__(context, player, tabs, for_grown_ups)
        for latest in self.profile.learning[-1:]:
            self.page = LEARNING_GAMES.index(latest.preset) // STEPS_ON_A_PAGE

    def body(self, room: FRect) -> list[Widget]:
        """There is no room for the animal."""
        foot = cut(room, "bottom", CLEAR_SIZE[1], GAP)
        clear = cut(foot, "right", CLEAR_SIZE[0], GAP)
        pager = self.pager(cut(foot, "right", PAGER_WIDTH, GAP), ceil(len(LEARNING_GAMES) / STEPS_ON_A_PAGE))
        under = cut(room, "bottom", NOTE, 4) if self.portrait else foot
        panel = Panel(room)
        note = _("Only first tries count. Lately means the last {n} questions.").format(n=LATELY)
        widgets = [panel, *self.on_the_panel(panel.inside(12, 6)), Label(under, note, 14, CREAM, align=LEFT)]
        widgets += pager
        if self.profile.learning:
            widgets.append(Button(clear, "clear", self._clear, _("Hold to clear"), "trash", hold=True))
        return widgets

    def on_the_panel(self, room: FRect) -> list[Widget]:
        widgets = self._headings(cut(room, "top", HEADINGS))
        presets = self.on_this_page(list(LEARNING_GAMES), STEPS_ON_A_PAGE)
        for preset, row in zip(presets, rows(room, STEPS_ON_A_PAGE, ROW_GAP), strict=False):
            widgets += [
                divider(row, ROW_GAP),
                *grouped(_(PRESETS[preset].title), self._row(row.inflate(0, -6), preset)),
            ]
        return widgets

    @property
    def _step_width(self) -> float:
        return UPRIGHT_STEP if self.portrait else STEP

    def _headings(self, room: FRect) -> list[Widget]:
        """An upright window has none for the cells of its second line, which speak for themselves."""
        cut(room, "left", self._step_width, GAP)
        widths: dict[str, float] = {
            _("Asked"): ASKED,
            _("Right first time"): SHARE,
            _("How it is going"): TREND,
        }
        if self.portrait:
            widths[_("How it is going")] = room.w - ASKED - SHARE - 2 * GAP
        places = {words: cut(room, "left", width, GAP) for words, width in widths.items()}
        if not self.portrait:
            places[_("Missed most")] = room
        return [Label(place, words, 13, SOFT_INK, text.BLACK, spoken="") for words, place in places.items()]

    def _row(self, room: FRect, preset: str) -> list[Widget]:
        progress = self.profile.progress_at(preset)
        missed = cut(room, "bottom", room.h * (1 - UPPER_LINE)) if self.portrait and progress else room
        title = (
            wording.stage_name(stage_with(preset, progress.deck)) if progress else _(PRESETS[preset].title)
        )
        name = cut(room, "left", self._step_width, GAP)
        widgets: list[Widget] = [
            Picture(
                at_most(cut(name, "left", PICTURE, GAP), height=PICTURE), pictures.preset_picture(preset)
            ),
            *_name(name, title, progress.stars if progress else 0),
        ]
        if not progress:
            return [*widgets, Label(room, _("Not played yet"), 14, SOFT_INK, align=LEFT)]
        asked = cut(room, "left", ASKED, GAP)
        share = cut(room, "left", SHARE, GAP)
        trend = room if self.portrait else cut(room, "left", TREND, GAP)
        return [
            *widgets,
            _figure(asked, _("Asked"), str(progress.asked)),
            _figure(share, _("Right first time"), _percentage(progress.share)),
            *_trend(trend, progress),
            *_pairs(missed, progress, with_heading=self.portrait),
        ]

    def _clear(self) -> None:
        self.remove(clear_learning)


def _name(room: FRect, title: str, stars: int) -> list[Widget]:
    room = at_most(room, height=PICTURE)
    under = cut(room, "bottom", STARS[1]) if stars else None
    name = Label(room, title, 15, weight=text.BLACK, align=LEFT, spoken="")
    if not under:
        return [name]
    return [
        name,
        Drawing(FRect(under.topleft, STARS), partial(pictures.draw_stars, stars), spoken=star_count(stars)),
    ]


def _figure(place: FRect, heading: str, figure: str) -> Label:
    return Label(place, figure, 22, weight=text.BLACK, spoken=labelled(heading, figure))


def _percentage(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"


def _trend(room: FRect, progress: Progress) -> list[Widget]:
    lines = (_("Before"), progress.share_before, DARK_RIM), (_("Lately"), progress.share_lately, MINT)
    widgets: list[Widget] = []
    for row, (words, share, colour) in zip(rows(room, 2, 0, 20), lines, strict=True):
        spoken = "" if share is None else labelled(words, _percentage(share))
        widgets += [
            Label(cut(row, "left", TREND_WORD, 4), words, 13, SOFT_INK, align=RIGHT, spoken=spoken),
            Label(
                cut(row, "right", PERCENTAGE, 4),
                _percentage(share),
                14,
                weight=text.BLACK,
                align=LEFT,
                spoken="",
            ),
            Drawing(at_most(row, height=BAR), partial(_draw_bar, share or 0, colour)),
        ]
    return widgets


def _draw_bar(share: float, colour: str, canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, FADED)
    if share:
        canvas.box(FRect(rect.topleft, (max(rect.h, rect.w * share), rect.h)), colour)


def _pairs(room: FRect, progress: Progress, *, with_heading: bool) -> list[Widget]:
    """Those that are missed most, and under them the latest to have left that list."""
    rules = PRESETS[progress.preset].rules
    pattern = progress.stumbling_blocks()
    lines = (CHIP, PATTERN_LINE if pattern else 0, CHIP + ROW_GAP if progress.learnt else 0)
    room = around(room.center, room.w, sum(lines))
    missed, named, learnt = (cut(room, "top", height) for height in lines)
    widgets: list[Widget] = []
    if not progress.misses:
        widgets.append(Label(missed, _("No misses"), 14, SOFT_INK))
    else:
        widgets += [_caption(missed, _("Missed most"), UPRIGHT_WORDS)] if with_heading else []
        widgets += _chips(missed, progress.most_missed(PAIRS_NAMED), rules, _("Missed most"), PALE_GOLD)
    if pattern:
        widgets.append(Label(named, stumbling_blocks_in_words(pattern, rules), 13, weight=text.BLACK))
    if progress.learnt:
        cut(learnt, "top", ROW_GAP)
        widgets.append(_caption(learnt, _("Learnt"), UPRIGHT_WORDS if with_heading else LEARNT_WORD))
        widgets += _chips(learnt, progress.learnt[::-1], rules, _("Learnt"), MINT)
    return widgets


def _caption(line: FRect, words: str, width: float) -> Label:
    """It is cut off `line`."""
    return Label(cut(line, "left", width, 6), words, 13, SOFT_INK, align=RIGHT, spoken="")


def _chips(line: FRect, pairs: Sequence[Pair], rules: Rules, heading: str, colour: str) -> list[Widget]:
    count = PAIRS_NAMED if len(pairs[0]) == 2 else LONG_PAIRS_NAMED
    widgets: list[Widget] = []
    for place, pair in zip(columns(line, count, 4), pairs, strict=False):
        words = question_in_words(pair, rules)
        widgets += [
            Panel(place, colour, rim=""),
            Label(place.inflate(-8, 0), words, 15, weight=text.BLACK, spoken=labelled(heading, words)),
        ]
    return widgets

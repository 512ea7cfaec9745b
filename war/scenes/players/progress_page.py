"""For the parent: how a player is getting on, with a line for each step of the learning games."""

from functools import partial

from pygame import FRect

from war.engine.learning import LEARNING_GAMES, stage_with
from war.engine.options import PRESETS
from war.match.war.wording import question_in_words, stumbling_blocks_in_words
from war.match.wording import labelled
from war.scenes import pictures, wording
from war.scenes.players.player_page import PlayerPage
from war.storage.family.progress import LATELY, Progress
from war.storage.family.removals import clear_learning
from war.ui.canvas import LEFT, RIGHT, Canvas
from war.ui.geometry import at_most, columns, cut, rows
from war.ui.lettering import text
from war.ui.theme import CREAM, DARK_RIM, FADED, MINT, PALE_GOLD, SOFT_INK
from war.ui.widgets import Button, Drawing, Label, Panel, Picture, Widget, divider, grouped
from war.words import N_, _

PAIRS_NAMED = 3
CLEAR_SIZE = (220, 50)
HEADINGS = 34
ROW_GAP = 2
GAP = 8
# The widths of the columns. What is missed most has the rest.
STEP = 170
UPRIGHT_STEP = 146
ASKED = 60
SHARE = 72
TREND = 180
PICTURE = 58
PERCENTAGE = 40
TREND_WORD = 56
BAR = 10
UPPER_LINE = 0.52  # of a preset's row, in an upright window
PATTERN_LINE = 17


class ProgressPage(PlayerPage):
    key = "progress"
    title = N_("Learning")
    picture = "pictures/progress"

    def body(self, room: FRect) -> list[Widget]:
        """There is no room for the animal."""
        foot = cut(room, "bottom", CLEAR_SIZE[1], GAP)
        clear = cut(foot, "right", CLEAR_SIZE[0], GAP)
        panel = Panel(room)
        note = _("Only first tries count. Lately means the last {n} questions.").format(n=LATELY)
        widgets = [panel, *self.on_the_panel(panel.inside(12, 6)), Label(foot, note, 14, CREAM, align=LEFT)]
        if self.profile.learning:
            widgets.append(Button(clear, "clear", self._clear, _("Hold to clear"), "trash", hold=True))
        return widgets

    def on_the_panel(self, room: FRect) -> list[Widget]:
        widgets = self._headings(cut(room, "top", HEADINGS))
        for preset, row in zip(LEARNING_GAMES, rows(room, len(LEARNING_GAMES), ROW_GAP), strict=True):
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
            Label(name, title, 15, weight=text.BLACK, align=LEFT, spoken=""),
        ]
        if not progress:
            return [*widgets, Label(room, _("Not played yet"), 14, SOFT_INK, align=LEFT)]
        asked = cut(room, "left", ASKED, GAP)
        share = cut(room, "left", SHARE, GAP)
        trend = room if self.portrait else cut(room, "left", TREND, GAP)
        if self.portrait and progress.misses:
            widgets.append(
                Label(
                    cut(missed, "left", self._step_width, GAP),
                    _("Missed most"),
                    13,
                    SOFT_INK,
                    align=RIGHT,
                    spoken="",
                )
            )
        return [
            *widgets,
            _figure(asked, _("Asked"), str(progress.asked)),
            _figure(share, _("Right first time"), _percentage(progress.share)),
            *_trend(trend, progress),
            *_missed(missed, progress),
        ]

    def _clear(self) -> None:
        self.remove(clear_learning)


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


def _missed(room: FRect, progress: Progress) -> list[Widget]:
    if not progress.misses:
        return [Label(room, _("No misses"), 14, SOFT_INK)]
    rules = PRESETS[progress.preset].rules
    widgets: list[Widget] = []
    if ranks := progress.stumbling_blocks():
        pattern = stumbling_blocks_in_words(ranks, rules)
        widgets.append(Label(cut(room, "bottom", PATTERN_LINE, 1), pattern, 13, weight=text.BLACK))
    places = columns(at_most(room, height=28), PAIRS_NAMED, 4)
    for place, pair in zip(places, progress.most_missed(PAIRS_NAMED), strict=False):
        words = question_in_words(pair, rules)
        widgets += [
            Panel(place, PALE_GOLD, rim=""),
            Label(
                place.inflate(-8, 0), words, 15, weight=text.BLACK, spoken=labelled(_("Missed most"), words)
            ),
        ]
    return widgets

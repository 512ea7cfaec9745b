"""One thing has one number: on the piles, on the bar, over the towers, and for a screen reader."""

import re
from random import Random

import pygame
import pytest

from tests.support.playing import FOUR, PAIR, SOLO, start
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.match.description import MODE_ACTIONS, OPEN_HAND, Action
from war.table.props.bar import from_the_top
from war.ui.canvas import Canvas

THREE = ("human", "human", "easy")


class Numbers(Canvas):
    """Those that the renderer writes in one frame."""

    def __init__(self, driver):
        super().__init__(driver.app.canvas.pixels, driver.app.images)
        self._written = []
        driver.scene.renderer.draw(self)

    def text(self, words, rect, *style, **more_style):
        if words.isdigit():
            self._written.append((words, rect.center))

    headline = text

    def box(self, *shape, **style):
        """Quicker without."""

    def within(self, rect):
        return [words for words, at in self._written if rect and rect.inflate(4, 4).collidepoint(at)]


def compare_the_numbers(driver):
    table = driver.scene
    shown, layout = table.renderer.shown, table.renderer.layout
    numbers = Numbers(driver)
    on_the_bar = dict(
        zip(from_the_top(len(shown.seats)), map(int, numbers.within(layout.frame.bar)), strict=True)
    )
    for seat, place in enumerate(layout.places):
        at_home = [*map(int, numbers.within(place.home.pile) + numbers.within(place.home.heap))]
        if shown.beat.rushing:
            over_the_tower = "".join(numbers.within(place.tower.inflate(0, 30)))
            assert (at_home, int(over_the_tower)) == ([], on_the_bar[seat])
        elif not shown.seats[seat].status:  # which is written in place of the number
            in_hand = sum(card.spot == OPEN_HAND and card.seat == seat for card in shown.cards)
            assert sum(at_home) + in_hand == on_the_bar[seat], shown.beat.name
    if shown.beat.rushing or shown.beat.name == "deal" or table.renderer.cards.held:
        return  # the picture is still on its way to what is said
    for words in table.painted_words() + table.commentary(arriving=False):
        for name, count in re.findall(r"^(\w+)(?::| has) (\d+)(?: card|, and)", words):
            assert int(count) == on_the_bar[table.match.options.names.index(name)], words


@pytest.mark.parametrize(
    "setup",
    [
        Setup(Rules(deck=20, flips=14), SOLO, 3, head_start=0),
        Setup(Rules(deck=20, flips=6), THREE, 2),
        Setup(Rules(deck=20, flips=6, face_down=3), FOUR, 3),
        Setup(Rules(deck=20, won="aside"), PAIR, 4),
        Setup(Rules(deck=32, won="aside"), FOUR, 5),
        Setup(Rules(game="ratscrew", flips=20), SOLO, 6),
        Setup(Rules(game="ratscrew", flips=20, slaps="all"), FOUR, 7),
        Setup(Rules(game="ratscrew", flips=40, slaps="none"), THREE, 8),
        Setup(Rules(game="pick", deck=20), PAIR, 9),
    ],
)
def test_no_two_counts_of_the_same_cards_differ_in_any_frame_of_a_game(launch, setup):
    driver = launch(dt=0.2, size=(400, 250))
    driver.app._draw = lambda: None
    start(driver, setup)
    table, dice = driver.scene, Random(setup.deal)
    pile = table.renderer.layout.places[0].home.pile.center
    for frame in range(1000):
        compare_the_numbers(driver)
        if table.match.over:
            break
        if frame in (20, 23):  # a card is held for a while
            driver.finger(pygame.FINGERDOWN if frame == 20 else pygame.FINGERUP, 1, pile)
        elif frame == 45:
            table.match.do(Action("fast"))
        elif dice.random() < 0.5 and not table.plays_itself:
            table.match.do(
                dice.choice([each for each in table.renderer.shown.actions if each not in MODE_ACTIONS])
            )
        driver.frame()
    assert table.match.over

"""The help after a miss shows the idea, can be hurried, and is never long."""

from itertools import product
from math import dist

import pygame
import pytest

from tests.support.playing import FOUR, PAIR, SOLO, answer, play_to, shown, sit
from tests.support.sight import Sight
from war.engine.cards import make
from war.engine.learning import STAGES
from war.engine.options import PRESETS
from war.engine.war.operations import OPERATIONS, as_written, has_sums
from war.match.war.help import help_with_sum, help_with_who_won
from war.match.war.staging import MISS
from war.table.card_art import pips
from war.table.war.help_view import board_of, tray_of
from war.ui.theme import FADED, GOLD, PAPER, PINK, SAND, SKY

LONGEST = 8  # seconds
FRAME = 1 / 60  # by which each step may run over


@pytest.fixture
def missed(launch):
    def start(preset, *tops, players=SOLO, size=(800, 500), **settings):
        sit(driver := launch(dt=0.1, size=size), PRESETS[preset].rules, players, *tops, **settings)
        play_to(driver, "ask")
        answer(driver, right=False)
        return driver

    return start


def board(driver):
    return board_of(driver.scene.renderer.layout, shown(driver).detail.asking.seat)


def counters(driver, *colours):
    """How many of each colour lie on the board."""
    sight, room = Sight(driver), board(driver)
    found = [colour for painter in ("_counter", "_hollow", "box") for colour in sight.colours(painter, room)]
    return tuple(map(found.count, colours))


def steps(driver, look):
    """What is seen as each step of the help comes to rest."""
    seen = []
    for step in range(1, len(shown(driver).detail.asking.help.steps) + 1):
        driver.until(lambda step=step: shown(driver).detail.asking.steps_done == step)
        driver.wait(0.6)
        seen.append(look())
    return seen


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: f"{stage.preset}-{stage.rules.deck}")
def test_no_help_lasts_over_eight_seconds_and_that_of_a_sum_ends_on_its_answer(stage):
    rules = stage.rules
    for ranks in product(rules.ranks, repeat=rules.cards_turned):
        cards = list(as_written(rules, [make(rank, 0) for rank in ranks]))
        if has_sums(rules):
            steps = help_with_sum(rules, 0, cards).steps
            numbers = (rules.ranks.index(rank) + 1 for rank in ranks)
            assert steps[-1].lines == (f"number-{OPERATIONS[rules.compare].result(*numbers)}",)
        else:
            steps = help_with_who_won(rules, dict.fromkeys(range(4), cards)).steps
        assert sum(step.seconds + FRAME for step in (MISS, *steps)) <= LONGEST


@pytest.mark.parametrize(("preset", "tops"), [("numbers", ("10", "9")), ("multiply", ("10 9", "2 3"))])
def test_the_longest_helps_are_over_in_eight_seconds_at_the_slow_pace(missed, preset, tops):
    driver = missed(preset, *tops, pace="slow")
    driver.dt = FRAME
    driver.until(lambda: shown(driver).beat.name == "ask", LONGEST)


@pytest.mark.parametrize("way", ["key", "flip", "answer-board"])
def test_a_tap_hurries_the_help_to_its_end_but_not_the_second_of_a_double_tap(missed, way):
    driver = missed("multiply", "9H 8S", "2S 3S")
    for beat in "miss", "ask":
        driver.press(pygame.K_SPACE) if way == "key" else driver.click(way)
        assert shown(driver).beat.name == beat
        driver.wait(0.7)
    assert counters(driver, SKY, PINK) == (40, 32) and len(shown(driver).detail.asking.missed) == 1


def test_adding_makes_a_ten_first(missed):
    driver = missed("add", "7H 8S", "2S 3S")
    assert steps(driver, lambda: counters(driver, SKY, PINK, PAPER)) == [(8, 0, 20), (8, 2, 20), (8, 7, 20)]


def test_taking_away_crosses_counters_out(missed):
    driver = missed("subtract", "3H 10S", "2S 3S")
    assert steps(driver, lambda: counters(driver, SKY, FADED, GOLD)) == [(10, 0, 0), (7, 3, 0), (7, 3, 1)]


def test_multiplying_counts_an_array_by_rows(missed):
    driver = missed("multiply", "7H 8S", "2S 3S")
    assert steps(driver, lambda: counters(driver, SKY, PINK, SAND)) == [(40, 0, 16), (40, 8, 8), (40, 16, 0)]
    assert Sight(driver).words_in(board(driver))[-7:] == ["8", "16", "24", "32", "40", "48", "56"]


def test_tens_are_rods_and_ones_are_cubes(missed):
    driver = missed("tens", "8H 9S", "9D 2C")
    play_to(driver, "ask")
    driver.wait(0.6)
    sight = Sight(driver)
    rooms = [place.stake.inflate(2, 2) for place in driver.scene.renderer.layout.places]
    pieces = [sight.colours("_cubes", room) for room in rooms]
    blocks = [(len(colours) - colours.count(GOLD), colours.count(GOLD)) for colours in pieces]
    assert blocks == [(8, 9), (9, 2)]


@pytest.mark.parametrize("size", [(800, 500), (500, 800)])
def test_bars_are_of_one_length_so_that_equal_fractions_are_level(missed, size):
    driver = missed("fractions", "AH 2S", "2D 4C", size=size)
    play_to(driver, "ask")
    driver.wait(0.6)
    sight = Sight(driver)
    filled = []
    for seat, place in enumerate(driver.scene.renderer.layout.places):
        colour = driver.scene.renderer.look.colours(seat).main
        first, *others = (
            box.rect for box in sight.boxes if box.what == colour and place.stake.contains(box.rect)
        )
        filled.append((len(others) + 1, first.unionall(others).top, first.bottom))
    (halves, *half), (quarters, *two_quarters) = filled
    assert (halves, quarters) == (1, 2) and half == pytest.approx(two_quarters, abs=1)


@pytest.mark.parametrize("players", [SOLO, PAIR, FOUR[:3], FOUR])
def test_the_board_is_large_and_leaves_the_child_s_own_cards_and_answers_clear(missed, players):
    hands = ("10H 10S", "9S 6D", "2S 3S", "4S 5S")[: len(players)]
    for beside in False, True:
        driver = missed("multiply", *hands, players=players, side_by_side=beside)
        for size in (800, 500), (500, 800), (600, 600):
            driver.resize(size)
            layout = driver.scene.renderer.layout
            for seat, place in enumerate(layout.places):
                room = board_of(layout, seat)
                assert room.h > 145 and room.w > 230
                assert room.collidelist([place.tower, place.sum, place.stake]) == -1
                assert place.sum.h > 43


@pytest.mark.parametrize("size", [(800, 500), (500, 800)])
def test_the_tray_fits_its_counters_and_half_covers_no_card(missed, size):
    driver = missed("multiply", "9H 2S", "9S 6D", "2H 3S", "4S 5S", players=FOUR, size=size)
    driver.press(pygame.K_r)
    driver.wait(0.7)
    sight = Sight(driver)
    tray = tray_of(shown(driver).detail.asking, driver.scene.renderer.layout)
    assert len(sight.colours("_counter", tray)) == 18 and (tray.w < tray.h * 0.6 or size[0] < size[1])
    assert tray.collidelist(list(sight.faces.values())) == -1


@pytest.mark.parametrize("size", [(800, 500), (500, 800)])
@pytest.mark.parametrize(
    ("preset", "tops"), [("add", "10H 10S"), ("subtract", "9H 2S"), ("multiply", "4H 9S")]
)
def test_a_tray_lies_within_a_mat_and_covers_all_of_an_animal_or_none(missed, preset, tops, size):
    driver = missed(preset, tops, "2D 3D", size=size)
    layout = driver.scene.renderer.layout
    tray = tray_of(shown(driver).detail.asking, layout)
    rival = layout.places[1]
    assert rival.mat.inflate(1, 1).contains(tray)
    assert tray.contains(rival.home.animal) or not tray.colliderect(rival.home.animal)


@pytest.mark.parametrize(
    ("preset", "tops", "size"),
    [("numbers", ("4H", "10S"), (500, 800)), ("tens", ("9H 8S", "9D 9C"), (800, 500))],
)
def test_the_cross_and_the_tick_lie_on_no_pip(missed, preset, tops, size):
    def pips_under(icon):
        sight = Sight(driver)
        (mark,) = sight.drawings(icon)
        reach = mark.rect.w * 0.8  # the radius of its disc
        every_pip = [pip for card, at in sight.faces.items() for pip in pips(card, at)]
        return [pip for pip in every_pip if dist(pip.center, mark.rect.center) < reach + pip.w * 0.6]

    driver = missed(preset, *tops, size=size)
    assert not pips_under("icons/close")
    answer(driver)
    driver.wait(0.5)
    assert not pips_under("icons/check")

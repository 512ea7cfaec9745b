"""Every edge is smooth, and what rests askew is as sharp as what is upright."""

import ast
from pathlib import Path

import pygame
import pytest
from pygame import Color, FRect, Surface

import war
from tests.support.playing import SOLO, play_to, sit
from war.engine.cards import make
from war.engine.rules import Rules
from war.table import card_art
from war.table.cards import perspective
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import ImageCache

NINE = card_art.Face(make(9, 0), "9")


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    pygame.display.set_mode((8, 8))


def count(image, colour, within):
    return pygame.mask.from_threshold(image, colour, (within, within, within, 255)).count()


def blur_of(card):
    """How many pixels inside it are neither paper nor ink."""
    inside = card.subsurface(card.get_rect().scale_by(0.8))
    return count(inside, (149, 143, 156), 85)


def share_of_stepped_rows(image):
    """Of those in its middle half, where its left edge goes from nothing to solid with no pixel between."""
    rows = range(image.height // 4, image.height * 3 // 4)
    firsts = [next(filter(None, (image.get_at((x, y)).a for x in range(image.width)))) for y in rows]
    return sum(alpha > 250 for alpha in firsts) / len(rows)


def test_the_rough_rotation_is_used_for_right_angles_only():
    calls = [
        node
        for path in Path(war.__file__).parent.rglob("*.py")
        if "transform.rotate" in (source := path.read_text(encoding="utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("transform.rotate")
    ]
    assert {ast.unparse(call.args[1]) for call in calls} == {"90"}


@pytest.mark.parametrize("height", [346, 519, 972], ids=["100%", "150%", "4K"])
def test_a_card_that_lies_askew_is_as_sharp_as_an_upright_one(height):
    size = round(height * card_art.ASPECT), height
    straight = card_art.lying(size, NINE, 0)
    assert (
        blur_of(card_art.lying(size, NINE, 2.5))
        < 1.2 * blur_of(straight)
        < blur_of(paint.rotated(straight, 2.5))
    )


@pytest.mark.parametrize("turn", [0.15, 0.3, 0.8])
def test_the_sides_of_a_turning_card_are_smooth(turn):
    assert share_of_stepped_rows(perspective.turned(card_art.upright((200, 280), NINE), 1, turn)) < 0.5


@pytest.mark.parametrize("zoom", [1, 0.7])
def test_what_swings_has_smooth_edges_even_where_it_fills_its_image(zoom):
    canvas, screen = Canvas((800, 500), ImageCache()), Surface((800, 500), pygame.SRCALPHA)
    canvas.put_moving(paint.box((120, 120), "white", 0), (200, 200), zoom, angle=7)
    canvas.show(screen)
    assert share_of_stepped_rows(screen.subsurface(screen.get_bounding_rect())) < 0.2


def test_a_turning_card_stays_warm_paper_and_is_lighter_at_its_raised_edge(launch):
    sit(driver := launch(size=(800, 500), dt=1 / 60), Rules(), SOLO, "2S", "3H")
    driver.draws_one_in = 1
    play_to(driver, "turn", 0)
    sprite = driver.scene.renderer.cards.lying[make(2, 0)]
    driver.until(lambda: sprite.pose.value.turn > 0.7)
    pose = sprite.pose.value
    margin = FRect(pose.x - pose.size * 0.18, pose.y - pose.size * 0.25, 0, pose.size * 0.4)
    window = driver.app.window.get_surface()
    raised, lowered = (Color(window.get_at(at)) for at in (margin.topleft, margin.bottomleft))
    assert raised.r > lowered.r > 215
    assert all(paper.r > paper.g > paper.b for paper in (raised, lowered))

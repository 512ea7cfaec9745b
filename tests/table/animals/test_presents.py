from types import SimpleNamespace
from typing import get_args

import pygame
import pytest
from pygame import FRect, Surface, Vector2

from tests.support.sight import Sight
from war.asset_folder import ASSETS
from war.presents import PRESENTS
from war.storage.family.character import Animal
from war.table.animals.acts import ACTS
from war.table.animals.avatar import Avatar
from war.table.animals.figure import WHOLE, Figure
from war.table.animals.outfit import HEADROOM
from war.table.war.pillow_fight import draw_pillow
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import ImageCache
from war.ui.theme import RED

ANIMALS = get_args(Animal)
BOX = FRect(100, 100, *WHOLE.size)
WINDOW = (800, 500)  # where a unit is a pixel


@pytest.fixture
def see(launch, monkeypatch):
    """What a function draws, in place of the scene."""
    driver = launch(size=WINDOW)

    def look(draw):
        monkeypatch.setattr(driver.app.context.scenes, "draw", draw)
        return Sight(driver)

    return look


def dressed(animal, *wearing, act="calm", crown=0):
    def draw(canvas):
        figure = Figure(canvas, BOX, animal, RED.dye, 1, wearing)
        figure.draw_cushion()
        figure.draw(ACTS[act].posture, ACTS[act].posture, ACTS[act].expression, (0, 0), crown)

    return draw


def place(sight, prefix):
    (seen,) = sight.drawings(prefix)
    return seen.rect


def pixels(draw):
    canvas = Canvas(WINDOW, ImageCache())
    canvas.images.patient = True
    draw(canvas)
    screen = Surface(WINDOW, pygame.SRCALPHA)
    canvas.show(screen)
    return screen


def test_every_present_has_its_drawing_and_every_drawing_its_present():
    drawings = {path.name for path in (ASSETS / "presents").iterdir()}
    assert drawings == {f"{present}.svg" for present in PRESENTS}
    assert all(present.isalpha() and present.islower() for present in PRESENTS)


def test_a_drawing_fills_its_view_box(see):
    for present in PRESENTS:
        shape = paint.view_box(f"presents/{present}")
        drawn = paint.art((int(shape.w), int(shape.h)), f"presents/{present}").get_bounding_rect()
        assert drawn.size == pytest.approx(shape.size, abs=3), present


@pytest.mark.parametrize("animal", ANIMALS)
def test_a_present_is_drawn_where_its_slot_is(see, animal):
    for present, slot in PRESENTS.items():
        sight = see(dressed(animal, present))
        worn = place(sight, f"presents/{present}")
        head = place(sight, f"animals/{animal}/head")
        eyes = place(sight, f"animals/{animal}/eyes-")
        mouth = place(sight, f"animals/{animal}/mouth-")
        assert bool(sight.drawings("animals/cushion")) == (slot != "pillow")
        match slot:
            case "hat":
                assert worn.centery < eyes.top, present
                assert worn.colliderect(head), present
                top = pixels(dressed(animal, present)).get_bounding_rect().top
                assert top >= BOX.top - HEADROOM, present
            case "glasses":
                assert worn.collidepoint(eyes.midleft), present
                assert worn.collidepoint(eyes.midright), present
            case "neck":
                assert mouth.centery < worn.top < head.bottom < worn.bottom, present
            case "pillow":
                assert BOX.inflate(2, 2).contains(worn), present
                assert worn.bottom > BOX.bottom - 4, present


@pytest.mark.parametrize("animal", ANIMALS)
def test_no_present_hides_the_eyes(see, animal):
    eyes = place(see(dressed(animal)), f"animals/{animal}/eyes-")
    pupils = [(int(x), int(eyes.bottom - 7)) for x in (eyes.left + 8, eyes.right - 8)]
    for present in PRESENTS:
        screen = pixels(dressed(animal, present))
        for pupil in pupils:
            assert screen.get_at(pupil).grayscale().r < 80, present


@pytest.mark.parametrize("present", ["party", "round"])
def test_hats_and_glasses_follow_the_head(see, present):
    def from_the_head(act):
        sight = see(dressed("bear", present, act=act))
        return Vector2(place(sight, "presents/").center) - place(sight, "animals/bear/head").center

    upright = from_the_head("calm")
    for name, act in ACTS.items():
        assert from_the_head(name).distance_to(upright.rotate(act.posture.tilt)) < 1, name


@pytest.mark.parametrize("animal", ["fox", "frog"])
def test_the_crown_perches_on_a_hat(see, animal):
    sight = see(dressed(animal, "party", crown=1))
    crown, hat = place(sight, "brand/crown"), place(sight, "presents/party")
    assert crown.top < hat.top < crown.bottom < hat.centery


@pytest.mark.parametrize("present", ["party", "round"])
def test_a_portrait_shows_hat_and_glasses(see, present):
    avatar = Avatar(0, "fox", "Fox", RED, wearing=(present,))
    bare = Avatar(0, "fox", "Fox", RED)
    pictures = [pixels(lambda canvas, who=who: who.draw(canvas, BOX)) for who in (avatar, bare)]
    assert pygame.image.tobytes(pictures[0], "RGB") != pygame.image.tobytes(pictures[1], "RGB")


def test_an_animal_throws_its_own_pillow(see):
    avatar = Avatar(0, "fox", "Fox", RED, wearing=("party", "cloud"))
    home = SimpleNamespace(animal=BOX, facing=1)
    sight = see(lambda canvas: draw_pillow(canvas, home, avatar, (400, 250), seconds=0.1, wars=1))
    assert [seen.what for seen in sight.drawings("")] == ["presents/cloud"]

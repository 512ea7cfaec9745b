"""On a crowded or narrow table, nothing that matters is covered, shrunk or put in another seat's colour."""

import pygame
import pytest

from tests.support.playing import FOUR, PAIR, SOLO, THREE_DOWN, match_of, play_to, shown, sit
from tests.support.sight import SEAT_COLOURS, LabellingCache, Sight
from war.engine.rules import Rules
from war.table.card_art import Face

SMALL = (480, 300)
UPRIGHT = (400, 640)


def painted_with(image):
    _painter, what = LabellingCache.labels.get(image, (None, ()))
    return what or (None,)


def pixels(driver, rect):
    area = pygame.Rect([side * driver.app.canvas.scale for side in rect])
    return pygame.image.tobytes(driver.app.window.get_surface().subsurface(area), "RGB")


@pytest.mark.parametrize(
    ("size", "players", "piles"), [(SMALL, FOUR, ("AS", "4H", "5H", "6H")), (UPRIGHT, SOLO, ("AS", "4H"))]
)
def test_a_moments_words_do_not_cover_the_crown(launch, size, players, piles):
    sit(driver := launch(size=size), Rules(), players, *piles)
    play_to(driver, "rest", when=lambda match: match.game.flips)
    sight = Sight(driver)
    (crown,) = sight.drawings("brand/crown")
    assert "Ace!" in sight.words_in(band := driver.scene.renderer.layout.band)
    assert crown.rect.centery - band.bottom > crown.rect.h / 3


@pytest.mark.parametrize(("size", "lines"), [(SMALL, 2), (UPRIGHT, 1)])
def test_a_long_cry_takes_two_lines_only_where_that_makes_it_larger(launch, size, lines):
    sit(driver := launch(size=size), THREE_DOWN, SOLO, "9S 2S 3S 4S KS", "9H 2H 3H 4H KH", language="fr")
    play_to(driver, "war", 0.6, when=lambda match: match.game.flips == 2)
    letters = [seen for seen in Sight(driver).lettering if len(seen.what) == 1][-15:]
    assert "".join(seen.what for seen in letters) == "DOUBLEBATAILLE!"
    assert len({round(seen.rect.centery) for seen in letters}) == lines
    assert all(driver.app.canvas.area.contains(seen.rect) for seen in letters)


@pytest.mark.parametrize(
    ("size", "ask", "is_framed"), [(SMALL, False, False), (SMALL, True, True), (UPRIGHT, False, True)]
)
def test_a_card_lies_straight_only_where_it_has_a_frame(launch, size, ask, is_framed):
    sit(driver := launch(size=size, dt=0.1), Rules(), SOLO, "9S", "4H", ask=ask)
    play_to(driver, "ask" if ask else "rest", when=lambda match: match.game.flips)
    angles = [
        what[1] for what in map(painted_with, driver.app.canvas.images_shown()) if isinstance(what[0], Face)
    ]
    assert [angle == 0 for angle in angles] == [is_framed] * 2


def test_a_small_share_on_the_bar_is_marked_on_its_own_colour(launch):
    sit(driver := launch(size=(800, 500)), Rules(), FOUR, "AS KS", "4H 3H.", "5H 3D", "6H 3C")
    play_to(driver, "rest")
    bar = driver.scene.renderer.layout.frame.bar
    (count,) = (seen.rect for seen in Sight(driver).lettering if seen.what == "2" and bar.contains(seen.rect))
    beside_its_face = round(count.right + 1), round(count.top - 3)
    assert driver.app.window.get_surface().get_at(beside_its_face) == pygame.Color(SEAT_COLOURS[1].main)


def test_a_penalty_card_makes_way_together_with_the_card_on_it(launch):
    sit(driver := launch(size=SMALL), Rules(game="ratscrew"), PAIR, "5S 9S", "8H 3H")
    play_to(driver, "rest")
    for key in pygame.K_SPACE, pygame.K_g:
        driver.press(key)
        driver.wait(2)
    driver.press(pygame.K_f)
    cards = Sight(driver).cards
    (penalty,) = (seen.rect for seen in cards if not isinstance(seen.what, Face))
    first = min(seen.rect.x for seen in cards if isinstance(seen.what, Face))
    assert first - penalty.x > penalty.w / 8


def test_the_deck_keeps_one_colour_and_the_counts_end_with_the_last_card(launch):
    sit(driver := launch(size=SMALL), Rules(), SOLO)
    renderer = driver.scene.renderer
    middle = pygame.FRect(0, 0, 40, 40).move_to(center=renderer.layout.middle.center)
    pictures = set()
    while match_of(driver).beat_time < 0.8:
        pictures.add(pixels(driver, middle))
        driver.frame()
    assert len(pictures) == 1
    driver.until(lambda: all(sprite.pose.progress > 0.7 for sprite in renderer.cards.leaving))
    assert [Sight(driver).words_in(place.home.pile)[0] for place in renderer.layout.places] == ["26", "26"]


def test_the_bar_catches_up_as_fast_forward_slows_for_the_last_battle(launch):
    sit(driver := launch(size=SMALL, dt=0.05), Rules(), FOUR, deal=102)
    driver.click("fast")
    driver.until(lambda: shown(driver).beat.rushing)
    driver.until(lambda: not shown(driver).beat.rushing)
    driver.wait(0.55)
    on_the_bar = Sight(driver).words_in(driver.scene.renderer.layout.frame.bar)
    assert sorted(map(int, on_the_bar)) == sorted(seat.share for seat in shown(driver).seats)

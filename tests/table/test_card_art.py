"""The cards, as pixels."""

import pygame
import pytest
from pygame import Color, Mask, Rect

from tests.support.sight import SEAT_COLOURS
from war.engine.cards import ACE, JACK, make, read_pile, suit_of, value_of
from war.engine.rules import Rules
from war.table import card_art
from war.table.cards import perspective
from war.table.look import Look
from war.ui.drawing import paint
from war.ui.lettering import text
from war.ui.theme import INK, PAPER, SUIT_RED

SIZE = (250, 350)
INDEX = Rect(6, 10, 54, 54)
PIP_FIELD = Rect(44, 8, 162, 334)


@pytest.fixture(autouse=True)
def window(launch):
    launch()


def face(card, rules=Rules()):  # noqa: B008 - rules are frozen
    return card_art.upright(SIZE, Look(rules, (), "stars").face(card))


def coloured(image, colour):
    return pygame.mask.from_threshold(image, Color(colour), (24, 24, 24, 255))


def marks(image):
    ink = coloured(image, PAPER)
    ink.invert()
    return ink


@pytest.mark.parametrize("card", Rules().cards(2))
def test_hearts_and_diamonds_are_red_in_both_corners_and_the_rest_black(card):
    own, other = (SUIT_RED, INK) if "SHDC"[suit_of(card)] in "HD" else (INK, SUIT_RED)
    image = face(card)
    for corner in INDEX, INDEX.move(184, 276):
        assert coloured(image.subsurface(corner), own).count() > 300
        assert coloured(image.subsurface(corner), other).count() < 100


@pytest.mark.parametrize("suit", range(4))
@pytest.mark.parametrize("rank", [ACE, *range(2, JACK)])
def test_a_number_card_has_as_many_pips_as_it_says_and_they_are_counted_where_they_lie(rank, suit):
    card = make(rank, suit)
    image = face(card, Rules(deck=40) if rank == ACE else Rules())
    image.fill(PAPER, INDEX)
    image.fill(PAPER, INDEX.move(184, 276))
    pips = marks(image.subsurface(PIP_FIELD)).connected_components(400)
    assert len(pips) == value_of(card)
    for place in card_art.pips(card, pygame.FRect((0, 0), SIZE)):
        at = int(place.centerx - PIP_FIELD.x), int(place.centery - PIP_FIELD.y)
        assert sum(pip.get_at(at) for pip in pips) == 1


@pytest.mark.parametrize(
    ("written", "rules", "label"),
    [
        *((f"{rank}S", Rules(), rank) for rank in ("2", "6", "9", "10", "J", "Q", "K", "A")),
        ("AS", Rules(deck=20), "1"),
    ],
)
def test_the_corner_says_the_rank_the_right_way_up(written, rules, label):
    def shape(image):
        mask = coloured(image, INK)
        first, *others = mask.get_bounding_rects()
        bounds = first.unionall(others)
        cropped = Mask(bounds.size)
        cropped.draw(mask, (-bounds.x, -bounds.y))
        return cropped.scale((24, 32))

    wanted = pygame.Surface((120, 120))
    wanted.fill(PAPER)
    wanted.blit(text.lettering(text.font_size(66), label, INK, text.BLACK))
    image = face(read_pile(written)[0], rules)
    for corner in INDEX.inflate(2, 2), INDEX.move(184, 276).inflate(2, 0):
        drawn = shape(image.subsurface(corner))
        assert drawn.overlap_area(shape(wanted), (0, 0)) > 0.78 * max(drawn.count(), shape(wanted).count())


@pytest.mark.parametrize("rank", range(2, JACK))
def test_counted_pips_do_not_touch(rank):
    for card in (make(rank, suit) for suit in range(4)):
        lit = Mask(SIZE)
        for pip in card_art.pips(card, pygame.FRect((0, 0), SIZE)):
            place = Rect(pip.scale_by(card_art.LIT_PIP))
            image = card_art.lit_pip(place.size, card, is_total=False)
            lit.draw(pygame.mask.from_surface(image), place.topleft)
        assert len(lit.connected_components()) == rank


def test_no_two_cards_look_alike_and_only_a_top_ace_is_crowned():
    deck = Rules(jokers="two").cards(2)
    assert len({pygame.image.tobytes(face(card).subsurface(PIP_FIELD), "RGB") for card in deck[:52]}) == 52
    ace = read_pile("AS")[0]
    assert coloured(face(ace), "#FFE8A8").count() > 2000
    assert coloured(face(ace, Rules(highest="king")), "#FFE8A8").count() == 0


@pytest.mark.parametrize("seat", range(4))
@pytest.mark.parametrize("style", ["stars", "waves", "diamonds", "confetti"])
def test_a_back_is_in_its_seats_colour_alone(seat, style):
    image = card_art.upright(SIZE, card_art.Back(style, SEAT_COLOURS[seat], "panda"))
    areas = [coloured(image, colours.main).count() for colours in SEAT_COLOURS]
    assert areas.pop(seat) > 10_000 > 20 * max(areas)


@pytest.mark.parametrize("turn", [0.2, 0.8])
def test_a_turning_card_is_shorter_and_its_near_edge_wider(turn):
    mask = pygame.mask.from_surface(perspective.turned(face(make(9, 0)), 1, turn))
    (bounds,) = mask.get_bounding_rects()
    top, bottom = (
        sum(mask.get_at((x, y)) for x in range(mask.get_size()[0]))
        for y in (bounds.y + 25, bounds.bottom - 25)
    )
    near, far = (bottom, top) if turn < 0.5 else (top, bottom)
    assert bounds.h < 0.9 * SIZE[1]
    assert near > SIZE[0] * 1.04 and far < SIZE[0] * 0.96


@pytest.mark.parametrize("suit", ["spades", "hearts", "diamonds", "clubs"])
@pytest.mark.parametrize(
    ("rank", "drawing"), [("1", "{}"), ("J", "jack-{}"), ("Q", "queen-{}"), ("K", "king-{}")]
)
def test_a_card_shows_the_picture_of_its_own_rank_and_suit(rank, drawing, suit):
    wanted = card_art.paper(SIZE)
    picture = paint.art((104, 104) if rank == "1" else SIZE, "cards/" + drawing.format(suit))
    wanted.blit(picture, picture.get_rect(center=wanted.get_rect().center))
    image = face(read_pile(rank + suit[0])[0], Rules(highest="king"))
    middle = Rect(75, 120, 100, 110)
    drawn, expected = (pygame.image.tobytes(card.subsurface(middle), "RGB") for card in (image, wanted))
    assert max(abs(one - other) for one, other in zip(drawn, expected, strict=True)) <= 2

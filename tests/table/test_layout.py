"""The table's geometry, for every shape of window and every way of filling it."""

from itertools import combinations, pairwise, product
from math import hypot

import pytest

from war.engine.rules import Rules
from war.table.animals.avatar import Avatar
from war.table.layout import INDEX_SHOWS, fan
from war.table.look import Look
from war.table.pick import layout as pick
from war.table.ratscrew import layout as ratscrew
from war.table.war import layout as war
from war.ui.canvas import Canvas
from war.ui.theme import RED, TARGET

SIZES = [(w, h) for w in (800, 900, 1024, 1366, 1920, 3840) for h in (500, 600, 768, 1080, 2160)]
SIZES += [size[::-1] for size in SIZES]
USUAL_SIZES = [(800, 500), (1024, 768), (1366, 768), (3840, 2160), (500, 800), (1080, 1920)]
RULES = [
    Rules(),
    Rules(won="aside"),
    Rules(deck=40, compare="sum"),
    Rules(deck=40, compare="sum", won="aside"),
]


def window(size):
    return Canvas(size, None).area


def look(rules, seats, people=2, **settings):
    avatars = tuple(
        Avatar(seat, "fox", "Fox", RED, level="" if seat < people else "easy") for seat in range(seats)
    )
    return Look(rules, avatars, "stars", has_fast_forward=True, **settings)


def looks(rules, seats):
    yield look(rules, seats, people=1)
    yield look(rules, seats, ladder=True)
    if seats == 2:
        yield look(rules, seats, side_by_side=True)
        yield look(rules, seats, side_by_side=True, ladder=True)


def assert_apart(area, layout, others, case):
    frame = layout.frame
    buttons = [frame.buttons.pause, frame.buttons.mute]
    buttons += filter(None, [frame.buttons.flip, frame.buttons.auto, frame.buttons.fast])
    assert all(min(button.size) >= TARGET - 0.01 for button in buttons), case
    parts = [frame.bar, frame.path, *buttons, layout.band, *others]
    for place in layout.places:
        own = [part for part in (place.home.animal, place.home.pile, place.home.heap) if part]
        assert all(place.mat.inflate(1, 1).contains(part) for part in own), case
        parts += own
    parts = [part.inflate(-1, -1) for part in parts if part is not None]
    assert all(part.w > 10 and part.h > 10 and area.contains(part) for part in parts), case
    assert not any(one.colliderect(other) for one, other in combinations(parts, 2)), case
    assert not any(one.mat.colliderect(other.mat) for one, other in combinations(layout.places, 2)), case


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_nothing_on_the_table_overlaps(seats):
    for size in SIZES:
        area = window(size)
        for each in (each for rules in RULES for each in looks(rules, seats)):
            layout = war.lay_out(area, each)
            own = [part for place in layout.places for part in (*place.duel, place.stake, place.sum)]
            assert_apart(area, layout, [layout.ladder, *own], (size, each))
        for slaps in "none", "standard", "all":
            for each in looks(Rules(game="ratscrew", slaps=slaps), seats):
                layout = ratscrew.lay_out(area, each)
                assert_apart(
                    area, layout, [layout.middle, *(place.paw for place in layout.places)], (size, each)
                )


@pytest.mark.parametrize("size", USUAL_SIZES)
def test_two_seats_have_big_cards_side_by_side_in_the_middle(size):
    area = window(size)
    for rules, beside in product(RULES[:2], (False, True)):
        layout = war.lay_out(area, look(rules, 2, side_by_side=beside))
        (red,), (blue,) = (place.duel for place in layout.places)
        assert red.h == blue.h >= 0.3 * area.h
        assert red.y == pytest.approx(blue.y) and red.union(blue).inflate(0, 0).collidepoint(area.center)
        red_pile, blue_pile = (place.home.pile for place in layout.places)
        assert red_pile.y > area.centery > blue_pile.bottom or (beside and area.w > area.h)


@pytest.mark.parametrize("size", USUAL_SIZES)
def test_with_four_seats_the_piles_and_the_animals_are_still_big(size):
    for place in war.lay_out(window(size), look(Rules(), 4)).places:
        assert place.home.animal.h >= 120 and place.home.pile.h >= 108


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_fourfold_war_with_three_down_shows_every_corner(seats):
    for size, rules in product(SIZES, RULES):
        for place in war.lay_out(window(size), look(rules, seats)).places:
            cards = fan(place.stake, 4 * (3 + rules.cards_turned), place.duel[0].h)
            assert all(place.stake.inflate(1, 1).contains(card) for card in cards)
            for one, other in pairwise(cards):
                assert other.y >= one.bottom or other.x - one.x >= one.w * INDEX_SHOWS - 0.01


def gap(one, other):
    across = max(0, one.left - other.right, other.left - one.right)
    down = max(0, one.top - other.bottom, other.top - one.bottom)
    return hypot(across, down)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_fast_forward_is_far_from_flip_and_a_finger_or_more_from_every_pile(seats):
    games = [(war, rules) for rules in RULES] + [(ratscrew, Rules(game="ratscrew", slaps="none"))]
    for size, (game, rules) in product(USUAL_SIZES, games):
        for each in looks(rules, seats):
            layout = game.lay_out(window(size), each)
            buttons = layout.frame.buttons
            assert not buttons.flip or gap(buttons.fast, buttons.flip) > 6 * TARGET, (size, each)
            assert min(gap(buttons.fast, place.home.pile) for place in layout.places) > TARGET, (size, each)


def test_pick_war_has_room_for_both_hands_and_they_are_large():
    for size, beside in product(SIZES, (False, True)):
        area = window(size)
        layout = pick.lay_out(area, look(Rules("pick"), 2, side_by_side=beside))
        own = [part for place in layout.places for part in (*place.hand, place.duel, place.stake)]
        assert_apart(area, layout, own, (size, beside))
        for place in layout.places:
            assert not any(place.arrow.inflate(-4, -4).colliderect(part) for part in own), size
            assert min(card.h for card in place.hand) >= 115 and place.duel.h >= 150, size

"""The table's geometry, for every shape of window and every way of filling it."""

from itertools import combinations, pairwise, product

import pytest

from war.engine.rules import Rules
from war.table.layout import INDEX_SHOWS, fan, frame, ratscrew_layout, war_layout
from war.ui.canvas import Canvas

SIZES = [(w, h) for w in (800, 900, 1024, 1366, 1920, 3840) for h in (500, 600, 768, 1080, 2160)]
SIZES += [size[::-1] for size in SIZES]
RULES = [
    Rules(),
    Rules(won="aside"),
    Rules(deck=40, compare="sum"),
    Rules(deck=40, compare="sum", won="aside"),
]


def assert_apart(area, around, layout, case):
    parts = [around.bar, around.pause, around.mute, around.buttons, around.ladder, layout.band, layout.limit]
    parts.append(layout.centre)
    for place in layout.places:
        own = [
            place.avatar,
            place.name,
            place.pile,
            place.aside,
            *place.duel,
            place.stake,
            place.sum,
            place.hand,
        ]
        assert all(place.cell.inflate(1, 1).contains(part) for part in own if part is not None), case
        parts += own
    parts = [part.inflate(-1, -1) for part in parts if part is not None]
    assert all(part.w > 10 and part.h > 10 and area.contains(part) for part in parts), case
    assert not any(one.colliderect(other) for one, other in combinations(parts, 2)), case


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_nothing_on_the_table_overlaps(seats):
    for size, ladder, beside in product(SIZES, (False, True), (False, True)):
        area = Canvas(size).area
        for rules in RULES:
            around = frame(area, ladder and rules.cards_turned == 1)
            assert_apart(
                area, around, war_layout(around, rules, seats, beside), (size, ladder, beside, rules)
            )
        around = frame(area, False)
        assert_apart(area, around, ratscrew_layout(around, seats, beside, ladder), (size, beside, "ratscrew"))


@pytest.mark.parametrize(
    "size", [(800, 500), (1024, 768), (1366, 768), (3840, 2160), (500, 800), (1080, 1920)]
)
@pytest.mark.parametrize("beside", [False, True])
def test_two_seats_have_cards_of_thirty_percent_of_the_height(size, beside):
    area = Canvas(size).area
    for rules in RULES[:2]:
        assert war_layout(frame(area, False), rules, 2, beside).card_height >= 0.3 * area.h


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_fourfold_war_with_three_down_shows_every_corner(seats):
    for size, rules in product(SIZES, RULES):
        for place in war_layout(frame(Canvas(size).area, False), rules, seats, False).places:
            cards = fan(place.stake, 4 * (3 + rules.cards_turned), place.duel[0].h)
            assert all(place.stake.inflate(1, 1).contains(card) for card in cards)
            for one, other in pairwise(cards):
                assert other.y >= one.bottom or other.x - one.x >= one.w * INDEX_SHOWS - 0.01

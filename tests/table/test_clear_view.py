"""Presents, the war cry and the bar's tokens each have room of their own."""

from itertools import combinations

import pytest
from pygame import FRect

from tests.support.playing import FOUR, MUM, PAIR, SAM, play_by_hand, sit, start_afresh
from tests.support.sight import Sight
from war.engine.rules import Rules
from war.storage.family.profile import Profile
from war.table.props.bar import TOKEN, draw_bar
from war.ui.geometry import around

WINDOWS = [FRect(0, 0, *size) for size in ((800, 500), (889, 500), (800, 800), (500, 800), (500, 889))]
QUICKLY = {"dt": 0.25, "size": (200, 125)}


@pytest.mark.parametrize("piles", [("AS.", "2S."), ("2S.", "AS 5S.", "3S 6S.", "4S.")], ids=len)
def test_a_present_is_by_its_own_animal_and_covers_no_name_number_or_animal(launch, piles):
    start_afresh(driver := launch(**QUICKLY), Profile(SAM), Profile(MUM))
    sit(driver, Rules(flips=1), ("human",) * len(piles), *piles)
    play_by_hand(driver)
    for window in WINDOWS:
        driver.app.context.scenes.resize(window)
        sight, controls = Sight(driver), driver.scene.controls
        boxes = [controls[f"present-{seat}"].rect for seat in range(len(piles))]
        (hand,) = sight.drawings("brand/pointer")
        to_be_seen = [seen.rect for seen in sight.lettering + sight.drawings("animals/")]
        for cover in *boxes, hand.rect:
            assert window.contains(cover) and cover.collidelist(to_be_seen) == -1, window
        middles = [controls[f"pet-{seat}"].rect.centerx for seat in range(len(piles))]
        assert [min(middles, key=lambda x: abs(x - box.centerx)) for box in boxes] == middles


@pytest.mark.parametrize("players", [PAIR, FOUR[:3], FOUR], ids=len)
@pytest.mark.parametrize("rules", [Rules(flips=9), Rules(won="aside")], ids=["path", "heaps"])
def test_the_cry_has_room_that_is_clear_of_every_animal_pile_tied_card_and_corner_stake(
    launch, rules, players
):
    sit(driver := launch(**QUICKLY), rules, players)
    for window in WINDOWS:
        driver.app.context.scenes.resize(window)
        layout = driver.scene.renderer.layout
        room = layout.room_for_cry.inflate(-0.1, -0.1)
        assert room.w > 260 and room.h > 44
        for place in layout.places:
            home = place.home
            assert room.collidelist([home.animal, home.pile, home.heap or home.pile, *place.duel]) == -1
            assert len(players) < 4 or window.w < window.h or not room.colliderect(place.stake)


@pytest.mark.parametrize(
    ("shares", "counts"), [((40, 4, 4, 4), (4, 4, 4, 4)), ((0, 1, 51, 0), (0, 1, 49, 0))]
)
def test_the_bars_tokens_keep_apart_however_few_cards_they_count(launch, shares, counts):
    sit(driver := launch(**QUICKLY), Rules(), FOUR)
    sight, bar = Sight(driver), FRect(-100, 0, 44, 400)
    draw_bar(sight, bar, driver.scene.renderer.look.avatars, shares, counts, 52, shares.index(max(shares)))
    tokens = [around(seen.rect.center, TOKEN) for seen in sight.portraits if bar.contains(seen.rect)]
    assert len(tokens) == 4
    assert not any(one.inflate(0, 8).colliderect(other) for one, other in combinations(tokens, 2))

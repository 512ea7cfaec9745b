"""The smaller things on the table that a child or a parent would notice if they were wrong."""

from concurrent.futures import wait

import pygame
import pytest

from tests.support.playing import PAIR, SOLO, THREE_DOWN, answer, match_of, play_to, shown, sit
from tests.support.sight import Sight
from war.engine.options import PRESETS
from war.engine.ratscrew.slaps import ALLOWED, find_pattern
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.table.animals.acts import FEATURES
from war.table.card_art import Face
from war.table.cards.sprite import CardSprite
from war.ui.drawing import image_cache
from war.ui.theme import CREAM, GOLD

SMALL = (480, 300)
RATSCREW = Rules(game="ratscrew")


def layout(driver):
    return driver.scene.renderer.layout


def test_wars_build_in_their_cry_their_sound_and_their_feathers(launch, monkeypatch):
    driver, heard, seen = launch(size=SMALL), [], []
    monkeypatch.setattr(driver.app.context.speaker, "play", heard.append)
    sit(driver, Rules(face_down=0), SOLO, "9S KS QS 2S", "9H KH QH 3H")
    for wars in 1, 2, 3:
        play_to(driver, "war", 0.45, lambda match, wars=wars: match.beat.middle.wars == wars)
        sight = Sight(driver)
        seen.append((sight.cry, heard[-1], len(sight.drawings("brand/feather"))))
    assert seen == [("WAR!", "bump", 12), ("DOUBLEWAR!", "bump2", 18), ("TRIPLEWAR!", "bump3", 24)]


def test_the_japanese_cry_has_a_narrow_mark_like_all_other_japanese(launch):
    sit(driver := launch(size=SMALL), Rules(), SOLO, "9S", "9H", language="ja")
    play_to(driver, "war", 0.5)
    assert Sight(driver).cry.endswith("!")


def test_a_penalty_card_lies_aslant_under_the_centre(launch):
    sit(driver := launch(size=SMALL), RATSCREW, PAIR, "5S 9S", "8H 3H")
    play_to(driver, "rest")
    for key in pygame.K_SPACE, pygame.K_g:
        driver.press(key)
        driver.wait(2)
    (back,) = (seen.rect for seen in Sight(driver).cards if not isinstance(seen.what, Face))
    assert back.w / back.h > 0.78  # a straight card has 0.72


def test_no_card_is_ever_blank_paper_though_the_cache_is_full(launch, monkeypatch):
    monkeypatch.setattr(image_cache, "LEAST_CAPACITY", 0)
    monkeypatch.setattr(image_cache, "BYTES_A_SCREEN_PIXEL", 0)
    sit(driver := launch(size=SMALL), Rules(), SOLO, "9S 2S KS", "9H 3H 5H")
    play_to(driver, "rest", when=lambda match: match.game.flips)
    images = driver.app.images
    images.patient = False
    monkeypatch.setattr(CardSprite, "_plain_paper", lambda *_: pytest.fail("a blank card"))
    driver.press(pygame.K_SPACE)
    while shown(driver).beat.name != "loot":
        wait(images._orders.values())  # the painter is always exactly one frame behind
        driver.frame()


def test_the_faces_get_painted_ahead_though_another_size_of_them_could_stand_in(launch):
    sit(driver := launch(size=SMALL), Rules(), SOLO)
    driver.draws_one_in = 1
    driver.wait(3)
    images = driver.app.images
    images.patient = False
    driver.resize((1200, 750))
    unfinished = []
    for _ in range(4 * len(FEATURES)):
        wait(images._orders.values())
        driver.frame()
        unfinished.append(images.unfinished)
    assert any(unfinished) and not any(unfinished[-len(FEATURES) :])


def test_three_cards_down_spell_war_from_left_to_right_for_each_seat(launch):
    sit(driver := launch(size=(800, 500)), THREE_DOWN, SOLO, "9S", "9H")
    play_to(driver, "drum")
    lettering = sorted(Sight(driver).lettering, key=lambda seen: seen.rect.x)
    for place in layout(driver).places:
        assert [seen.what for seen in lettering if place.stake.inflate(9, 9).contains(seen.rect)] == [*"WAR"]


def test_the_greater_sum_alone_turns_gold(launch):
    sit(driver := launch(size=SMALL), PRESETS["add"].rules, SOLO, "2S 3S", "9H 4H")
    play_to(driver, "ask")
    answer(driver)
    play_to(driver, "decide")
    sight = Sight(driver)
    assert [sight.colours("box", place.sum.inflate(4, 4)) for place in layout(driver).places] == [
        [CREAM],
        [GOLD],
    ]


def test_each_animal_faces_the_middle_a_computer_shows_its_level_and_a_fuller_pile_is_thicker(launch):
    fat = "4H 4S 4D 4C 5H 5S 5D 5C 6H 6S 6D 6C 7H 7S 7D 7C."
    sit(driver := launch(size=SMALL), Rules(), ("human", "easy"), "2S 3S.", fat)
    play_to(driver, "rest")
    sight, places = Sight(driver), layout(driver).places
    for animal in "fox", "robot":
        (tail,), (body,) = (sight.drawings(f"animals/{animal}/{part}") for part in ("tail", "body"))
        middle = layout(driver).middle.centerx
        assert abs(tail.rect.centerx - middle) > abs(body.rect.centerx - middle)
    (level,) = sight.drawings("animals/robot/stars")
    assert (level.what, places[1].mat.contains(level.rect)) == ("animals/robot/stars-easy", True)
    thin, thick = (
        place.home.pile.bottom - top.rect.bottom for place, top in zip(places, sight.pile_tops, strict=True)
    )
    assert thick > thin + 2


@pytest.mark.parametrize("rules", [Rules(flips=20), Rules(minutes=1)], ids=["flips", "minutes"])
def test_the_stones_behind_the_walker_are_golden(launch, rules):
    sit(driver := launch(dt=0.25, size=SMALL), rules, SOLO, deal=1)
    play_to(driver, "rest", when=lambda match: match.game.flips == 4)
    driver.wait(5)
    stones = Sight(driver).colours("box", layout(driver).frame.path.inflate(-8, -8))[
        1:-1
    ]  # no road or walker
    passed = stones.count(GOLD)
    assert stones[:passed] == [GOLD] * passed and 0 < passed < len(stones) / 2


def test_in_fast_forward_cards_hop_from_the_losing_tower_to_the_winning_one(launch):
    driver = launch(Setup(Rules(), SOLO, 155), size=SMALL)
    driver.click("fast")
    driver.until(lambda: shown(driver).beat.rushing and shown(driver).winner is not None)
    sprite = driver.scene.renderer.cards.leaving[-1]
    towers, winner = [place.tower for place in layout(driver).places], shown(driver).winner
    assert towers[winner].collidepoint(sprite.pose.goal[:2]) and sprite.seat != winner
    assert towers[1 - winner].collidepoint(sprite.pose.value[:2])


@pytest.mark.parametrize(
    ("rules", "piles", "badge"),
    [
        (Rules(), ("AS", "5H"), "brand/sparkle"),
        (Rules(), ("6S", "5H"), "brand/whisker"),
        (Rules(jokers="two"), ("JK", "AH"), "brand/jester"),
        (Rules(underdog=True), ("2S", "AH"), "brand/bone"),
    ],
)
def test_each_moment_has_its_own_badge(launch, rules, piles, badge):
    sit(driver := launch(size=SMALL), rules, SOLO, *piles)
    play_to(driver, "rest", when=lambda match: match.game.flips)
    driver.wait(1.5)
    band = layout(driver).band
    assert [
        seen.what for seen in Sight(driver).drawings("brand/") if band.collidepoint(seen.rect.center)
    ] == [badge]


def test_ratscrew_says_whose_turn_it_is_and_who_takes_the_cards_and_shows_each_slap_key(launch):
    sit(driver := launch(size=SMALL), RATSCREW, PAIR, "2S JS", "4H 9H")
    said = []
    for flips in range(5):
        play_to(driver, "rest", when=lambda match, flips=flips: match.game.flips == flips)
        said.append(Sight(driver).words_in(layout(driver).band)[-1])
    assert said == ["Fox to play", "Bear to play", "Fox to play", "1 chance left", "Fox takes the cards"]
    assert [Sight(driver).words_in(place.paw.inflate(30, 30))[-1] for place in layout(driver).places] == [
        "N",
        "G",
    ]


@pytest.mark.parametrize(
    ("piles", "cry"),
    [
        (("7S", "7H"), "Double!"),
        (("7S 7H", "2D"), "Sandwich!"),
        (("8S 5S", "3H 8H"), "Top and bottom!"),
        (("KS", "QH"), "King and queen!"),
        (("6S", "4H"), "Makes ten!"),
        (("5S 7S", "6H 8H"), "Run of four!"),
    ],
)
def test_a_slap_is_called_by_its_patterns_name(launch, piles, cry):
    sit(driver := launch(dt=0.1, size=SMALL), Rules(game="ratscrew", slaps="all"), PAIR, *piles)
    play_to(driver, "rest", when=lambda match: match.game.pattern)
    driver.press(pygame.K_n)
    assert match_of(driver).describe().detail.cry == cry


def poster(launch, rules, page):
    driver = launch(dt=0.25, size=SMALL)
    driver.app.context.change(rules=rules)
    driver.click("help")
    for _ in range(page):
        driver.click("next")
    driver.wait(6)
    return Sight(driver)


def test_how_to_play_climbs_from_the_lowest_rank_to_the_highest(launch):
    cards = sorted(poster(launch, Rules(highest="king"), 2).pile_tops, key=lambda seen: seen.rect.x)
    assert " ".join(seen.what.label for seen in cards) == "A 2 3 4 5 6 7 8 9 10 J Q K"
    assert [seen.rect.y for seen in cards] == sorted((seen.rect.y for seen in cards), reverse=True)


def test_how_to_play_shows_a_true_example_of_each_slap(launch):
    cards = [
        seen
        for seen in poster(launch, Rules(game="ratscrew", slaps="all"), 3).pile_tops
        if isinstance(seen.what, Face)
    ]
    examples = [[cards[0]]]
    for seen in cards[1:]:
        if seen.rect.colliderect(examples[-1][-1].rect):
            examples[-1].append(seen)
        else:
            examples.append([seen])
    found = [find_pattern([seen.what.card for seen in example], "all") for example in examples]
    assert tuple(found) == ALLOWED["all"]


def test_a_sign_stays_on_every_screen_for_as_long_as_nothing_can_be_stored(launch):
    driver = launch(dt=0.25, size=SMALL)
    writer = driver.app.context.store.writer
    for failing, control in (False, "mute"), (True, "play"), (True, "pause"), (False, "resume"):
        writer.failing = failing
        driver.click(control)
        driver.wait(6)
        assert len(Sight(driver).drawings("icons/no-save")) == failing

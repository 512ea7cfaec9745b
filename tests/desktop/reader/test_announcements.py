"""What a screen reader is told at the table."""

from dataclasses import replace

import pygame
import pytest

from tests.support import playing
from tests.support.playing import PAIR, SOLO, match_of
from war.engine.cards import rank_of
from war.engine.rules import Rules
from war.match.wording import card_name
from war.scenes.play.result import Result
from war.words import LANGUAGES, set_language


def sit(reader, rules, players, *tops, **settings):
    """Returns what is said on the way to the first flip."""
    playing.sit(reader.driver, rules, players, *tops, **settings)
    return reader.heard(1.5)


def flip(reader):
    reader.press("Flip")
    return reader.heard(5)


def test_a_game_is_told_from_the_deal_to_the_result(reader):
    opening = sit(reader, Rules(flips=4), SOLO, "KS 9S 2S 4S 6S", "5H 9H 3H JH 8H")
    assert opening == ["Fox: 26 cards. Bear: 26 cards. Fox flips with Space."]
    assert flip(reader) == ["Fox: king. Bear: five. Fox has 25, and takes 2 more."]
    assert {"Fox: 25 cards", "Bear: 25 cards", "Flips left: 3", "Fox: king"} <= set(reader.names)
    assert flip(reader) == ["Fox: nine. Bear: nine. WAR!", "Flip again."]
    assert flip(reader) == [
        "Fox: four. Bear: jack. Bear has 22, and takes 6 more. Bear is ahead!",
        "Last flip!",
    ]
    _last_flip, result = flip(reader) + reader.heard(2)
    assert result.startswith("Bear wins! Fox: 2") and result.endswith("so the count decides.")
    assert (reader.screen.label, reader.heard(5)) == ("The end", [])


def test_mashing_skips_no_flip_and_repeats_none(reader):
    sit(reader, Rules(), SOLO)
    game = match_of(reader.driver).game
    while game.flips < 12:
        reader.press("Flip")
    told = [line for line in reader.heard(5) if "Fox: " in line]
    assert len(told) == game.flips


def test_the_same_words_twice_running_are_said_twice(reader):
    sit(reader, Rules(game="ratscrew"), PAIR, "2S", "5H")
    reader.press("Pause")
    reader.driver.click("skip")
    reader.driver.click("skip")
    assert reader.heard() == ["Keep holding until the button fills up."] * 2


def test_two_people_hear_their_keys_and_who_is_awaited(reader):
    (opening,) = sit(reader, Rules(), PAIR, "2S", "7H")
    assert opening.endswith("Fox flips with Space. Bear flips with F.")
    reader.press("Fox: Flip")
    assert reader.heard(2) == ["Bear to play."]
    reader.press("Bear: Flip")
    assert reader.heard(2) == ["Fox: two. Bear: seven. Bear has 25, and takes 2 more."]


def test_a_last_card_is_said_once_each_time(reader):
    sit(reader, Rules(won="aside"), ("human", "normal", "normal"), "9S 2S.", "3H 4H 5H 6H.", "5D KD 7D 8D.")
    assert flip(reader)[1:] == ["Fox: Last card!"]
    verdict, *_ = flip(reader)
    assert verdict.endswith("Fox: Out of cards.") and "Last card" not in verdict


def test_nobody_is_told_to_flip_again_with_no_card_left(reader):
    sit(reader, Rules(), SOLO, "9S.", "9H.")
    tie, stand_off, *_ = flip(reader)
    assert (tie, stand_off) == (
        "Fox: nine. Bear: nine. WAR!",
        "A tie on the last cards: you each keep yours.",
    )


def test_sums_are_said_in_words(reader):
    sit(reader, Rules(deck=40, compare="difference"), SOLO, "2H 8S", "5S 4D")
    assert flip(reader) == [
        "Fox: eight minus two is 6. Bear: five minus four is 1. Fox has 18, and takes 4 more."
    ]


def test_it_speaks_the_chosen_language(reader):
    sit(reader, Rules(), SOLO, "KS", "5H", language="de")
    reader.press("Aufdecken")
    assert reader.heard(2) == ["Fuchs: König. Bär: fünf. Fuchs hat 25 und nimmt 2 dazu."]


def test_fast_forward_is_told_in_a_few_counts(reader):
    sit(reader, replace(Rules(), face_down=0), SOLO, deal=12)
    game = match_of(reader.driver).game
    reader.press("Fast-forward")
    reader.driver.until(lambda: isinstance(reader.driver.scene, Result))
    heard = reader.heard()
    assert game.flips > 200
    assert 3 <= len(heard) <= 7
    assert heard[0].startswith("Fox: ") and heard[0].endswith(" cards.") and "wins!" in heard[-1]


def test_coming_back_to_the_table_tells_how_it_stands(reader):
    sit(reader, Rules(), SOLO, "KS", "5H")
    flip(reader)
    reader.press("Pause", "Resume")
    assert reader.heard(2) == ["Fox: 25 cards. Bear: 25 cards."]


def test_ratscrew_tells_each_card_challenge_and_slap(reader):
    sit(reader, Rules(game="ratscrew"), PAIR, "KS 2S 7S", "7H 7D")
    for key in pygame.K_SPACE, pygame.K_n, pygame.K_f, pygame.K_f:
        reader.driver.press(key)
        reader.driver.wait(1)
    reader.press("Bear: Slap")
    assert reader.heard(0.5) == [
        "Fox: king. Bear: 3 chances left.",
        "Fox: One card is no match: pay a card.",
        "Bear: seven. Bear: 2 chances left.",
        "Bear: seven. Bear: 1 chance left.",
        "Double! Bear has 23, and takes 4 more.",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rank_has_a_name_of_its_own(language):
    rules = Rules(jokers="two")
    set_language(language)
    names = {rank_of(card): card_name(card, rules) for card in rules.cards(2)}
    set_language("en")
    assert len(set(names.values())) == len(names) == 14

"""The questions: they wait, forgive, help, praise, and change nothing."""

from collections import Counter
from itertools import pairwise

import pygame
import pytest

from tests.support.playing import FOUR, PAIR, SOLO, answer, match_of, play_to, shown, sit
from tests.support.sight import Sight
from war.engine.cards import read_pile
from war.engine.learning import STAGES
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.scenes.play.result import Result

SMALL = (480, 300)
FIRST = PRESETS["first"].rules
ADD = PRESETS["add"].rules
MULTIPLY = PRESETS["multiply"].rules


@pytest.fixture
def asked(launch):
    """A table at its first question, and a moment's thought after it."""

    def start(rules, players, *tops, **settings):
        sit(driver := launch(dt=0.1, size=SMALL), rules, players, *tops, **settings)
        play_to(driver, "ask")
        return driver

    return start


def hands(driver):
    """The controls that are being pointed at."""
    tips = [(hand.rect.x + 16, hand.rect.y) for hand in Sight(driver).drawings("brand/pointer")]
    answers = [control for control in driver.scene.controls.values() if control.focusable]
    return [control.key for tip in tips for control in answers if control.rect.collidepoint(tip)]


def stars(driver):
    return [seat.stars for seat in shown(driver).seats]


def type_digits(driver, digits):
    for digit in digits:
        driver.press(ord(digit))


def test_who_won_waits_forgives_and_changes_nothing(asked):
    driver = asked(FIRST, SOLO, "5H 2S", "3S 2H")
    sight = Sight(driver)
    assert not sight.glows and sight.face_of("fox")[1] == sight.face_of("bear")[1]  # nothing gives it away
    for wrong in "card-1", "same", "same", "flip":
        driver.click(wrong)
        driver.wait(10)
        assert shown(driver).beat.asks
    driver.click("card-0")
    driver.wait(5)
    assert (match_of(driver).game.flips, [seat.share for seat in shown(driver).seats]) == (1, [11, 9])
    play_to(driver, "ask")
    driver.click("same")
    play_to(driver, "war")


@pytest.mark.parametrize("size", [SMALL, SMALL[::-1]])
@pytest.mark.parametrize("players", [SOLO, PAIR, FOUR])
def test_the_card_its_animal_and_its_mat_all_answer(launch, size, players):
    driver = launch(dt=0.1, size=size)
    for part in range(3):
        sit(driver, FIRST, players, *("3S", "5H", "2S", "2H")[: len(players)])
        play_to(driver, "ask")
        place = driver.scene.renderer.layout.places[1]
        corner = place.mat.inflate(-12, -12).topleft
        at = (place.duel[0].center, place.home.animal.center, corner)[part]
        driver.finger(pygame.FINGERDOWN, 0, at)
        driver.finger(pygame.FINGERUP, 0, at)
        driver.frame()
        assert shown(driver).detail.praise.star


def test_a_tap_on_the_pile_is_no_answer_and_brings_the_hand(asked):
    driver = asked(FIRST, SOLO, "5H 2H", "3S 4S")
    answer(driver)
    play_to(driver, "ask")
    driver.wait(1)
    assert not Sight(driver).drawings("brand/open-hand")
    driver.click("pile-0")
    assert shown(driver).detail.asking.missed == () and Sight(driver).drawings("brand/open-hand")


def test_a_card_that_was_a_miss_is_crossed(asked):
    driver = asked(FIRST, SOLO, "2H", "3S")
    driver.click("card-0")
    (cross,) = Sight(driver).drawings("icons/close")
    assert driver.scene.controls["card-0"].rect.collidepoint(cross.rect.center)


@pytest.mark.parametrize("rules", [FIRST, ADD])
@pytest.mark.parametrize(("after", "flips"), [(0.1, 1), (0.6, 2), (1.7, 2)])
def test_a_flip_during_the_cheer_is_kept_unless_it_is_half_of_a_double_tap(asked, rules, after, flips):
    driver = asked(rules, SOLO, "5H 4H", "3S 2S")
    answer(driver)
    driver.wait(after)
    driver.click("flip")
    driver.wait(4)
    assert match_of(driver).game.flips == flips


def test_drumming_on_the_number_keys_costs_one_try_at_most(asked):
    driver = asked(MULTIPLY, SOLO, "6H 7S", "3S 4H")
    type_digits(driver, "98" * 20)
    assert shown(driver).detail.asking.missed == (98,)


def test_a_run_of_wins_shows_no_stars_where_answers_earn_them(asked):
    driver = asked(FIRST, SOLO, "5H 5S 5D 5C 4H", "3S 2S 2H 2D 2C")
    for _ in range(5):
        play_to(driver, "ask")
        answer(driver)
    play_to(driver, "show", 0.6)
    assert len(Sight(driver).drawings("brand/star")) == 1


def test_drumming_on_the_table_is_not_taken_for_an_answer(launch):
    sit(driver := launch(dt=0.1, size=SMALL), FIRST, SOLO, "2H", "3S")
    play_to(driver, "rest")
    for _ in range(20):
        driver.click("mat-0" if "answer-mat-0" not in driver.scene.controls else "answer-mat-0")
        driver.frame()
    assert shown(driver).detail.asking.missed == ()
    answer(driver)
    assert stars(driver) == [1, None]


def test_help_grows_with_each_miss_and_ends_by_showing_the_answer(asked):
    driver = asked(FIRST, SOLO, "2H", "3S")
    two, three = read_pile("2H 3S")
    driver.click("card-0")
    seen = []
    while shown(driver).beat.name != "ask":
        sight = Sight(driver)
        seen.append(" ".join(sight.words_in(sight.faces[two]) + sight.words_in(sight.faces[three])))
        assert not hands(driver)
        driver.wait(0.3)
    assert list(dict.fromkeys(seen)) == ["", "1 1", "1 2 1 2", "1 2 1 2 3"]
    driver.click("same")
    driver.wait(4)
    assert hands(driver) == ["card-1"]


def test_a_sum_is_given_away_after_two_misses(asked):
    driver = asked(ADD, SOLO, "6H 2S", "9S 6D")
    answer(driver, right=False)
    assert f"6 + 2 ≠ {shown(driver).detail.asking.missed[0]}" in Sight(driver).words
    driver.wait(2)
    assert "6 + 2 = ?" in Sight(driver).words
    answer(driver, right=False)
    driver.wait(4)
    assert "6 + 2 = 8" in Sight(driver).words
    assert [driver.scene.controls[key].label for key in hands(driver)] == ["8"]


def test_a_right_answer_is_cheered_before_it_loses_the_cards(asked):
    driver = asked(ADD, SOLO, "6H 2S", "9S 6D")
    answer(driver)
    cheered_for = 0
    while shown(driver).detail.praise:
        table = shown(driver)
        assert table.winner is None and {card.verdict for card in table.cards} == {"plain"}
        assert [seat.mood for seat in table.seats] == ["delighted", "clapping"]
        assert table.sound == "right"
        cheered_for += driver.dt
        driver.press(pygame.K_SPACE)
    assert cheered_for > 0.9
    assert shown(driver).winner == 1


@pytest.mark.parametrize(("misses", "earned", "words"), [(0, 1, "First try!"), (1, 0, "That’s right!")])
def test_only_a_first_try_earns_a_star(asked, misses, earned, words):
    driver = asked(ADD, SOLO, "6H 2S", "9S 6D")
    for _ in range(misses):
        answer(driver, right=False)
    answer(driver)
    driver.wait(0.5)
    assert {words, "6 + 2 = 8", "9 + 6"} <= set(Sight(driver).words)
    assert len(Sight(driver).drawings("brand/star")) == 1 + earned
    driver.wait(3)
    sight = Sight(driver)
    (counter,) = sight.drawings("brand/star")
    assert sight.words_in(counter.rect) == [str(earned)]


def test_the_stars_are_counted_at_the_end_of_a_lost_game(launch):
    sit(driver := launch(dt=0.1, size=SMALL), FIRST, SOLO, "2H 3H 2S 2D.", "3S 4S 4H 5S.")
    for right in True, False, True, True:
        play_to(driver, "ask")
        answer(driver, right)
        if not right:
            answer(driver)
    driver.until(lambda: isinstance(driver.scene, Result))
    driver.wait(4)
    sight = Sight(driver)
    assert "Bear wins!" in sight.words
    row = [star.rect for star in sight.drawings("brand/star")]
    assert len(row) == 3
    assert sight.words_in(row[-1].move(42, 0)) == ["3"]


def test_each_person_answers_their_own_sum_in_turn(asked):
    driver = asked(MULTIPLY, PAIR, "7H 8S", "3S 4H")
    assert {"7 × 8 = ?", "3 × 4 = ?"} <= set(Sight(driver).words)
    answer(driver)
    play_to(driver, "ask")
    assert {"7 × 8 = 56", "3 × 4 = ?"} <= set(Sight(driver).words)
    answer(driver, right=False)
    answer(driver)
    play_to(driver, "decide")
    assert stars(driver) == [1, 0]


def test_two_people_take_turns_at_who_won(asked):
    driver = asked(FIRST, PAIR, "5H 5S 5D", "3S 2H 2D")
    for name in "Fox", "Bear", "Fox":
        play_to(driver, "ask")
        assert f"{name}, who won?" in Sight(driver).words
        answer(driver)
    assert stars(driver) == [2, 1]


def test_number_keys_answer_a_sum(asked):
    driver = asked(MULTIPLY, SOLO, "7H 8S 2H 3H", "3S 4H")
    type_digits(driver, "5")
    driver.wait(20)
    assert "7 × 8 = 5_" in Sight(driver).words
    driver.press(pygame.K_BACKSPACE)
    assert "7 × 8 = ?" in Sight(driver).words
    type_digits(driver, "56")
    assert shown(driver).detail.praise.star
    play_to(driver, "ask")
    type_digits(driver, "13")
    assert shown(driver).detail.asking.missed == (1,)


def test_a_wrong_number_of_two_digits_is_one_miss(asked):
    driver = asked(MULTIPLY, SOLO, "6H 7S", "3S 4H")
    type_digits(driver, "99")
    assert shown(driver).detail.asking.missed == (99,)


def test_a_player_who_is_out_is_not_asked(asked):
    driver = asked(Rules(), ("human", "human", "normal"), "KS QS JS", "2H.", "3D 4D 5D", ask=True)
    for _ in range(3):
        play_to(driver, "ask")
        assert shown(driver).detail.asking.seat == 0
        answer(driver)


def test_a_miss_stands_though_the_question_goes_to_another_and_back(asked):
    driver = asked(ADD, PAIR, "6H 2S", "9S 6D")
    answer(driver, right=False)
    for excused in driver.scene.playthrough.cast:
        driver.app.context.change(not_asked=(excused.id,))
        driver.scene.lay_out()
        driver.frame()
    answer(driver)
    assert stars(driver)[0] == 0


def test_each_answer_is_stored_as_it_is_given(asked):
    driver = asked(ADD, PAIR, "6H 2S", "9S 6D")
    store = driver.app.context.store
    answer(driver, right=False)
    assert len(store.saved.missed) == 1
    answer(driver)
    assert (store.saved.answered, store.saved.missed) == ((0,), ())


@pytest.mark.parametrize("place", [pygame.KSCAN_8, pygame.KSCAN_KP_8])
def test_a_number_key_is_known_by_its_place(asked, place):
    driver = asked(ADD, SOLO, "6H 2S", "9S 6D")
    driver.post(pygame.KEYDOWN, key=pygame.K_UNDERSCORE, mod=0, scancode=place)  # as on a French keyboard
    driver.frame()
    assert shown(driver).detail.praise.star


def test_the_ladder_marks_each_card_on_its_own_rung_with_the_highest_on_top(launch):
    sit(driver := launch(size=SMALL), Rules(highest="king"), SOLO, "4S", "QH", ladder=True)
    play_to(driver, "show")
    sight, layout = Sight(driver), driver.scene.renderer.layout
    rungs = {seen.what: seen.rect.centery for seen in sight.lettering if layout.ladder.contains(seen.rect)}
    assert " ".join(sorted(rungs, key=rungs.get)) == "K Q J 10 9 8 7 6 5 4 3 2 A"
    marks = {seen.what: seen.rect.centery for seen in sight.portraits if seen.rect.colliderect(layout.ladder)}
    assert marks == pytest.approx({"fox": rungs["4"], "bear": rungs["Q"]}, abs=3)
    assert sight.words_in(layout.band) == ["Q", ">", "4"]


def test_the_keyboard_goes_to_the_question_and_back(asked):
    driver = asked(FIRST, SOLO, "5H", "3S")
    driver.press(pygame.K_TAB)
    driver.press(pygame.K_RETURN)
    assert (shown(driver).beat.name, driver.scene.focus) == ("praise", "flip")


def test_a_question_is_there_again_after_quitting_just_as_it_stood(asked, launch):
    driver = asked(MULTIPLY, PAIR, "7H 8S", "3S 4H")
    answer(driver)
    play_to(driver, "ask")
    answer(driver, right=False)
    play_to(driver, "ask")
    before = shown(driver)
    driver = launch(dt=0.1, size=SMALL)
    driver.click("play")
    after = shown(driver)
    assert (after.cards, after.seats, after.actions) == (before.cards, before.seats, before.actions)
    answer(driver)
    assert stars(driver) == [1, 0]
    assert [each.learning[0].asked for each in driver.app.context.store.roster.players] == [1, 1]


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: f"{stage.preset}-{stage.rules.deck}")
def test_every_step_asks_and_cannot_play_itself(asked, stage):
    driver = asked(stage.rules, SOLO)
    assert shown(driver).detail.asking
    assert not {"auto", "fast"} & driver.scene.controls.keys()


@pytest.mark.parametrize("preset", [key for key, preset in PRESETS.items() if not preset.learning])
def test_no_other_game_asks_by_itself(launch, preset):
    sit(driver := launch(dt=0.2, size=SMALL), PRESETS[preset].rules, SOLO, "KS", "9H")
    play_to(driver, "show", 0.1)
    assert stars(driver) == [None, None]


@pytest.mark.parametrize("way", ["setting", "auto"])
def test_turning_the_questions_off_lets_another_game_go_on(asked, way):
    driver = asked(Rules(), SOLO, "5H", "3S", ask=True)
    answer(driver, right=False)
    if way == "auto":
        driver.click("auto")
    else:
        driver.click("pause")
        driver.app.context.change(ask=False)
        driver.click("resume")
    driver.wait(0.3)
    assert shown(driver).winner == 0


@pytest.mark.parametrize(
    ("rules", "choices"), [(FIRST, "card-0 card-1 same"), (ADD, "answer-0 answer-1 answer-2")]
)
def test_a_hand_shows_where_the_choices_are_at_first_and_after_six_seconds_and_favours_none(
    launch, rules, choices
):
    sit(driver := launch(dt=0.1, size=SMALL), rules, SOLO, "5H 4H 5S 4S", "3S 2H 2S 3D")
    for wait in 0.8, 6:
        play_to(driver, "ask")
        driver.until(lambda wait=wait: match_of(driver).beat_time > wait - 0.25)
        assert not Sight(driver).drawings("brand/open-hand")
        places = {key: driver.scene.controls[key].rect for key in choices.split()}
        tips = {key: (place.centerx, place.bottom - min(44, place.h / 5)) for key, place in places.items()}
        path = []
        for _ in range(23):
            sight = Sight(driver)
            assert not sight.drawings("brand/pointer")
            path += [pygame.Vector2(hand.rect.midtop) for hand in sight.drawings("brand/open-hand")]
            driver.frame()
        assert all(one != other for one, other in pairwise(path))  # it never stops on one
        nearest = Counter(min(tips, key=lambda key, at=at: at.distance_to(tips[key])) for at in path)
        assert nearest.keys() == tips.keys() and max(nearest.values()) - min(nearest.values()) <= 3
        driver.wait(3)
        assert not Sight(driver).drawings("brand/open-hand")
        answer(driver)


@pytest.mark.parametrize("rules", [FIRST, ADD, PRESETS["fractions"].rules])
def test_the_first_question_of_a_step_is_an_example_that_counts_for_nothing(launch, rules):
    driver = launch(dt=0.1, size=SMALL)
    sit(driver, rules, SOLO, "5H 4H 5S 4S", "3S 2H 2S 3D", first_time=True)
    play_to(driver, "watch", 0.1)
    assert shown(driver).speech.lines == ("watch-me",)
    while shown(driver).beat.name != "ask":
        assert not hands(driver)
        driver.wait(1)
    (pointed_at,) = hands(driver)
    answer(driver, right=False)
    assert hands(driver) == [pointed_at]
    driver.wait(0.5)
    driver.click(pointed_at)
    assert shown(driver).detail.praise and stars(driver) == [0, None]
    driver = launch(dt=0.1, size=SMALL)
    driver.click("play")
    play_to(driver, "ask")
    assert not shown(driver).detail.asking.help and not hands(driver)
    answer(driver)
    (progress,) = driver.app.context.store.roster.players[0].learning
    assert (progress.asked, progress.right, progress.misses) == (1, 1, ())


def test_each_of_two_newcomers_has_an_example_and_one_who_knows_the_step_has_none(launch):
    sit(driver := launch(dt=0.2, size=SMALL), FIRST, PAIR, "5H 5S 5D 5C", "3S 2H 2D 2C", first_time=True)
    examples = []
    for _ in range(4):
        play_to(driver, "ask")
        examples.append(shown(driver).detail.asking.is_example)
        answer(driver)
    assert examples == [True, True, False, False]


@pytest.mark.parametrize("way", ["tap", "key"])
@pytest.mark.parametrize(
    ("preset", "lines"),
    [
        ("numbers", "card-4 card-3 who-won"),
        ("add", "number-4 plus-2"),
        ("tens", "number-42 number-34 who-won"),
        ("fractions", "fraction-2-4 fraction-3-4 who-won"),
    ],
)
def test_the_question_can_be_heard_again_and_that_is_no_answer(asked, way, preset, lines):
    driver = asked(PRESETS[preset].rules, SOLO, "4H 2S", "3S 4D")
    for misses in 0, 1:
        for _ in range(2):
            before = shown(driver).beat_number
            driver.click("repeat") if way == "tap" else driver.press(pygame.K_r)
            table = shown(driver)
            assert table.beat_number > before and table.speech.lines == tuple(lines.split())
            assert table.speech.may_repeat
            assert len(table.detail.asking.missed) == misses
        answer(driver, right=False)


@pytest.mark.parametrize("size", [SMALL, SMALL[::-1]])
@pytest.mark.parametrize("players", [SOLO, FOUR])
def test_two_cards_lie_as_their_number_is_written(launch, size, players):
    driver = launch(dt=0.1, size=size)
    four, two = read_pile("4H 2S")
    hands = ("4H 2S", "3S 4D", "AS AH", "5S 5H")[: len(players)]
    sit(driver, PRESETS["tens"].rules, players, *hands)
    play_to(driver, "ask")
    sight = Sight(driver)
    assert sight.faces[four].centerx < sight.faces[two].left and "42" in sight.words
    sit(driver, PRESETS["fractions"].rules, players, *hands)
    play_to(driver, "ask")
    sight = Sight(driver)
    assert sight.faces[two].centery < sight.faces[four].top and "2/4" in sight.words


def test_a_half_and_two_quarters_are_the_same(asked):
    driver = asked(PRESETS["fractions"].rules, SOLO, "2H AS", "2S 4D")
    driver.click("same")
    assert shown(driver).detail.praise.star
    play_to(driver, "war")


@pytest.mark.parametrize("preset", ["tens", "fractions"])
@pytest.mark.parametrize("tops", [("3H.", "2S 4D."), ("3H.", "2S.")])
def test_a_lone_card_is_asked_about_as_a_whole_number(asked, preset, tops):
    driver = asked(PRESETS[preset].rules, SOLO, *tops)
    answer(driver, right=False)
    play_to(driver, "ask")
    answer(driver)
    assert shown(driver).detail.praise
    (progress,) = driver.app.context.store.roster.players[0].learning
    assert (progress.asked, progress.misses) == (1, ())

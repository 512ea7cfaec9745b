"""The path of learning games, and what the parent is told about children who play them differently."""

from dataclasses import replace
from random import Random

import msgspec
import pygame
import pytest

from tests.support.playing import MUM, SAM, SOLO, answer, clicks, match_of, play_to, shown, sit, start_afresh
from tests.support.sampling import sampled
from tests.support.sight import Sight
from war.engine.cards import rank_of
from war.engine.learning import LEARNING_GAMES, STAGES
from war.engine.lengths import Length
from war.engine.options import PRESETS
from war.engine.setup import Setup
from war.engine.war.facts import cards_in_a_fact
from war.match.description import Action
from war.match.options import PlayOptions
from war.match.war.question import SAME
from war.playthrough.learning_record import record_first_tries
from war.playthrough.playthrough import Playthrough
from war.scenes.play.result import Result
from war.scenes.play.table import Table
from war.storage.family.chosen_rules import choose_own_length
from war.storage.family.profile import Profile
from war.storage.family.progress import Progress
from war.storage.family.seating import cast_for

SMALL = (480, 300)
FIRST = PRESETS["first"].rules
NUMBERS = PRESETS["numbers"].rules
ABOUT_TWO_CARDS = [stage for stage in STAGES if cards_in_a_fact(stage.rules) == 2]


def bigger(numbers):
    best = [seat for seat, number in enumerate(numbers) if number == max(numbers)]
    return best[0] if len(best) == 1 else SAME


def knower(numbers, dice):
    return bigger(numbers)


def guesser(numbers, dice):
    return dice.choice([0, 1, SAME])


def muddler(numbers, dice):
    """Cannot tell a 6 from a 9, and reads either as one of the two."""
    return bigger([dice.choice([6, 9]) if number in (6, 9) else number for number in numbers])


def play_unseen(store, child, deal):
    """A whole game through the match and the store, with nothing drawn. Every miss is then put right."""
    store.fill_seats()
    playthrough = Playthrough.dealt(Setup(NUMBERS, SOLO, deal), cast_for(store.settings, store.roster, SOLO))
    match = playthrough.match
    match.options = PlayOptions(asked=(0,))
    dice = Random(deal)
    while not match.over:
        match.update(2)
        table = match.describe()
        if asking := table.detail.asking:
            duel = sorted((card.seat, rank_of(card.card)) for card in table.cards if card.spot == "duel")
            numbers = [rank if rank <= 10 else 1 for _seat, rank in duel]
            match.do(Action("answer", 0, (knower if asking.missed else child)(numbers, dice)))
        elif match.resting:
            match.do(Action("flip", 0))
    record_first_tries(store, playthrough)
    return match.game


def row_of(driver, title):
    sight = Sight(driver)
    row = [widget.rect for widget in driver.scene.widgets if widget.group == title]
    return sight.words_in(row[0].unionall(row))[1:]


@pytest.mark.parametrize("seed", sampled(range(3), one_in=3))
def test_the_page_tells_a_knower_a_guesser_and_a_muddler_apart(launch, seed):
    driver = launch(size=SMALL)
    pages = {}
    endings = set()
    for child in knower, guesser, muddler:
        start_afresh(driver, Profile(SAM))
        games = [play_unseen(driver.app.context.store, child, 100 * seed + deal) for deal in range(1, 16)]
        endings.add(tuple(game.counts() for game in games))
        clicks(driver, "grown-ups progress")
        pages[child] = row_of(driver, "Numbers to 10")
    assert len(endings) == 1  # answers never change who takes the cards
    assert pages[knower] == ["300", "100%", "Before", "100%", "Lately", "100%", "No misses"]
    share = {child: int(page[1].rstrip("%")) for child, page in pages.items()}
    assert share[guesser] < 45 and 80 < share[muddler] < 97
    assert not any("Nearly always" in words for words in pages[guesser])
    pairs = [words for words in pages[muddler][6:] if words not in ("Nearly always with 6 or 9", "Learnt")]
    assert "Nearly always with 6 or 9" in pages[muddler]
    assert len(pairs) >= 3 and all("6" in pair or "9" in pair for pair in pairs)


def test_the_page_shows_a_child_who_has_caught_on_and_can_be_cleared(launch):
    start_afresh(driver := launch(size=SMALL), Profile(SAM, games=3))
    for deal, child in enumerate((guesser, guesser, knower), 1):
        play_unseen(driver.app.context.store, child, deal)
    clicks(driver := launch(size=SMALL), "grown-ups progress")
    asked, _share, _, before, _, lately, *pairs = row_of(driver, "Numbers to 10")
    assert (asked, lately, pairs.index("Learnt")) == ("60", "100%", 3) and int(before[:-1]) < 50
    assert row_of(driver, "Add") == ["Not played yet"]
    driver.click("clear")
    assert row_of(driver, "Numbers to 10")[0] == "60"
    driver.hold("clear")
    assert row_of(driver, "Numbers to 10") == ["Not played yet"]
    assert driver.app.context.store.roster["sam"].games == 3


@pytest.mark.parametrize(
    ("preset", "tops", "named"),
    [
        ("add", ("9H AS", "2S 2H"), "1 + 9"),
        ("subtract", ("6H 9S", "2S 2H"), "9 − 6"),
        ("multiply", ("7H 7S", "2S 2H"), "7 × 7"),
        ("courts", ("AH", "QS"), "Q or A"),
        ("first", ("AH", "4S"), "1 or 4"),
        ("tens", ("2H AS", "AH 9S"), "19 or 21"),
        ("fractions", ("4H 2S", "AH 2D"), "1/2 or 2/4"),
    ],
)
def test_a_miss_is_named_as_it_was_asked_even_if_the_game_is_left(launch, preset, tops, named):
    start_afresh(driver := launch(dt=0.1, size=SMALL), Profile(SAM))
    sit(driver, PRESETS[preset].rules, SOLO, *tops)
    play_to(driver, "ask")
    answer(driver, right=False)
    answer(driver, right=False)
    clicks(driver, "pause home grown-ups progress")
    assert row_of(driver, PRESETS[preset].title) == ["1", "0%", "Before", "–", "Lately", "0%", named]


def test_among_four_cards_the_miss_is_the_best_and_the_one_taken_for_it(launch):
    start_afresh(driver := launch(dt=0.1, size=SMALL), Profile(SAM))
    sit(driver, NUMBERS, ("human", "normal", "normal", "normal"), "8H", "6H", "9H", "2H")
    play_to(driver, "ask")
    driver.click("card-1")
    assert driver.app.context.store.roster["sam"].learning[0].misses == ((6, 9),)


@pytest.mark.parametrize("stage", ABOUT_TWO_CARDS, ids=lambda stage: f"{stage.preset}-{stage.rules.deck}")
def test_misses_at_random_are_next_to_never_taken_for_a_pattern(stage):
    dice = Random(5)
    named = 0
    for misses in [*range(8, 40)] * 4:
        pairs = tuple(tuple(sorted(dice.choices(stage.rules.ranks, k=2))) for _ in range(misses))
        named += bool(Progress(stage.preset, stage.rules.deck, misses, misses=pairs).stumbling_blocks())
    assert named <= 2


def test_no_numbers_are_blamed_where_two_others_would_do_as_well():
    misses = ((6, 7), (6, 8), (7, 9), (8, 9)) * 3
    assert Progress("numbers", 40, 20, misses=misses).stumbling_blocks() == ()
    assert Progress("numbers", 40, 20, misses=(*misses, (6, 9))).stumbling_blocks() == (6, 9)


def test_the_record_stays_small_however_long_they_play():
    dice = Random(1)
    profile = Profile(SAM)
    for question in range(3000):
        stage = dice.choice(STAGES)
        progress = profile.progress_at(stage.preset) or Progress(stage.preset, stage.rules.deck)
        ranks = tuple(dice.choices(stage.rules.ranks, k=cards_in_a_fact(stage.rules)))
        game = f"{question // 10:016}"
        profile = profile.with_progress(progress.after(stage, ranks, game, right=dice.random() < 0.5))
    assert sum(progress.asked for progress in profile.learning) == 3000
    assert len(msgspec.json.encode(profile)) < 12_000


def finish(driver):
    while isinstance(driver.scene, Table):
        answer(driver) if shown(driver).detail.asking else driver.press(pygame.K_SPACE)
    driver.wait(3)


@pytest.mark.parametrize(("right_before", "suggested"), [(17, True), (16, False)])
def test_eighteen_of_the_last_twenty_bring_the_next_step_once(launch, right_before, suggested):
    lately = (False,) * (19 - right_before) + (True,) * right_before
    so_far = Progress("first", 20, 19, right_before, lately)
    start_afresh(driver := launch(dt=0.2, size=SMALL), Profile(SAM, learning=(so_far,)))
    sit(driver, FIRST, SOLO, "5H.", "3S.")
    finish(driver)
    assert ("next-step" in driver.scene.controls) == suggested
    if suggested:
        driver.click("next-step")
        assert match_of(driver).game.rules == NUMBERS
        sit(driver := launch(dt=0.2, size=SMALL), FIRST, SOLO, "5H.", "3S.")
        finish(driver)
        assert isinstance(driver.scene, Result) and "next-step" not in driver.scene.controls


def test_small_sums_lead_to_larger_ones_which_must_be_learnt_afresh(launch):
    add = PRESETS["add"].rules
    knows_small_sums = Progress("add", 20, 20, 20, (True,) * 20)
    start_afresh(driver := launch(dt=0.2, size=SMALL), Profile(SAM, learning=(knows_small_sums,)))
    sit(driver, replace(add, deck=20), SOLO, "5H 2H.", "3S 2S.")
    finish(driver)
    assert driver.scene.controls["next-step"].note == "Add 1–10"
    sit(driver, add, SOLO, "9H 2H.", "3S 2S.")
    finish(driver)
    assert "next-step" not in driver.scene.controls


def test_every_step_is_open_from_the_start_and_has_no_clock(launch):
    driver = launch(size=SMALL)
    driver.app.context.choose(choose_own_length, Length(minutes=1))
    for preset in LEARNING_GAMES:
        clicks(driver, f"learn {preset} back")
        assert driver.scene.controls["learn"].label == PRESETS[preset].title
        assert "length-minutes" not in driver.scene.controls
        clicks(driver, "learn play")
        assert match_of(driver).game.rules == PRESETS[preset].rules
        clicks(driver, "pause home")


def test_the_range_of_the_sums_is_kept_from_one_to_another_and_is_no_house_rule(launch):
    clicks(driver := launch(size=SMALL), "learn")
    assert "deck-20" not in driver.scene.controls
    clicks(driver, "add deck-20 multiply play")
    assert match_of(driver).game.rules == replace(PRESETS["multiply"].rules, deck=20)
    clicks(driver, "pause home")
    assert "classic" in driver.scene.controls and driver.scene.controls["learn"].on


def test_the_path_opens_at_the_step_last_played(launch):
    start_afresh(
        driver := launch(size=SMALL), Profile(SAM, learning=(Progress("first", 20), Progress("add", 20)))
    )
    driver.click("learn")
    assert driver.scene.controls["add"].on and driver.scene.controls["deck-20"].on


def test_a_parent_can_leave_the_questions_to_the_child(launch):
    start_afresh(driver := launch(dt=0.2, size=SMALL), Profile(MUM), Profile(SAM))
    clicks(driver, "player-mum family player-sam back learn add asked-0 asked-1 play")
    asked = []
    for _ in range(3):
        play_to(driver, "ask")
        asked.append(shown(driver).detail.asking.seat)
        answer(driver)
    assert asked == [1, 1, 1]
    clicks(driver, "pause home player-mum learn play")
    play_to(driver, "ask")
    assert shown(driver).detail.asking.seat == 0  # on her own, she is asked


def test_a_child_s_own_pages_do_not_show_the_record(launch):
    clicks(driver := launch(size=SMALL), "dress-0")
    assert "progress" not in driver.scene.controls

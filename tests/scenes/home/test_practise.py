"""Practise brings back the pairs that one child misses, until they are known."""

from collections import Counter
from dataclasses import replace
from itertools import count

import pygame
import pytest

from tests.support.playing import MUM, SAM, SOLO, answer, clicks, match_of, play_to, shown, sit, start_afresh
from tests.support.sight import Sight
from war.engine.learning import STAGES, stage_with
from war.engine.options import PRESETS
from war.engine.setup import Setup
from war.engine.starting import new_game
from war.engine.war.facts import cards_in_a_fact, fact_of
from war.engine.war.operations import has_sums
from war.engine.war.practice import practice_game
from war.match.description import Action
from war.match.options import PlayOptions
from war.playthrough.learning_record import record_first_tries
from war.playthrough.playthrough import Playthrough
from war.scenes.home.new_game import NewGameQuestion
from war.scenes.play.result import Result
from war.scenes.play.table import Table
from war.storage.family.profile import Profile
from war.storage.family.progress import Comeback, Progress
from war.storage.family.removals import clear_learning, put_back
from war.storage.family.reunion import reunite
from war.storage.family.roster import Roster
from war.storage.family.seating import cast_for

SMALL = (480, 300)
MULTIPLY = stage_with("multiply", 40)
TRICKY = ((7, 8), (6, 7), (6, 9))
MISSES = Progress("multiply", 40, 30, 20, misses=TRICKY)


def questions_of(setup):
    """The pair that the first seat is asked about at each flip."""
    game = new_game(setup)
    while not game.outcome:
        game.step()
        flip = game.battle()[-1]
        if flip.scores:
            yield fact_of(game.rules, *(flip.up[:1] if has_sums(game.rules) else flip.up))


def play_unseen(store, setup, misses):
    """Through the match and the store, as a child who gets just those pairs wrong at the first try."""
    playthrough = Playthrough.dealt(setup, cast_for(store.settings, store.roster, SOLO))
    match = playthrough.match
    match.options = PlayOptions(asked=(0,))
    asked = []
    while not match.over:
        match.update(2)
        table = match.describe()
        if asking := table.detail.asking:
            cards = [card.card for card in table.cards if card.spot == "duel" and card.seat == 0]
            fact = fact_of(setup.rules, cards)
            right = match.game.battle()[-1].scores[0]
            wrong = next(choice for choice in asking.choices if choice != right)
            asked += [] if asking.missed else [fact]
            match.do(Action("answer", 0, wrong if fact in misses and not asking.missed else right))
        elif match.resting:
            match.do(Action("flip", 0))
    record_first_tries(store, playthrough)
    return asked


def test_a_child_who_misses_three_facts_meets_them_five_times_as_often_until_they_are_learnt(launch):
    start_afresh(driver := launch(size=SMALL), Profile(SAM))
    store = driver.app.context.store
    deals = count(1)

    def progress():
        return store.roster[SAM.id].progress_at("multiply")

    def practise(misses):
        stage, missed = progress().to_practise()
        return play_unseen(store, practice_game(stage.rules, missed, next(deals)), misses)

    while not progress() or set(progress().misses) != set(TRICKY):
        play_unseen(store, Setup(MULTIPLY.rules, SOLO, next(deals)), TRICKY)
    ordinary = [fact for deal in range(500) for fact in questions_of(Setup(MULTIPLY.rules, SOLO, deal))]
    practised = [fact for _ in range(10) for fact in practise(TRICKY)]
    for fact in TRICKY:
        assert practised.count(fact) / len(practised) >= 5 * ordinary.count(fact) / len(ordinary)
    assert 0.3 < sum(fact not in TRICKY for fact in practised) / len(practised) < 0.5
    practise(misses=())
    assert set(progress().misses) == set(TRICKY)
    practise(misses=())
    assert (progress().misses, set(progress().learnt)) == ((), set(TRICKY))
    clicks(driver, "grown-ups progress")
    assert {"No misses", "Learnt", "7 × 8", "6 × 7", "6 × 9"} <= set(Sight(driver).words)


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: f"{stage.preset}-{stage.rules.deck}")
def test_any_step_is_stacked_with_whatever_was_missed_most(stage):
    for deal in range(15):
        missed = list(dict.fromkeys(questions_of(Setup(stage.rules, SOLO, deal))))[: 1 + deal % 7]
        asked = list(questions_of(practice_game(stage.rules, missed, deal)))
        assert missed[0] in asked and 5 <= len(asked) <= 8
        assert all(len(fact) == cards_in_a_fact(stage.rules) for fact in asked)
        assert set(asked) - set(missed)


def test_the_better_of_a_pair_goes_to_either_seat():
    rules = PRESETS["tens"].rules
    games = [new_game(practice_game(rules, [(8, 9, 9, 8), (6, 7, 7, 6)], deal)) for deal in range(300)]
    wins = Counter(game.finish().winners for game in games)
    assert abs(wins[0,] - wins[1,]) < 35


def after(progress, *answers):
    for pair, game, right in answers:
        progress = progress.after(MULTIPLY, pair, game, right=right)
    return progress


def test_a_pair_leaves_after_two_games_and_not_two_answers_and_a_miss_starts_it_afresh():
    pair = TRICKY[0]
    assert pair in after(MISSES, (pair, "a", True), (pair, "a", True)).misses
    assert pair in after(MISSES, (pair, "a", True), (pair, "b", False), (pair, "c", True)).misses
    learnt = after(MISSES, (pair, "a", True), (pair, "b", True))
    assert (learnt.misses, learnt.learnt, learnt.comebacks) == (TRICKY[1:], (pair,), ())
    forgotten = after(learnt, (pair, "c", False))
    assert pair in forgotten.misses and not forgotten.learnt


def test_stars_are_earned_by_right_answers_and_never_taken_away():
    def stars(stage, answers):
        progress = Progress("multiply", stage.rules.deck)
        earned = []
        for right in answers:
            progress = progress.after(stage, None, "a", right=right)
            earned.append(progress.stars)
        return earned

    assert stars(MULTIPLY, [True] * 18 + [False] * 30) == [0] * 7 + [1] * 8 + [2] * 2 + [3] * 31
    assert stars(stage_with("multiply", 20), [True] * 40)[-1] == 2
    assert stars(MULTIPLY, [True, False] * 100)[-1] == 0
    assert Progress("first", 20, 50, 20, outgrown=(20,)).stars == 3  # as an older release kept it


def test_all_of_it_comes_back_after_clearing_and_what_was_done_since_stays():
    earlier = replace(MISSES, comebacks=(Comeback((7, 8), "a"),), learnt=((3, 4), (5, 5)), stars_kept=2)
    roster = clear_learning(Roster(players=(Profile(SAM, learning=(earlier,)),)), SAM.id)
    assert put_back(roster, roster.removed[0])[SAM.id].learning == (earlier,)
    since = after(Progress("multiply", 40), ((3, 4), "b", False), ((6, 7), "b", False))
    since = after(since, ((6, 7), "c", True), ((6, 7), "d", True))
    roster = roster.updating(roster[SAM.id].with_progress(since))
    (both,) = put_back(roster, roster.removed[0])[SAM.id].learning
    assert (both.misses, both.learnt) == (((7, 8), (6, 9), (3, 4)), ((5, 5), (6, 7)))
    assert (both.comebacks, both.stars) == (earlier.comebacks, 2)


@pytest.mark.parametrize("games", [(), ("shared",)])
def test_two_copies_of_a_child_keep_the_most_stars(games):
    starred = Roster(players=(Profile(SAM, learning=(replace(MISSES, stars_kept=3),)),), counted_games=games)
    longer = Roster(players=(Profile(SAM, learning=(replace(MISSES, asked=40),)),), counted_games=games)
    for rosters in (starred, longer), (longer, starred):
        (progress,) = reunite(*rosters)[SAM.id].learning
        assert (progress.stars, progress.asked) == (3, 40)


def test_the_path_shows_the_walker_s_own_stars_and_practise(launch):
    own = Profile(SAM, learning=(Progress("first", 20, stars_kept=3), replace(MISSES, stars_kept=1)))
    start_afresh(driver := launch(size=SMALL), own, Profile(MUM))
    clicks(driver, "learn first")
    stars = Sight(driver).drawings("brand/star")
    tiles = driver.scene.controls
    on = Counter(key for star in stars for key in tiles if tiles[key].rect.contains(star.rect))
    assert on == {"first": 3, "multiply": 1} and tiles["practise"].hint == "Multiply 1–10"
    clicks(driver, "back player-mum learn")
    assert not Sight(driver).drawings("brand/star") and "practise" not in driver.scene.controls


def test_a_game_of_practise_is_announced_can_be_continued_and_counts_in_no_standings(launch):
    start_afresh(driver := launch(dt=0.2, size=SMALL), Profile(SAM, learning=(MISSES,)))
    clicks(driver, "learn practise")
    play_to(driver, "stacked", 0.1)
    assert shown(driver).notice and shown(driver).speech.lines == ("practise",)
    for _ in range(5):
        play_to(driver, "ask")
        answer(driver)
    setup = match_of(driver).game.setup
    (driver := launch(dt=0.2, size=SMALL)).click("play")
    assert match_of(driver).game.setup == setup
    with driver.skimming():
        while isinstance(driver.scene, Table):
            answer(driver) if shown(driver).detail.asking else driver.press(pygame.K_SPACE)
    profile = driver.app.context.store.roster[SAM.id]
    assert (profile.games, profile.wins, profile.standings, profile.presents_earned) == (0, 0, (), 1)
    assert not driver.app.context.settings.losses_running
    (progress,) = profile.learning
    assert {comeback.pair for comeback in progress.comebacks} == set(TRICKY) and not progress.learnt
    driver.wait(3)
    assert isinstance(driver.scene, Result) and "practise" in driver.scene.controls


def test_practise_asks_before_it_replaces_an_unfinished_game(launch):
    start_afresh(driver := launch(dt=0.2, size=SMALL), Profile(SAM, learning=(MISSES,)))
    sit(driver, PRESETS["classic"].rules, SOLO)
    play_to(driver, "rest", when=lambda match: match.game.flips >= 5)
    game = driver.scene.playthrough.id
    clicks(driver, "pause home learn practise")
    assert isinstance(driver.scene, NewGameQuestion)
    driver.wait(0.6)
    driver.click("continue")
    assert driver.scene.playthrough.id == game


def test_one_of_two_children_practises_alone_and_their_shared_game_is_kept(launch):
    start_afresh(driver := launch(dt=0.2, size=SMALL), Profile(MUM), Profile(SAM, learning=(MISSES,)))
    clicks(driver, "player-mum family player-sam back play")
    play_to(driver, "rest", when=lambda match: match.game.flips >= 1)
    shared = driver.scene.playthrough.id
    clicks(driver, "pause home learn asked-0 practise")
    assert driver.scene.playthrough.cast[0] == SAM and match_of(driver).people == (0,)
    clicks(driver, "pause home player-mum family player-sam back")
    assert driver.app.context.store.unfinished_game().id == shared

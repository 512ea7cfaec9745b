"""A calm table: the slowest person sets the pace, words are rare, and the last flips are the people's."""

from dataclasses import replace

import pytest

from tests.support.sampling import sampled
from war.engine.cards import read_piles
from war.engine.games import GAMES
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.starting import new_game
from war.match.bookmark import Bookmark
from war.match.description import WAITING, Action, Mode, awaited_seats
from war.table.games import GAME_PARTS

WAR_PRESETS = {key: preset.rules for key, preset in GAMES["war"].presets.items()}
OTHER_TABLES = [(Rules(flips=50), 2), (Rules(deck=20), 2), (Rules(), 3), (Rules(), 4)]
FAST = Action("fast")


def match_for(rules, players, deal=1, piles=None):
    return GAME_PARTS[rules.game].match(new_game(Setup(rules, players, deal, piles)), Bookmark())


def settle(match):
    """Until it waits for somebody."""
    for _ in range(500):
        if match.over or awaited_seats(match.describe().seats):
            return match.describe()
        match.update(1)
    raise TimeoutError


@pytest.mark.parametrize("preset", ["classic", "three-down", "quick", "add"])
@pytest.mark.parametrize("people", [2, 3, 4])
def test_turned_cards_stay_until_all_have_tapped_and_the_quicker_ones_wait_face_down(preset, people):
    match = match_for(replace(WAR_PRESETS[preset], flips=40), ("human",) * people, deal=people)
    while not (before := settle(match)).champions:
        *quicker, slowest = awaited_seats(before.seats)
        for seat in quicker:
            match.do(Action("flip", seat))
            match.update(0)
            shown = match.describe()
            waiting = [card.face_up for card in shown.cards if card.spot == WAITING and card.seat == seat]
            assert waiting == [False] if before.seats[seat].pile else shown.seats[seat].tapped
            match.update(30)
            shown = match.describe()
            assert (shown.pot, shown.winner, shown.battle) == (before.pot, before.winner, before.battle)
        steps = match.game.steps
        match.do(Action("flip", slowest))
        match.update(0)
        assert match.game.steps == steps + 1


def test_a_winner_whose_next_card_is_still_in_the_pot_is_answered_by_the_pile():
    match = match_for(Rules(), ("human", "human"), piles=read_piles(["K", "2 3 4"]))
    for seats in (0, 1), (0,):
        settle(match)
        for seat in seats:
            match.do(Action("flip", seat))
    match.update(0)
    shown = match.describe()
    assert (len(shown.cards), shown.seats[0].pile, shown.seats[0].tapped) == (2, 0, True)


def test_a_tap_made_long_before_a_war_was_won_does_not_let_another_sweep_the_prize():
    match = match_for(Rules(), ("human", "human"), piles=read_piles(["9 2 K 5", "9 3 4 6"]))
    for _ in range(2):
        settle(match)
        for seat in 0, 1:
            match.do(Action("flip", seat))
    while match.beat.kind.name != "slow-turn":
        match.update(0.2)
    match.do(Action("flip", 0))
    settle(match)
    match.do(Action("flip", 1))
    assert (len(settle(match).pot), match.game.flips) == (6, 2)


def banners_in_a_thousand_flips(rules, seats):
    """The flips that bring new words, and those of them that are a tie or the last, which must."""
    flips, written, unavoidable = 0, set(), set()
    for deal in range(1000):
        match = match_for(rules, ("normal",) * seats, deal)
        before = set()
        while not match.over and flips + match.game.flips < 1000:
            match.update(10)
            if match.beat.kind.name not in ("rest", "lay", "war", "show", "decide", "explain"):
                continue
            shown = match.describe()
            words = {shown.notice, shown.detail.moment_words, shown.detail.cry} - {""}
            is_ahead_of_its_flip = shown.beat.name == "rest"
            if words - before:
                flip = deal, match.game.flips + is_ahead_of_its_flip
                written.add(flip)
                if shown.winner is None or shown.notice == "Last flip!":
                    unavoidable.add(flip)
            before = words
        flips += match.game.flips
        if flips >= 1000:
            break
    return len(written), len(unavoidable)


@pytest.mark.parametrize(
    ("rules", "seats"),
    sampled([(rules, 2) for rules in WAR_PRESETS.values()] + OTHER_TABLES, one_in=4),
)
def test_one_flip_in_five_at_most_has_a_banner(rules, seats):
    written, unavoidable = banners_in_a_thousand_flips(rules, seats)
    assert written <= 200
    assert written > unavoidable or rules.won == "aside" or rules.deck == 20


@pytest.mark.parametrize(
    "rules",
    [Rules(flips=50), Rules(flips=4), WAR_PRESETS["quick"], Rules(game="ratscrew", slaps="none", flips=50)],
)
@pytest.mark.parametrize("players", [("human", "normal"), ("human", "human", "easy")])
def test_fast_forward_hands_back_the_last_three_flips(rules, players):
    for deal in range(8):
        match = match_for(rules, players, deal)
        settle(match)
        match.do(FAST)
        while match.mode is Mode.FAST_FORWARD and not match.game.outcome:
            match.update(0.5)
        if match.game.outcome:  # the cards ran out first
            assert match.game.flips <= rules.flips - 3
            continue
        assert match.describe().journey.words == "Flips left: 3"
        match.do(FAST)
        assert match.mode is Mode.BY_HAND and FAST not in match.describe().actions
        settle(match)
        assert not match.game.outcome


def test_three_more_flips_are_not_rushed_either():
    match = match_for(Rules(), ("human", "normal"))
    match.do(FAST)
    for _ in range(4):
        match.update(0.5)
    flips = match.game.flips
    match.three_more_flips()
    settle(match)
    assert match.game.flips == flips > 0


@pytest.mark.parametrize(
    ("players", "piles"), [(("easy", "easy"), None), (("human", "easy", "easy"), ["2", "A 3 5 7", "K 4 6 8"])]
)
def test_with_nobody_to_hand_back_to_it_goes_to_the_end(players, piles):
    match = match_for(Rules(flips=6), players, piles=piles and read_piles(piles))
    match.do(FAST)
    for _ in range(60):
        match.update(0.5)
    assert match.over

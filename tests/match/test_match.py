"""The match alone, with no window."""

from itertools import product
from random import Random

import pytest

from tests.support.sampling import sampled
from war.engine.cards import read_piles
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.starting import new_game
from war.match.bookmark import Bookmark
from war.match.description import Action, awaited_seats
from war.match.options import PlayOptions
from war.match.ratscrew.match import RatscrewMatch
from war.match.story import Highlight, tell
from war.match.war.highlights import war_won
from war.match.war.match import WarMatch
from war.table.games import GAME_PARTS


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_description_shows_every_card_once_and_the_cards_that_were_compared(seats):
    options = product(
        (0, 1, 3), ("under", "aside"), ("last-card", "lose"), ("everyone", "tied"), ("rank", "sum")
    )
    for deal, (down, won, short, joins, compare) in enumerate(options):
        rules = Rules(
            deck=20, face_down=down, won=won, short=short, war_joins=joins, compare=compare, flips=30
        )
        match = WarMatch(new_game(Setup(rules, ("normal",) * seats, deal)), Bookmark())
        match.options = PlayOptions(ladder=True)
        while not match.over:
            match.update(10)
            shown, flip = match.describe(), match.beat.middle.flip
            in_piles = sum(seat.pile + seat.aside for seat in shown.seats)
            assert in_piles + len({card.card for card in shown.cards}) == shown.deck
            assert min(seat.pile for seat in shown.seats) >= 0
            if flip and flip.scores:
                assert {card.seat for card in shown.cards if card.spot == "duel"} == set(flip.scores)
            if shown.winner is not None:
                assert [seat.share for seat in shown.seats] == list(match.game.counts())
                assert {card.seat for card in shown.cards if card.verdict == "best"} <= {shown.winner}


def reopened(match):
    """As it would come back from the disk."""
    game = new_game(match.game.setup)
    for _ in game.retrace(match.game.history()):
        pass
    again = type(match)(game, match.bookmark)
    again.options = match.options
    return again


def act_at_random(match, dice):
    actions = [action for action in match.describe().actions if action.name not in ("auto", "fast")]
    if dice.random() < 0.5:
        match.do(dice.choice(actions))


def result_of(match, more_steps):
    """Answer what is asked and make so many more steps, in no time; then let the clock run out."""
    game, last_step = match.game, max(1, match.game.steps + more_steps)
    questions = set()
    while not match.over:
        shown = match.describe()
        answers = [action for action in shown.actions if action.name == "answer"]
        if answers:
            questions.add(game.steps)
            match.update(0.4)
            given_away = shown.detail.asking.given_away
            match.do(answers[0] if given_away is None else answers[0]._replace(value=given_away))
        playing = game.steps < last_step or game.at_stake
        clock = match.clock
        for seat in match.people if playing and match.resting else ():
            match.do(Action("flip", seat))
        match.update(2)
        if playing:
            match.clock = clock
        elif not game.rules.minutes and match.resting:
            match.skip_to_end()
    return game.outcome, game.counts(), game.flips, questions, match.bookmark.stars


@pytest.mark.parametrize("seed", sampled(range(40), one_in=5))
def test_closing_at_any_frame_and_continuing_never_changes_a_result(seed):
    dice = Random(seed)
    rules = dice.choice(
        [PRESETS["first"].rules, PRESETS["add"].rules, Rules(deck=20), Rules(deck=20, face_down=3)]
    )
    rules = Rules(**vars(rules) | dice.choice([{"minutes": 1}, {"minutes": 1}, {"flips": 4}]))
    setup = Setup(
        rules, dice.choice([("human", "hard"), ("human", "human"), ("human", "easy", "human")]), seed
    )

    def played_for(frames):
        script = Random(seed)
        match = WarMatch(new_game(setup), Bookmark(clock=script.uniform(55, 59.9)))
        match.options = PlayOptions(asked=match.people if seed % 4 else ())
        for _ in range(frames):
            act_at_random(match, script)
            match.update(0.2)
        match.forget_taps()
        match.tapped.clear()  # nobody expects a tap to outlive the window
        return match

    for frames in range(50):
        more_steps = frames % 3
        match = played_for(frames)
        assert result_of(reopened(match), more_steps) == result_of(match, more_steps)


@pytest.mark.parametrize("seed", range(6))
def test_closing_ratscrew_at_any_frame_never_changes_a_result(seed):
    setup = Setup(Rules(game="ratscrew", slaps="all", flips=25), ("human", "hard", "easy"), seed)
    dice, match = Random(seed), RatscrewMatch(new_game(setup), Bookmark())
    while not match.game.outcome:
        act_at_random(match, dice)
        match.update(0.2)
        again = reopened(match)
        assert (again.coming_slap, again.since_step) == (match.coming_slap, match.since_step)
        assert (again.game.piles, again.game.at_stake, again.game.turn) == (
            match.game.piles,
            match.game.at_stake,
            match.game.turn,
        )


def test_the_story_has_the_lead_the_wars_and_the_comeback():
    piles = read_piles(["2S 3S 9S 4S AS", "5H 6H 9H 7H 8H"])
    game = new_game(Setup(Rules(won="aside"), ("normal", "normal"), piles=piles))
    game.finish()
    story = tell(game, war_won)
    assert story.counts == [(5, 5), (4, 6), (3, 7), (6, 4)]
    assert story.highlights == [Highlight(battle=3, seat=0, cards=6)]
    assert (story.came_back_from(0), story.biggest(0), story.biggest(1)) == (3, 6, 0)


@pytest.mark.parametrize(("kind", "game"), [(WarMatch, "war"), (RatscrewMatch, "ratscrew")])
def test_only_flips_that_a_person_tapped_for_count_as_made_by_hand(kind, game):
    match = kind(
        new_game(
            Setup(
                Rules(game=game, slaps="none" if game == "ratscrew" else "standard"), ("human", "normal"), 3
            )
        ),
        Bookmark(),
    )
    taps = 0
    while taps < 3:
        if action := match.obvious_action():
            match.do(action)
            taps += 1
        match.update(1)
    match.do(Action("auto"))
    for _ in range(60):
        match.update(1)
    assert match.game.flips > 8
    assert reopened(match).bookmark.flips_by_hand == (3, 0)


@pytest.mark.parametrize("preset", ["classic", "quick"])
@pytest.mark.parametrize("first", [0, 1])
def test_two_people_who_tap_together_as_a_war_ends_are_both_heard_or_neither(preset, first):
    outcomes = set()
    for frames in range(0, 50, 2):
        match = WarMatch(new_game(Setup(PRESETS[preset].rules, ("human", "human"), 340013)), Bookmark())
        while match.beat.kind.name != "slow-turn":
            match.update(1 / 20)
            for seat in awaited_seats(match.describe().seats):
                match.do(Action("flip", seat))
        for seat, wait in (first, frames), (1 - first, 3):
            for _ in range(wait):
                match.update(1 / 20)
            match.do(Action("flip", seat))
        while not (match.resting and awaited_seats(match.describe().seats)):
            match.update(1 / 20)
        outcomes.add((match.game.flips, *awaited_seats(match.describe().seats)))
    assert outcomes == {(2, 0, 1), (3, 0, 1)}


@pytest.mark.parametrize(
    ("rules", "counts"),
    [(Rules(), True), (Rules(game="ratscrew"), False), (Rules(game="ratscrew", slaps="none"), True)],
)
def test_a_skipped_game_stays_so_and_its_win_counts_only_where_there_is_no_skill(rules, counts):
    parts = GAME_PARTS[rules.game]
    match = parts.match(new_game(Setup(rules, ("human", "normal"))), Bookmark())
    assert not match.bookmark.skipped
    match.skip_to_end()
    assert match.bookmark.skipped
    assert parts.match(match.game, match.bookmark).bookmark.skipped
    assert parts.skipped_win_counts(rules) is counts


def test_a_game_that_was_already_decided_is_not_skipped():
    match = WarMatch(new_game(Setup(Rules(flips=1), ("human", "normal"))), Bookmark())
    match.game.finish()
    match.skip_to_end()
    assert not match.bookmark.skipped

from itertools import product
from random import Random

import pytest

from war.engine.cards import read_piles
from war.engine.rules import SUMS, Rules
from war.engine.setup import Setup
from war.engine.war.game import War
from war.match.question import plausible_answers
from war.match.story import Highlight, tell, war_won
from war.match.war_match import WarMatch


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_beat_shows_every_card_once_and_the_cards_that_were_compared(seats):
    options = product(
        (0, 1, 3), ("under", "aside"), ("last-card", "lose"), ("everyone", "tied"), ("rank", "sum")
    )
    for deal, (down, won, short, joins, compare) in enumerate(options):
        rules = Rules(
            deck=20, face_down=down, won=won, short=short, war_joins=joins, compare=compare, flips=60
        )
        match = WarMatch(War(Setup(rules, ("normal",) * seats, deal)))
        while not match.over:
            match.update(10)
        for beat in match.begun:
            field = beat.spread
            assert sum(beat.tally.counts) + len({laid.card for laid in field.cards}) == match.game.size
            if field.flip and field.flip.scores:
                assert {laid.seat for laid in field.cards if laid.duelling} == set(field.flip.scores)


@pytest.mark.parametrize("compare", SUMS)
def test_a_sum_has_three_different_answers_with_the_right_one_anywhere(compare):
    dice, places = Random(1).random, set()
    for one, other in product(range(1, 11), repeat=2):
        answers = plausible_answers(compare, one, other, dice)
        assert len(set(answers)) == 3
        assert min(answers) >= 0
        places.add(answers.index(SUMS[compare](one, other)))
    assert places == {0, 1, 2}


def test_the_story_has_the_lead_the_wars_and_the_comeback():
    piles = read_piles(["2S 3S 9S 4S AS", "5H 6H 9H 7H 8H"])
    game = War(Setup(Rules(won="aside"), ("normal", "normal"), piles=piles))
    game.finish()
    story = tell(game, war_won)
    assert story.counts == [(5, 5), (4, 6), (3, 7), (6, 4)]
    assert story.highlights == [Highlight(battle=3, seat=0, cards=6)]
    assert (story.comeback(), story.biggest(0), story.biggest(1)) == ((0, 4), 6, 0)

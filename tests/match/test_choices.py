"""The three choices of a sum give nothing away to a child who does not look at the cards."""

from collections import Counter, defaultdict
from functools import cache
from itertools import permutations, product
from random import Random

import pytest

from war.engine.cards import value_of
from war.engine.rules import Rules
from war.engine.war.operations import OPERATIONS
from war.match.war.choices import choices_for

DRAWS = 6000
SUMS = [compare for compare, operation in OPERATIONS.items() if operation.is_sum]
EVERY_SUM = [Rules(deck=deck, compare=compare) for deck in (20, 40) for compare in SUMS]


def odd_one_by_parity(choices):
    return [one for one in choices if sum((one - other) % 2 for other in choices) == 2]


def odd_one_by_distance(choices):
    least, middle, greatest = sorted(choices)
    if middle - least == greatest - middle:
        return []
    return [least if middle - least > greatest - middle else greatest]


# Each gives the choices that it would guess among. With none, it guesses among them all.
BLIND_RULES = {
    "least": lambda choices: sorted(choices)[:1],
    "middle": lambda choices: sorted(choices)[1:2],
    "greatest": lambda choices: sorted(choices)[2:],
    "first": lambda choices: choices[:1],
    "second": lambda choices: choices[1:2],
    "third": lambda choices: choices[2:],
    "even": lambda choices: [each for each in choices if each % 2 == 0],
    "odd": lambda choices: [each for each in choices if each % 2],
    "odd one out by parity": odd_one_by_parity,
    "not that one": lambda choices: set(choices) - set(odd_one_by_parity(choices)),
    "odd one out by distance": odd_one_by_distance,
    "one of the close pair": lambda choices: set(choices) - set(odd_one_by_distance(choices)),
}


def pairs_of_numbers(rules):
    return list(product(range(1, len(rules.ranks) + 1), repeat=2))


def pairs_of_cards(rules):
    return list(permutations(map(value_of, rules.cards(2)), 2))


@cache
def questions(rules, pairs):
    """How often each right answer comes with each row of choices."""
    dice = Random(1).random
    answers = [OPERATIONS[rules.compare].result(*pair) for pair in pairs(rules)]
    return Counter((right, choices_for(right, rules, dice)) for right in answers * (DRAWS // len(answers)))


def share_right(rule, asked):
    right_guesses = 0
    for (right, choices), times in asked.items():
        guesses = rule(choices) or choices
        right_guesses += times * (right in guesses) / len(guesses)
    return right_guesses / asked.total()


@pytest.mark.parametrize("pairs", [pairs_of_numbers, pairs_of_cards])
@pytest.mark.parametrize("rules", EVERY_SUM, ids=lambda rules: f"{rules.compare}-{rules.deck}")
def test_no_rule_that_ignores_the_cards_does_much_better_than_chance(rules, pairs):
    shares = {name: share_right(rule, questions(rules, pairs)) for name, rule in BLIND_RULES.items()}
    assert {name: share for name, share in shares.items() if share > 0.4} == {}


@pytest.mark.parametrize("rules", EVERY_SUM, ids=lambda rules: f"{rules.compare}-{rules.deck}")
def test_nor_does_learning_by_heart_which_of_any_three_is_most_often_right(rules):
    learnt = defaultdict(Counter)
    for (right, choices), times in questions(rules, pairs_of_cards).items():
        learnt[frozenset(choices)][right] += times

    def by_heart(choices):
        return [right for right, _times in learnt[frozenset(choices)].most_common(1)]

    assert share_right(by_heart, questions(rules, pairs_of_numbers)) <= 0.4


@pytest.mark.parametrize("rules", EVERY_SUM, ids=lambda rules: f"{rules.compare}-{rules.deck}")
def test_the_choices_are_the_answer_and_two_results_near_it_and_each_can_be_typed(rules):
    asked = questions(rules, pairs_of_numbers)
    results = sorted({right for right, _choices in asked})
    for right, choices in asked:
        assert right in choices and len(set(choices)) == 3
        assert results.index(max(choices)) - results.index(min(choices)) <= 4
        assert not any(str(one).startswith(str(other)) for one, other in permutations(choices, 2))

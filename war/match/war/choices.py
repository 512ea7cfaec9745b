"""The three numbers that a sum is asked with.

Two slips put round the answer would give it away: it would mostly be the middle one. So each three has a
share of the questions, such that whichever three are on the table, each is as likely as the others to be
right. Then nothing but the cards can tell.
"""

from bisect import bisect
from collections import Counter
from functools import cache
from itertools import accumulate, combinations, product

from war.engine.chance import Dice, shuffled
from war.engine.rules import Rules
from war.engine.war.operations import OPERATIONS

Three = tuple[int, int, int]

REACH = 4  # from the least of three to the greatest, counted in results that the deck can give
ROUNDS = 8  # of balancing: more change the shares by little


def choices_for(right: int, rules: Rules, dice: Dice) -> tuple[int, ...]:
    shares = {three: share for three, share in _shares(rules).items() if right in three}
    ends = list(accumulate(shares.values()))
    three = list(shares)[bisect(ends, dice() * ends[-1])]
    return tuple(shuffled(list(three), dice))


@cache
def _shares(rules: Rules) -> dict[Three, float]:
    """The shares of the threes that hold a result add up to how often that result comes."""
    numbers = range(1, len(rules.ranks) + 1)
    how_often = Counter(OPERATIONS[rules.compare].result(*pair) for pair in product(numbers, repeat=2))
    shares = dict.fromkeys(_near_threes(sorted(how_often)), 1.0)
    holding = {result: [three for three in shares if result in three] for result in how_often}
    for _ in range(ROUNDS):
        for result, threes in holding.items():
            scale = how_often[result] / sum(shares[three] for three in threes)
            for three in threes:
                shares[three] *= scale
    return shares


def _near_threes(results: list[int]) -> list[Three]:
    threes = []
    for place, least in enumerate(results, 1):
        threes += [(least, *others) for others in combinations(results[place : place + REACH], 2)]
    return threes

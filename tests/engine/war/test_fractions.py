from fractions import Fraction
from itertools import product

from war.engine.war.operations import OPERATIONS


def test_every_fraction_is_scored_exactly_whichever_card_comes_first():
    fraction = OPERATIONS["fraction"]
    for pair in product(range(1, 11), repeat=2):
        assert Fraction(fraction.result(*pair), fraction.unit) == Fraction(min(pair), max(pair))

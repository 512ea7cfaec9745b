"""A walk through every screen and the key moments of play, for the screenshots and the layout tests."""

from tests.support.tour.learning_games import helping, learning, learnt
from tests.support.tour.other_games import pick_war, ratscrew
from tests.support.tour.plain_war import a_war, endings, hard_cases, moments
from tests.support.tour.screens import family, menus

CHAPTERS = (menus, family, a_war, hard_cases, moments, learning, helping, learnt, ratscrew, pick_war, endings)

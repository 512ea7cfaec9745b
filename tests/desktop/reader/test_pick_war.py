"""Pick War by ear."""

from tests.support import playing
from tests.support.picking import PICK


def test_a_game_can_be_played_from_what_is_said(reader):
    playing.sit(reader.driver, PICK, ("human", "matcher"), "9H KS 4D 7C 2H.", "9S 3C JH 10D 5S.")
    opening, turn = reader.heard(2.5)
    assert opening.endswith("In Pick War, player 1 picks with I, O, P and player 2 with S, D, F.")
    assert turn == "Bear holds nine, three, jack. Fox holds nine, king, four. Fox goes first."
    reader.press("Fox: nine")
    assert reader.heard(8) == [
        "Fox plays nine.",
        "Bear plays nine.",
        "WAR!",
        "Bear holds ten, three, jack. Fox holds seven, king, four. Fox goes first.",
    ]
    reader.press("Fox: four")
    *_told, lead, turn = reader.heard(9)
    assert lead == "Bear plays three."
    assert turn == "Bear holds jack. Fox holds seven, king, No card. Fox to play."

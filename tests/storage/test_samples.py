"""Files as version 1 wrote them. Every later release must pass these tests, and must not edit the samples."""

from tests.support.storage import game_of, news, play_a_flip, resume, stock
from war.engine.cards import name
from war.engine.rules import Rules
from war.storage.scoreboard import Score
from war.storage.settings import Character, Settings
from war.storage.store import Store

CAST = (Character("cat", "Zoë"), Character("owl", "Жора"), Character("lion", "{0} %s"), Character("frog"))


def written(cards):
    return " ".join(map(name, cards))


def test_a_game_of_war_against_hard_mid_war(start, folder):
    stock(folder, "war")
    driver = resume(start())
    game, match = game_of(driver), driver.scene.match
    assert not news(driver)
    assert (game.rules, game.setup.players, game.setup.deal) == (Rules(minutes=10), ("human", "hard"), 2024)
    assert [written(pile) for pile in game.piles] == [
        "8D KC KH JD 9H 6H 6C 10H 5C QC JH 8S 10S 8H 7C 9C 4D QH 8C 6D 7D 9D 4S 3D 2D KS 3S 5D",
        "10C 7H 5S 4C 9S 2S AH 5H 2C 7S JS QS 6S JC KD 2H 4H 3H AS QD 3C 10D",
    ]
    assert (written(game.at_stake), game.flips, game.wars) == ("AC AD", 44, 1)
    assert match.seconds_left == 502.5 - driver.dt
    assert driver.scene.playthrough.cast == (CAST[0], Character("owl"))
    play_a_flip(driver)
    assert game.counts() == (32, 20)


def test_a_game_of_ratscrew_with_a_double_showing(start, folder):
    stock(folder, "ratscrew")
    driver = resume(start())
    game, match = game_of(driver), driver.scene.match
    assert (game.rules, game.setup.players) == (Rules("ratscrew", slaps="all"), ("human", "human", "easy"))
    assert [written(pile) for pile in game.piles] == [
        "7H 8C 3H 6S 3S 4S 4C 10S 2D 9C 5D 9H",
        "9D 2H KS 8H QS QH 8D 3C AH KH 2C 2S KD 7C AC 4H 7S 5C 10C JS 6C 4D AD 9S",
        "10D 3D 7D 5S KC AS 10H JC QD 5H 6H",
    ]
    assert (written(game.centre), written(game.forfeits), game.pattern) == ("8S QC JH JD", "6D", "double")
    assert (game.turn, game.chances, game.flips, match.clock, match.since_step) == (2, 1, 32, 61, 0.5)
    assert not news(driver)


def test_settings_with_nothing_at_its_default(folder):
    stock(folder)
    chosen = {
        "rules": Rules(
            highest="king",
            jokers="each",
            face_down=3,
            won="aside",
            short="lose",
            war_joins="tied",
            underdog=True,
            flips=50,
            minutes=5,
        ),
        "players": ("human", "human", "easy"),
        "cast": CAST,
        "level": "easy",
        "pace": "fast",
        "table": "night",
        "back": "waves",
        "language": "en",
        "window": (900, 600),
    }
    chosen |= dict.fromkeys(("ask_in_first_game", "sound"), False)
    chosen |= dict.fromkeys(("side_by_side", "ask", "ladder", "voice", "count_in"), True)
    chosen |= dict.fromkeys(("reduced_motion", "fullscreen"), True)
    assert Store(folder).settings == Settings(**chosen)


def test_the_scores(folder):
    stock(folder)
    board = Store(folder).scoreboard
    assert board.scores == (Score(CAST[0], 12, 7, 14), Score(CAST[1], 9, 4, 10), Score(CAST[3], 1, 0, 0))
    assert board.has_counted("91f3a2c85e7d0b46") and board.has_counted("0c6b8e1d47a9f235")
    assert not board.has_counted("5d1c0a7be3f24968")

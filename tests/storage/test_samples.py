"""Files as each version wrote them. Every later release must pass these tests, and never edit a sample."""

import pytest

from tests.support.storage import game_of, news, numbers, play_a_flip, resume, stock
from war.engine.cards import name
from war.engine.rules import Rules
from war.storage.family.character import COMPUTER
from war.storage.family.parties import seat_people
from war.storage.family.profile import Standing
from war.storage.family.record import Record
from war.storage.family.settings import HeadStart, LosingRun, Settings
from war.storage.store import Store


def looks(characters):
    return [who and (who.animal, who.colour, who.name) for who in characters]


def resume_the_stored_game(driver):
    """It belongs to those who sat at it."""
    context = driver.app.context
    context.choose(seat_people, context.store.saved.people)
    driver.scene.lay_out()
    return resume(driver)


def written(cards):
    return " ".join(map(name, cards))


def test_a_game_of_war_against_hard_mid_war(start, folder):
    stock(folder, "war")
    driver = resume_the_stored_game(start())
    game, match = game_of(driver), driver.scene.match
    assert not news(driver)
    assert (game.rules, game.setup.players, game.setup.deal) == (Rules(minutes=10), ("human", "hard"), 2024)
    assert [written(pile) for pile in game.piles] == [
        "8D KC KH JD 9H 6H 6C 10H 5C QC JH 8S 10S 8H 7C 9C 4D QH 8C 6D 7D 9D 4S 3D 2D KS 3S 5D",
        "10C 7H 5S 4C 9S 2S AH 5H 2C 7S JS QS 6S JC KD 2H 4H 3H AS QD 3C 10D",
    ]
    assert (written(game.at_stake), game.flips, game.wars) == ("AC AD", 44, 1)
    assert match.seconds_left == 502.5 - driver.dt
    assert looks(driver.scene.playthrough.cast) == [("cat", "red", "Zoë"), ("owl", "blue", "")]
    play_a_flip(driver)
    assert game.counts() == (32, 20)


def test_a_game_of_ratscrew_with_a_double_showing(start, folder):
    stock(folder, "ratscrew")
    driver = resume_the_stored_game(start())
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
        "seat_animals": ("cat", "owl", "lion", "frog"),
        "level": "easy",
        "pace": "fast",
        "table": "night",
        "back": "waves",
        "language": "en",
        "window": (900, 600),
    }
    chosen["sound"] = False
    chosen |= dict.fromkeys(("side_by_side", "ask", "ladder", "count_in"), True)
    chosen |= dict.fromkeys(("reduced_motion", "fullscreen"), True)
    settings = Store(folder).settings
    assert settings == Settings(**chosen, cast=settings.cast, away=settings.away)
    assert looks(settings.cast) == [
        ("cat", "red", "Zoë"),
        ("owl", "blue", "Жора"),
        ("lion", "green", "{0} %s"),
        None,
    ]


def test_the_scores(folder):
    stock(folder)
    store = Store(folder)
    board = store.roster
    assert numbers(store) == [("Zoë", 12, 7, 14), ("Жора", 9, 4, 10), ("frog", 1, 0, 0)]
    assert store.saved.cast[0] == store.settings.cast[0] == board.players[0].who
    assert board.has_counted("91f3a2c85e7d0b46") and board.has_counted("0c6b8e1d47a9f235")
    assert not board.has_counted("5d1c0a7be3f24968")


def test_the_players_of_format_2(folder):
    stock(folder, version=2)
    store = Store(folder)
    zoe, zhora, *_ = store.roster.players
    assert not store.notices
    assert numbers(store) == [("Zoë", 13, 8, 14), ("Жора", 10, 4, 10), ("frog", 1, 0, 0)]
    assert (zoe.presents, zoe.wearing, zoe.presents_waiting) == (
        ("wizard", "party", "whale"),
        ("party", "whale"),
        1,
    )
    assert zoe.standings == (Standing(zhora.who.id, 1, 0), Standing(COMPUTER, 1, 0))
    assert store.settings.head_start == HeadStart(zhora.who.id)
    assert store.settings.losses_running == (LosingRun(zhora.who.id, 2),)


@pytest.mark.parametrize(("sample", "flips"), [("war", 44), ("ratscrew", 32)])
def test_a_game_of_format_2(start, folder, sample, flips):
    stock(folder, sample, version=2)
    driver = resume_the_stored_game(start())
    assert (game_of(driver).flips, driver.scene.match.flips_by_hand[0]) == (flips, 5)
    assert driver.scene.renderer.look.avatars[0].wearing == ("party", "whale")
    assert not news(driver)


def test_the_family_of_format_3(folder):
    stock(folder, version=3)
    store = Store(folder)
    zoe, renamed, _lion = store.roster.players
    assert not store.notices
    assert numbers(store) == [("Zoë", 14, 9, 14), ("சுப்பிரமணியம்", 10, 4, 10)]
    assert zoe.records == (Record("pick", "easy", medal=True, most_cards=32, wins_running=1),)
    (fractions,) = renamed.learning
    assert (fractions.asked, fractions.right, fractions.misses) == (8, 6, ((3, 7, 4, 6), (2, 4, 4, 7)))
    assert [comeback.pair for comeback in fractions.comebacks] == [(3, 7, 4, 6)]
    assert [(each.what, each.profile.who.name, each.profile.games) for each in store.roster.removed] == [
        ("looks", "Жора", 10),
        ("player", "", 1),
    ]
    assert [
        (each.party, each.rules.game, each.pace) for each in (store.settings, store.settings.away[0])
    ] == [
        ({renamed.who.id}, "war", "slow"),
        ({zoe.who.id}, "pick", "fast"),
    ]
    assert [game.restore().flips for game in store.shelf.replaced] == [5, 7]


def test_each_partys_game_of_format_3(start, folder):
    stock(folder, version=3)
    driver = start()
    context = driver.app.context
    found = []
    for saved in context.store.shelf.unfinished:
        context.choose(seat_people, saved.people)
        context.scenes.go()
        game = game_of(resume(driver))
        found.append((game.rules.game, game.setup.practice, game.flips, game.counts()))
    assert found == [
        ("war", True, 5, (6, 26)),
        ("pick", False, 5, (27, 25)),
        ("ratscrew", False, 32, (12, 24, 11)),
    ]
    assert not news(driver)

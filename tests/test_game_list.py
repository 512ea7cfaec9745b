"""A game is its own modules and a name in one list."""

from dataclasses import replace

import pytest

from tests.support.engine import game_of
from tests.support.playing import SOLO, play_to, sit
from war.cli.wording import WORDINGS
from war.engine.cards import BadSetupError
from war.engine.games import GAMES
from war.engine.lengths import LENGTHS, TO_THE_END
from war.engine.options import length_suits
from war.engine.rules import Rules
from war.game_list import every_game_module
from war.match.description import OPEN_HAND
from war.match.war.match import WarMatch
from war.table.games import GAME_PARTS


def test_every_layer_has_every_game_and_a_packager_is_told_of_them_all():
    assert list(GAMES) == list(GAME_PARTS) == list(WORDINGS)
    assert all(preset.rules.game == name for name, game in GAMES.items() for preset in game.presets.values())
    assert {wording.__name__ for wording in WORDINGS.values()} < set(every_game_module())
    assert len(set(every_game_module())) == 3 * len(GAMES)


@pytest.fixture
def strict_game(monkeypatch):
    strict = GAMES["ratscrew"]._replace(seats=range(2, 3), has_limits=False, needs_equal_piles=True)
    monkeypatch.setitem(GAMES, "ratscrew", strict)
    return "ratscrew"


@pytest.mark.parametrize(
    ("piles", "rules", "sentence"),
    [
        (("2", "3", "4"), {}, "Egyptian War cannot be played with 3 seats."),
        (("2", "3 4"), {}, "Egyptian War needs piles of one length."),
        (("2", "3"), {"flips": 5}, "Egyptian War is always played to the end."),
        (("2", "3"), {"minutes": 5}, "Egyptian War is always played to the end."),
    ],
)
def test_a_game_need_only_declare_what_it_refuses(strict_game, piles, rules, sentence):
    assert game_of("2", "3", game=strict_game).counts() == (1, 1)
    with pytest.raises(BadSetupError) as refusal:
        game_of(*piles, game=strict_game, **rules)
    assert str(refusal.value) == sentence


def test_a_game_with_no_limits_is_offered_none(strict_game):
    assert [length for length in LENGTHS if length_suits(length, Rules(game=strict_game), 2)] == [TO_THE_END]


def test_a_game_that_only_people_can_play_offers_no_other_way(launch, monkeypatch):
    monkeypatch.setattr(WarMatch, "can_play_for_people", False)
    sit(driver := launch(size=(400, 400)), Rules(), SOLO)
    assert not {"auto", "fast"} & driver.scene.controls.keys()
    driver.click("pause")
    assert "skip" not in driver.scene.controls


def test_an_open_hand_stays_when_the_pot_is_swept(launch):
    sit(driver := launch(dt=0.1, size=(400, 400)), Rules(), SOLO, "KS", "2H")
    play_to(driver, "show", 0.3)
    renderer = driver.scene.renderer
    king, two = renderer.shown.cards
    renderer.shown = replace(renderer.shown, cards=(king._replace(spot=OPEN_HAND), two))
    assert renderer.shown.pot == (two,)
    renderer.update(replace(renderer.shown, battle=1, cards=(king,), winner=None), 0)
    assert [sprite.card for sprite in renderer.cards.leaving] == [two.card]

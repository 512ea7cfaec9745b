from random import Random

import pytest


@pytest.fixture
def quick_luck(monkeypatch):
    """For a test of averages: the computers share one pair of dice, as seeding new ones is most of a move."""
    dice = Random(1).random
    for game in "war", "ratscrew", "pick":
        monkeypatch.setattr(f"war.engine.{game}.game.own_dice", lambda _deal, _seat, _moment: dice)

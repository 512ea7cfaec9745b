import pytest

from tests.support.monkey import MAIN_SCREENS, Monkey
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Setup


def test_a_monkey_breaks_no_menu(launch):
    """Only a long run reaches every screen: see `tests.support.monkey`."""
    monkey = Monkey(launch(size=(400, 400)), seed=1)
    monkey.run(600)
    assert len(monkey.seen.keys() & MAIN_SCREENS) >= 4


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        (Rules(face_down=3, deck=20, war_joins="tied"), ("human", "hard", "human", "easy")),
        (Rules(deck=20, short="lose"), ("human", "human", "normal")),
        (PRESETS["first"].rules, ("human", "human")),
        (Rules(deck=20, compare="difference"), ("human", "normal")),
        (Rules(flips=2), ("human", "easy")),
        (Rules(game="ratscrew", slaps="all"), ("human", "human", "hard")),
        (Rules(game="pick", deck=20), ("human", "human")),
    ],
)
@pytest.mark.long
def test_a_monkey_cannot_break_a_game(launch, rules, players):
    driver = launch(Setup(rules, players, 3), size=(400, 400))
    driver.app.context.change(rules=rules, players=players, ask=True, ladder=True)
    monkey = Monkey(driver, seed=2)
    monkey.run(400)
    assert monkey.seen["Table"] > 20

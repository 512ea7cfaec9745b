"""Playing Pick War through real events."""

from tests.support.playing import match_of, shown
from war.engine.chance import own_dice
from war.engine.pick.players import PLAYERS
from war.engine.rules import Rules
from war.scenes.play.table import Table
from war.table.pick.keys import HAND_KEYS

PICK = Rules("pick")


def take_a_turn(driver, like="leftmost"):
    """If the table waits for a person, press the key of the card that such a player would choose."""
    match = match_of(driver)
    game = match.game
    if match.can_wait == 0:
        return
    view = game.view()
    card = game.hand(game.turn)[view.hand.index(PLAYERS[like](view, own_dice(0, 0, game.steps)))]
    driver.press(HAND_KEYS[game.turn][shown(driver).detail.hands[game.turn].index(card)])


def pick_to(driver, beat, when=bool, like="leftmost"):
    """Play on until most of such a beat has passed. `when` is asked about the engine's game."""
    match = match_of(driver)

    def there():
        kind = match.beat.kind
        if kind.name == beat and match.beat_time >= min(0.6, 0.7 * kind.seconds) and when(match.game):
            return True
        if not (kind.name == beat and when(match.game)):
            take_a_turn(driver, like)
        return False

    driver.until(there, 200)


def pick_to_the_end(driver, like="leftmost"):
    """Until the result has come to rest."""
    driver.until(lambda: not isinstance(driver.scene, Table) or take_a_turn(driver, like), 300)
    driver.wait(2.6)

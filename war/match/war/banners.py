"""Written words are special because they are rare, so most moments are left to the animals."""

from war.engine.rules import Rules
from war.engine.war.game import War
from war.match.war.moments import Moment

FLIPS_A_BANNER = 6  # one more than the promised five, which leaves room for "Last flip!" and its like
MOST_SAVED = 2 * FLIPS_A_BANNER  # enough for a war: its cry, and its prize
GREAT_PRIZE = 6  # cards that lay face down: rare enough by itself
FEW_RANKS = 5


def ties_take_every_banner(rules: Rules) -> bool:
    """With few ranks, one flip in six is a war. The voice and the path then tell of the last flip."""
    return len(rules.ranks) <= FEW_RANKS


class BannerRation:
    """Each flip saves up for a banner. One that explains a rule is written anyway, and paid for after."""

    def __init__(self, game: War) -> None:
        is_short = game.rules.won == "aside"  # so its "Last flip!" must be saved up for first
        self._saved = -FLIPS_A_BANNER if is_short else MOST_SAVED

    def allows_words(self, game: War, moment: Moment | None) -> bool:
        """Call after each flip, with its moment. Whether a banner comes with it."""
        self._saved = min(MOST_SAVED, self._saved + 1)
        allowed = self._can_afford(game, moment)
        if allowed:
            self._saved -= FLIPS_A_BANNER
        return allowed

    def _can_afford(self, game: War, moment: Moment | None) -> bool:
        if game.tied or (moment and moment.occasion == "underdog"):
            return True
        if ties_take_every_banner(game.rules):
            return False
        if len(game.battle()) > 1:  # a war's prize
            return self._saved >= 0 or _hidden_cards(game) >= GREAT_PRIZE
        # Until the pot is picked up, the numbers on show may not bear out "is ahead".
        return moment is not None and moment.occasion != "lead" and self._saved == MOST_SAVED


def _hidden_cards(game: War) -> int:
    return sum(len(cards) for flip in game.battle() for cards in flip.down)

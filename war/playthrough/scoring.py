"""What a finished game adds to its players' scores, and who earns a present."""

from collections import Counter

from war.engine.starting import new_game
from war.playthrough.playthrough import Playthrough
from war.storage.family.chosen_players import count_losses
from war.storage.family.profile import Score
from war.storage.family.roster import GameScores
from war.storage.saved_game import FLIPS_FOR_A_PRESENT
from war.storage.store import Store


def count(store: Store, playthrough: Playthrough) -> None:
    """Unless it is unfinished, or has been counted already."""
    if not playthrough.game.outcome or store.roster.has_counted(playthrough.id):
        return
    scores = tuple(
        Score(
            who,
            won=seat in playthrough.winners,
            biggest_war=playthrough.story.biggest(seat) if playthrough.parts.biggest_is_scored else 0,
            earned_present=_earns_a_present(playthrough, seat),
        )
        for seat, who in enumerate(playthrough.cast)
    )
    store.count_game(GameScores(playthrough.id, scores))
    if playthrough.winners:
        store.keep_settings(count_losses(store.settings, scores))


def _earns_a_present(playthrough: Playthrough, seat: int) -> bool:
    """For enough flips by hand, or else for every one that the seat had in a whole game."""
    by_hand = playthrough.match.flips_by_hand[seat]
    if seat not in playthrough.match.people or not by_hand:
        return False
    if by_hand >= FLIPS_FOR_A_PRESENT:
        return True
    return not _was_cut_short(playthrough) and by_hand >= _flips_of_each(playthrough)[seat]


def _was_cut_short(playthrough: Playthrough) -> bool:
    """By "Three more flips"."""
    game = playthrough.game
    ended_at_a_limit = game.outcome is not None and game.outcome.reason == "limit"
    return ended_at_a_limit and game.limit != game.rules.flips and playthrough.match.seconds_left != 0


def _flips_of_each(playthrough: Playthrough) -> Counter[int]:
    again = new_game(playthrough.game.setup)
    flips = Counter[int]()
    for _ in again.retrace(playthrough.game.history()):
        flips.update(playthrough.parts.flipped(again))
    return flips

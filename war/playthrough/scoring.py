"""What a finished game adds to its players' scores, and who earns a present."""

from dataclasses import replace

from war.playthrough.medals import challenge_of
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
    challenge = challenge_of(playthrough)
    is_practice = playthrough.game.setup.practice
    scores = tuple(
        Score(
            who,
            won=seat in playthrough.winners,
            biggest_war=playthrough.story.biggest(seat) if playthrough.parts.biggest_is_scored else 0,
            earned_present=_earns_a_present(playthrough, seat),
            record=challenge.record if challenge and challenge.seat == seat else None,
            was_practice=is_practice,
        )
        for seat, who in enumerate(playthrough.cast)
    )
    store.count_game(GameScores(playthrough.id, scores))
    settings = replace(store.settings, games_finished=store.settings.games_finished + 1)
    if playthrough.winners and not is_practice:
        settings = count_losses(settings, scores)
    store.keep_settings(settings)


def _earns_a_present(playthrough: Playthrough, seat: int) -> bool:
    """For enough flips by hand, or else for every one that the seat had in a whole game."""
    by_hand = playthrough.match.flips_by_hand[seat]
    if seat not in playthrough.match.people or not by_hand:
        return False
    return by_hand >= FLIPS_FOR_A_PRESENT or playthrough.was_all_by_hand(seat)

"""`war replay`: one game as text."""

import json
from collections.abc import Iterator

from war.cli.phrases import listed
from war.cli.wording import WORDINGS
from war.engine.cards import name
from war.engine.game import Game, Outcome

_REASONS = {
    "stand-off": "nobody has a card left for the war",
    "all-cards": "no other seat has a card",
    "piles-empty": "the piles have run out",
    "first-out": "a seat has run out of cards",
    "limit": "the limit is reached",
}


def to_the_end(game: Game) -> Iterator[None]:
    while game.outcome is None:
        game.step()
        yield


def replay(game: Game, steps: Iterator[None], as_json: bool) -> None:
    """Print `game` as `steps` moves it on."""
    if as_json:
        for _ in steps:
            pass
        print(json.dumps(_facts(game)))
        return
    wording = WORDINGS[game.rules.game]
    flips_before = 0
    for _ in steps:
        step = wording.last_step(game)
        if not step:
            continue
        number = game.flips if game.flips > flips_before else ""  # not every step has a flip
        flips_before = game.flips
        counts = " ".join(f"{count:>2}" for count in game.counts())
        print(f"{number:>5}  {step}  {counts}")
    deal = "" if game.setup.piles else f"Deal {game.setup.deal}: "
    print(f"{deal}{listed(wording.statistics(game))}; the counts are {listed(game.counts())}.")
    print(_verdict(game.outcome))


def _verdict(outcome: Outcome | None) -> str:
    if outcome is None:
        return "The game is not finished."
    if outcome.reason == "endless":
        return "The game is endless: the cards would go round for ever."
    seats = listed(seat + 1 for seat in outcome.winners)
    if len(outcome.winners) == 1:
        return f"Seat {seats} wins: {_REASONS[outcome.reason]}."
    return f"Seats {seats} draw: {_REASONS[outcome.reason]}."


def _facts(game: Game) -> dict[str, object]:
    winners = game.outcome.winners if game.outcome else ()
    return {
        "reason": game.outcome.reason if game.outcome else None,
        "winners": [seat + 1 for seat in winners],
        "battles": game.battles,
        "flips": game.flips,
        "wars": game.wars,
        "counts": game.counts(),
        "piles": [[name(card) for card in pile] for pile in game.piles],
    }

"""`war replay`: one game as text."""

import json
from collections.abc import Iterable, Iterator

from war.cli.phrases import counted, listed
from war.engine.cards import Card, name
from war.engine.game import Game
from war.engine.ratscrew.game import Ratscrew
from war.engine.rules import strengths
from war.engine.war.game import Flip, War

_SIGNS = {"sum": "+", "difference": "-", "product": "x"}
_PATTERNS = {
    "top-bottom": "a top that matches the bottom",
    "marriage": "a king beside a queen",
    "ten": "two cards that make ten",
}
_REASONS = {
    "stand-off": "nobody has a card left for the war",
    "all-cards": "no other seat has a card",
    "piles-empty": "the piles have run out",
    "limit": "the limit is reached",
}


def to_the_end(game: Game) -> Iterator[None]:
    while game.outcome is None:
        game.step()
        yield


def replay(game: Game, steps: Iterator[None], as_json: bool) -> None:
    """Print `game` as `steps` moves it on."""
    flips = 0
    for _ in steps:
        if not as_json:
            number, flips = (game.flips if game.flips > flips else ""), game.flips
            print(f"{number:>5}  {_story(game)}  {' '.join(f'{count:>2}' for count in game.counts())}")
    print(json.dumps(_facts(game)) if as_json else _result(game))


def _story(game: Game) -> str:
    if isinstance(game, War):
        return _flip(game)
    assert isinstance(game, Ratscrew)
    return f"{_move(game):<62}"


def _flip(game: War) -> str:
    battle = game.battle()
    flip = battle[-1]
    if len(flip.best) == 1:
        pot = sum(len(cards) for each in battle for cards in each.down + each.up)
        verdict = f"seat {flip.best[0] + 1} takes {pot}{', underdog!' if flip.upset else ''}"
    else:
        verdict = "War!" if flip.best else "stand-off"
    rules = game.rules
    width = (3 if rules.cards_turned == 1 else 11) + (4 * rules.face_down + 2 if rules.face_down else 1)
    hands = " | ".join(f"{_hand(game, battle, seat):>{width}}" for seat in game.seats)
    return f"{hands}   {verdict:<{26 if rules.underdog else 15}}"


def _hand(game: War, battle: tuple[Flip, ...], seat: int) -> str:
    """Face-down cards go in square brackets; a card that fights a second time is starred."""
    flip = battle[-1]
    down = f"[{_names(flip.down[seat])}] " if flip.down[seat] else ""
    if seat not in flip.scores:
        return down + "-"
    shown = next(each.up[seat] for each in reversed(battle) if each.up[seat])
    text = _names(shown)
    if len(shown) == 2:
        greater_first = sorted(shown, key=strengths(game.rules).__getitem__, reverse=True)
        text = f"{_SIGNS[game.rules.compare].join(map(name, greater_first))}={flip.scores[seat]}"
    return down + ("" if flip.up[seat] else "*") + text


def _move(game: Ratscrew) -> str:
    move = game.last_move
    assert move is not None
    seat = f"seat {move.seat + 1}"
    if move.kind == "play":
        challenge = f"; seat {game.turn + 1} has {counted(game.chances, 'chance')}" if game.chances else ""
        return f"{seat} plays {_names(move.cards)}{challenge}"
    if move.kind == "wrong-slap":
        return f"{seat} slaps wrongly and {f'pays {_names(move.cards)}' if move.cards else 'is out'}"
    slap = f" slaps {_PATTERNS.get(move.pattern, f'a {move.pattern}')} and" if move.pattern else ""
    return f"{seat}{slap} takes {counted(len(move.cards), 'card')}"


def _result(game: Game) -> str:
    outcome = game.outcome
    if outcome is None:
        verdict = "The game is not finished."
    elif outcome.reason == "endless":
        verdict = "The game is endless: the cards would go round for ever."
    else:
        seats = listed(seat + 1 for seat in outcome.winners)
        who = f"Seat {seats} wins" if len(outcome.winners) == 1 else f"Seats {seats} draw"
        verdict = f"{who}: {_REASONS[outcome.reason]}."
    if isinstance(game, War):
        tallies = [counted(game.flips, "flip"), counted(game.battles, "battle"), counted(game.wars, "war")]
    else:
        tallies = [counted(game.flips, "card") + " played", counted(game.battles, "centre") + " taken"]
    deal = "" if game.setup.piles else f"Deal {game.setup.deal}: "
    return f"{deal}{listed(tallies)}; the counts are {listed(game.counts())}.\n{verdict}"


def _facts(game: Game) -> dict[str, object]:
    return {
        "reason": game.outcome and game.outcome.reason,
        "winners": [seat + 1 for seat in game.outcome.winners] if game.outcome else [],
        "battles": game.battles,
        "flips": game.flips,
        "wars": game.wars,
        "counts": game.counts(),
        "piles": [[name(card) for card in pile] for pile in game.piles],
    }


def _names(cards: Iterable[Card]) -> str:
    return " ".join(map(name, cards))

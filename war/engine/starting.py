"""Starting a game, and refusing a setup that makes none."""

from war.engine.cards import JOKERS, TOO_MANY_JOKERS, BadSetupError, Card, name, rank_of
from war.engine.game import Game
from war.engine.games import GAMES
from war.engine.lengths import TO_THE_END, length_of
from war.engine.options import conflict
from war.engine.setup import LAST_DEAL, SEATS, Setup


def new_game(setup: Setup) -> Game:
    check_setup(setup)
    return GAMES[setup.rules.game].start(setup)


def check_setup(setup: Setup) -> None:
    """Raises `BadSetupError` unless it can be played."""
    problem = conflict(setup.rules)
    if problem:
        raise BadSetupError(problem)
    game = GAMES[setup.rules.game]
    if not game.has_limits and length_of(setup.rules) != TO_THE_END:
        raise BadSetupError(f"{game.title} is always played to the end.")
    if not 0 <= setup.deal <= LAST_DEAL:
        raise BadSetupError(f"A deal number must be from 0 to {LAST_DEAL:,}.")
    _check_seats(setup)
    if setup.head_start is not None:
        _check_head_start(setup)
    if setup.piles is not None:
        _check_cards(setup, setup.piles)


def _check_seats(setup: Setup) -> None:
    game = GAMES[setup.rules.game]
    seats = len(setup.piles or setup.players)
    if seats not in SEATS:
        raise BadSetupError(f"A game has 2 to 4 seats, not {seats}.")
    if seats not in game.seats:
        raise BadSetupError(f"{game.title} cannot be played with {seats} seats.")
    if setup.piles is not None and len(setup.piles) != len(setup.players):
        raise BadSetupError(f"There are {len(setup.piles)} piles for {len(setup.players)} players.")
    for player in setup.players:
        if player not in game.players:
            raise BadSetupError(f"{game.title} has no {player} player, only {', '.join(game.players)}.")


def _check_head_start(setup: Setup) -> None:
    game = GAMES[setup.rules.game]
    seats = len(setup.players)
    if not game.has_head_start:
        raise BadSetupError(f"{game.title} has no head start.", "head_start")
    if not game.high_cards_help(setup.rules):
        raise BadSetupError("High cards are no help in this game, so it has no head start.", "head_start")
    if setup.piles is not None:
        raise BadSetupError("A head start is dealt, so it cannot go with given piles.", "head_start")
    if setup.head_start not in range(seats):
        raise BadSetupError(f"The head start must go to one of the {seats} seats.", "head_start")


def _check_cards(setup: Setup, piles: tuple[tuple[Card, ...], ...]) -> None:
    rules = setup.rules
    deck = rules.cards(len(piles))
    seen = set()
    for number, pile in enumerate(piles, 1):
        if not pile:
            raise BadSetupError(f"Pile {number} is empty.")
        for card in pile:
            if card in JOKERS and rules.jokers == "none":
                raise BadSetupError("JK needs a game with jokers.", "jokers")
            if card in JOKERS and card not in deck:
                raise BadSetupError(TOO_MANY_JOKERS)
            if rank_of(card) == 10 and rules.compare == "digits":
                raise BadSetupError(f"{name(card)} is not a digit, so the 10s are left out of this game.")
            if card not in deck:
                raise BadSetupError(f"{name(card)} is not in the {rules.deck}-card deck.")
            if card in seen:
                raise BadSetupError(f"{name(card)} is given twice.")
            seen.add(card)
    game = GAMES[rules.game]
    if game.needs_equal_piles and len(set(map(len, piles))) > 1:
        raise BadSetupError(f"{game.title} needs piles of one length.")

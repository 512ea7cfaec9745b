"""A game of skill, alone against one computer: its medal, and the step to the next level."""

from dataclasses import replace
from itertools import pairwise
from typing import Literal, NamedTuple, get_args

from war.playthrough.playthrough import Playthrough
from war.storage.family.record import Level, Record
from war.storage.store import Store

LEVELS: tuple[Level, ...] = get_args(Level)
NEXT_LEVEL = dict(pairwise(LEVELS))

Hindrance = Literal["head-start", "not-by-hand"]


class Challenge(NamedTuple):
    seat: int
    player: str
    record: Record  # of this game alone
    hindrance: Hindrance | None  # that kept a win from earning the medal


def challenge_of(playthrough: Playthrough) -> Challenge | None:
    """None for any other kind of game, and for one whose cards were given."""
    game = playthrough.game
    setup = game.setup
    levels = [level for level in LEVELS if level in setup.players]
    people = playthrough.match.people
    if (
        not (playthrough.takes_skill and levels and len(people) == 1 and len(setup.players) == 2)
        or setup.piles
    ):
        return None
    (seat,) = people
    won = playthrough.winners == (seat,)
    hindrance = _hindrance(playthrough, seat)
    counts_cards = not hindrance and playthrough.parts.keeps_most_cards(game.rules)
    record = Record(
        game.rules.game,
        levels[0],
        medal=won and not hindrance,
        most_cards=game.counts()[seat] if counts_cards else 0,
        wins_running=1 if won else 0,
    )
    return Challenge(seat, playthrough.cast[seat].id, record, hindrance if won else None)


def record_so_far(store: Store, challenge: Challenge) -> Record:
    return store.roster[challenge.player].record_at(challenge.record.game, challenge.record.level)


def most_cards_yet(store: Store, challenge: Challenge) -> int | None:
    """If this game, which is still to be counted, has broken a record."""
    cards = challenge.record.most_cards
    return cards if 0 < record_so_far(store, challenge).most_cards < cards else None


def suggest_next_level(store: Store, challenge: Challenge) -> Level | None:
    """Nobody is told so twice."""
    record = record_so_far(store, challenge)
    if not record.is_ready_to_move_on:
        return None
    profile = store.roster[challenge.player].with_record(replace(record, outgrown=True))
    store.keep_roster(store.roster.updating(profile))
    return NEXT_LEVEL.get(record.level)


def _hindrance(playthrough: Playthrough, seat: int) -> Hindrance | None:
    if playthrough.game.setup.head_start_holder == seat:
        return "head-start"
    return None if playthrough.was_all_by_hand(seat) else "not-by-hand"

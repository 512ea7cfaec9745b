"""Who the settings seat at the next game: the computer's level, and who has the head start."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from war.engine.learning import stage_of
from war.engine.options import can_have_head_start, easy_needs_head_start, levels_differ
from war.engine.rules import Rules
from war.engine.setup import Player, Setup
from war.storage.family.character import COMPUTER, Character
from war.storage.family.chosen_rules import rules_in_play
from war.storage.family.profile import Score
from war.storage.family.record import Level
from war.storage.family.settings import NOBODY, HeadStart, LosingRun, Settings, StoredPlayer

LOSSES_BEFORE_AN_OFFER = 3


def next_setup(settings: Settings, deal: int = 1) -> Setup:
    rules = rules_in_play(settings)
    players = players_in_play(settings)
    return Setup(rules, players, deal, head_start=_head_start(settings, rules, players))


def setup_again(settings: Settings, finished: Setup, deal: int) -> Setup:
    """One more game like that one. If the menu did not choose it, it may have a head start of its own."""
    rules = finished.rules
    players = finished.players
    head_start = _head_start(settings, rules, players)
    from_the_menu = rules == rules_in_play(settings) and players == players_in_play(settings)
    if head_start is None and not from_the_menu:
        head_start = finished.head_start
    return Setup(rules, players, deal, head_start=head_start)


def players_in_play(settings: Settings) -> tuple[StoredPlayer, ...]:
    """A level that would play just like Normal is Normal, and stays stored for games where it matters."""
    offered = ("human", *levels_to_offer(settings))
    return tuple(player if player in offered else "normal" for player in settings.players)


def levels_to_offer(settings: Settings) -> tuple[Level, ...]:
    rules = rules_in_play(settings)
    seats = len(settings.players)
    if levels_differ(rules, seats):
        return "easy", "normal", "hard"
    if settings.players.count("human") == 1 and easy_needs_head_start(rules, seats):
        return "easy", "normal"
    return ("normal",)


def computer_level(settings: Settings) -> Level:
    """That of the computers at the table if they agree, or else the last one chosen."""
    levels = {player for player in settings.players if player != "human"}
    return levels.pop() if len(levels) == 1 else settings.level


def add_computer(settings: Settings) -> Settings:
    return replace(settings, players=(*settings.players, computer_level(settings)))


def remove_computer(settings: Settings, seat: int) -> Settings:
    """The later seats move up."""
    players = [player for number, player in enumerate(settings.players) if number != seat]
    cast = [who for number, who in enumerate(settings.cast) if number != seat]
    return replace(settings, players=tuple(players), cast=(*cast, None), level=computer_level(settings))


def change_places(settings: Settings) -> Settings:
    """Each person moves to the seat of the one before."""
    first, *others = settings.people
    moved = iter((*others, first))
    cast = [next(moved) if player == "human" else None for player in settings.players]
    return replace(settings, cast=(*cast, *NOBODY)[: len(NOBODY)])


def choose_seats_level(settings: Settings, seat: int, level: Level) -> Settings:
    players = list(settings.players)
    players[seat] = level
    return replace(settings, players=tuple(players), level=level)


def choose_level(settings: Settings, level: Level) -> Settings:
    """For every computer at the table."""
    players = tuple(player if player == "human" else level for player in settings.players)
    return replace(settings, players=players, level=level)


def give_head_start(settings: Settings, seat: int, who: Character) -> Settings:
    return replace(settings, head_start=HeadStart(who.id, seat if who.id == COMPUTER else None))


def given_head_start(settings: Settings, players: tuple[Player, ...]) -> int | None:
    """The seat of whoever the family gave it to, if they are playing."""
    people = iter(settings.people)
    for seat, player in enumerate(players):
        person = next(people, None) if player == "human" else None
        if settings.head_start == (HeadStart(person.id) if person else HeadStart(COMPUTER, seat)):
            return seat
    return None


def count_losses(settings: Settings, scores: Iterable[Score]) -> Settings:
    """Bring each person's run of losses up to date with a game that somebody won."""
    runs = {run.player: run.losses for run in settings.losses_running}
    for score in scores:
        before = runs.pop(score.who.id, 0)
        if score.who.id != COMPUTER and not score.won:
            runs[score.who.id] = min(before + 1, LOSSES_BEFORE_AN_OFFER)
    return replace(settings, losses_running=tuple(LosingRun(*run) for run in runs.items()))


def seat_to_offer_head_start(settings: Settings, finished: Setup, cast: Sequence[Character]) -> int | None:
    if not can_have_head_start(finished.rules):
        return None
    holder = setup_again(settings, finished, finished.deal).head_start
    due = {run.player for run in settings.losses_running if run.losses >= LOSSES_BEFORE_AN_OFFER}
    for seat, who in enumerate(cast):
        if who.id in due and seat != holder:
            return seat
    return None


def seats_asked(settings: Settings, setup: Setup, cast: Sequence[Character]) -> tuple[int, ...]:
    """Those who are put questions. Somebody who is excused is asked all the same if nobody else would be."""
    if not (settings.ask or stage_of(setup.rules, len(setup.players))):
        return ()
    people = tuple(seat for seat, player in enumerate(setup.players) if player == "human")
    return tuple(seat for seat in people if cast[seat].id not in settings.not_asked) or people


def choose_asked(settings: Settings, people: Iterable[str], asked: Iterable[str]) -> Settings:
    """Of these people, only those are to be asked."""
    not_asked = {*settings.not_asked, *people} - set(asked)
    return replace(settings, not_asked=tuple(sorted(not_asked)))


def _head_start(settings: Settings, rules: Rules, players: tuple[Player, ...]) -> int | None:
    if not can_have_head_start(rules):
        return None
    given = given_head_start(settings, players)
    if given is not None:
        return given
    alone_against_easy = players.count("human") == 1 and "easy" in players
    if alone_against_easy and easy_needs_head_start(rules, len(players)):
        return players.index("human")
    return None

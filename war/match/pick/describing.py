"""A beat of Pick War in plain terms: each card, each animal's mood, and what is said."""

from typing import NamedTuple

from war.match.beats import REST, Beat, joy
from war.match.description import OPEN_HAND, Mood, Speech, TableCard
from war.match.options import PlayOptions
from war.match.pick.staging import Hands, Spread
from war.match.war import staging as duel
from war.match.war.describing import cry_for
from war.match.war.moments import Moment
from war.match.wording import card_count
from war.words import _


class Turn(NamedTuple):
    seat: int
    leads: bool  # or else it answers


class PickDetail(NamedTuple):
    hands: Hands
    turn: Turn | None  # as soon as the table has shown whose it is
    thinking: bool  # the computer is, about that turn
    wars: int
    cry: str  # while a war is being fought
    stake: str
    moment: Moment | None


def cards(spread: Spread, raised: dict[int, int | None]) -> list[TableCard]:
    """`raised` has the place of the card that each person has chosen."""
    held = [
        TableCard(card, seat, OPEN_HAND, True, "best" if place == raised.get(seat) else "plain")
        for seat, places in enumerate(spread.hands)
        for place, card in enumerate(places)
        if card is not None
    ]
    return [*held, *spread.played]  # a card that is played flies over its neighbours


def mood(beat: Beat[Spread], seat: int, turn: Turn | None) -> Mood:
    spread = beat.middle
    if beat.kind in (duel.THROW, duel.WAR):
        return "throwing"
    if beat.kind is duel.TIE:
        return "surprised"
    if beat.kind is duel.HEAD_START:
        return "delighted" if seat == beat.winner else "clapping"
    if spread.settled:
        return joy(beat.battle) if seat == beat.winner else "shrugging"
    if spread.wars:
        return "determined"
    return "hopeful" if turn and turn.seat == seat else "calm"


def notice(beat: Beat[Spread], names: tuple[str, ...]) -> str:
    spread = beat.middle
    if beat.winner is not None and not spread.settled:
        return _("A head start for {name}!").format(name=names[beat.winner])
    if beat.winner is None and spread.settled:
        return _("A tie on the last cards: you each keep yours")
    if beat.winner is not None and spread.wars > 1:  # single ones are too common here for a second banner
        return _("{name} wins {cards}!").format(name=names[beat.winner], cards=card_count(len(spread.played)))
    is_at_war = spread.wars and not spread.settled
    return _("Last flip!") if beat.kind is REST and _is_last_flip(spread) and not is_at_war else ""


def war_cry(beat: Beat[Spread]) -> str:
    spread = beat.middle
    if not spread.wars or spread.settled or beat.kind in (duel.TIE, duel.THROW):
        return ""
    return cry_for(spread.wars)


def speech(beat: Beat[Spread], first_turn: Turn | None, options: PlayOptions) -> Speech:
    """Little is said, because the child is thinking. `first_turn` is a person's first of the game."""
    if beat.kind is duel.WAR:
        return Speech(("war" if beat.middle.wars == 1 else "war-again",))
    if beat.kind is duel.DECIDE and beat.winner is not None:
        return Speech((f"takes-{options.animals[beat.winner]}",))
    if beat.kind is duel.HEAD_START:
        return Speech(("head-start",))
    if beat.kind is REST and first_turn:
        return Speech(("you-lead",) if first_turn.leads else ("pick-a-card",))
    return Speech()


def _is_last_flip(spread: Spread) -> bool:
    return max(sum(card is not None for card in places) for places in spread.hands) == 1

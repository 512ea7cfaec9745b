"""One idea for a child who has lost: the habit that cost the most, at the moment when it was plainest."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from war.engine.cards import Card
from war.engine.pick.game import Pick
from war.engine.pick.view import View, without
from war.engine.pick.weighing import weigh
from war.engine.rules import strengths
from war.match.pick.staging import NO_HANDS, Hands, refilled

Kind = Literal["win", "cheap", "spare", "war", "look", "lead-low"]

WORTH_TELLING = 0.5  # cards: any less, and the child's own choice was as good


class Idea(NamedTuple):
    kind: Kind
    seat: int
    hands: Hands
    played: Card
    met: Card  # the other seat's card in that flip
    better: Card
    would_meet: Card | None  # the other seat's lead. A lead's answer cannot be known
    gain: float  # in cards, as Hard reckons it


def best_idea(game: Pick, seat: int) -> Idea | None:
    """It goes by what could be seen at the time, and never by how the cards happened to fall."""
    by_kind: dict[Kind, list[Idea]] = defaultdict(list)
    for idea in _every_idea(game, seat):
        by_kind[idea.kind].append(idea)
    dearest = max(by_kind.values(), key=lambda ideas: sum(idea.gain for idea in ideas), default=[])
    return max(dearest, key=lambda idea: idea.gain, default=None)


def _every_idea(game: Pick, seat: int) -> Iterator[Idea]:
    strength = strengths(game.rules)
    cards = [card for (card,) in game.history().choices]
    again = Pick(game.setup)
    hands = NO_HANDS
    for step, played in enumerate(cards):
        hands = refilled(hands, again)
        if again.turn == seat:
            view = again.view()
            worth = weigh(view)
            met = cards[step + 1] if again.lead is None else again.lead
            for kind, better in _other_ways(view, strength[played], strength[met]):
                gain = worth[better] - worth[strength[played]]
                if gain >= WORTH_TELLING:
                    card = again.hand(seat)[view.hand.index(better)]
                    yield Idea(kind, seat, hands, played, met, card, again.lead, gain)
        again.play(played)


def _other_ways(view: View, played: int, met: int) -> Iterator[tuple[Kind, int]]:
    """Each idea whose words are true of this moment, and the card that it would play."""
    winning = view.winning_cards
    weakest = min(view.hand)
    if view.lead is None:
        if played < met and winning:
            yield "look", min(winning)
        elif played < met and played == max(view.hand) > weakest:
            yield "lead-low", weakest
        return
    if view.lead in view.hand and played != view.lead and _keeps_the_best_card(view, view.lead):
        yield "war", view.lead
    if played < met and winning:
        yield "win", min(winning)
    elif played > met and played > min(winning):
        yield "cheap", min(winning)
    elif weakest < played < met:
        yield "spare", weakest


def _keeps_the_best_card(view: View, tied: int) -> bool:
    return max(without(view.hand, tied), default=0) > max(without(view.other_hand, tied), default=0)

"""The choreography of Pick War: which cards lie on the table in each beat of a lead and of its answer."""

from dataclasses import dataclass, replace

from war.engine.cards import Card
from war.engine.pick.game import HAND_SIZE, Pick
from war.match.beats import DEAL, REST, Beat, Counts
from war.match.description import GIFT, BeatKind, TableCard
from war.match.war import staging as duel
from war.match.war.describing import DUEL, STAKE

LEAD = BeatKind("lead", 0.45, 0.34, "slide", lingers=True)
SWEEP_AND_LEAD = BeatKind("lead", 0.68, 0.56, "slide", still_for=0.26)
ANSWER = BeatKind("answer", 0.45, 0.34, "flip", lingers=True)
DRAW = BeatKind("draw", 0.42, 0.3, "lift", lingers=True)

Places = tuple[Card | None, ...]  # of one hand, from the left. A card keeps its place until it is played
Hands = tuple[Places, ...]

NO_HANDS: Hands = ((None,) * HAND_SIZE,) * 2


@dataclass(frozen=True)
class Spread:
    """All the cards that are out of their piles."""

    hands: Hands = NO_HANDS
    played: tuple[TableCard, ...] = ()
    wars: int = 0  # so far in this battle
    settled: bool = False  # the battle is over, and its cards wait to be picked up


def opening(game: Pick) -> list[Beat[Spread]]:
    """Any head start is shown, the piles are dealt, and the hands are drawn."""
    dealt = Counts.of(game)
    beats = [Beat(DEAL, 0, dealt, Spread()), replace(Staging(game, NO_HANDS).rest(), kind=DRAW)]
    holder = game.setup.head_start_holder
    if holder is None:
        return beats
    undealt = dealt._replace(piles=(0, 0))
    gifts = []
    for kind in duel.OFFER, duel.HEAD_START:
        cards = tuple(
            TableCard(card, holder, GIFT, kind is duel.HEAD_START) for card in game.head_start_cards
        )
        gifts.append(Beat(kind, -1, undealt, Spread(played=cards), holder))
    return gifts + beats


def refilled(hands: Hands, game: Pick) -> Hands:
    """As the engine has them now: a card that was drawn takes the place of the one that was played."""
    filled = []
    for seat, places in enumerate(hands):
        held = game.hand(seat)
        drawn = iter(card for card in held if card not in places)
        filled.append(tuple(card if card in held else next(drawn, None) for card in places))
    return tuple(filled)


def hands_so_far(game: Pick) -> Hands:
    """So that a stored game comes back with each card where it was."""
    again = Pick(game.setup)
    hands = refilled(NO_HANDS, again)
    for _ in again.retrace(game.history()):
        hands = refilled(hands, again)
    return hands


class Staging:
    """The engine's latest step, as beats. `hands` are as they were before it."""

    def __init__(self, game: Pick, hands: Hands) -> None:
        self._game = game
        self._hands = hands
        self._is_new_battle = not game.battle or (game.lead is not None and not game.at_war)
        self._flips = () if self._is_new_battle else game.battle

    def rest(self) -> Beat[Spread]:
        """A battle's cards stay on the table until the next lead."""
        game = self._game
        hands = refilled(self._hands, game)
        if self._flips and not game.at_war:
            return self._beat(REST, self._judged(hands, all_shown=True))
        played = self._stake(len(self._flips))
        if game.lead is not None:
            played += (TableCard(game.lead, game.leader, DUEL, face_up=True),)
        return self._beat(REST, Spread(_without(hands, played), played, len(self._flips)))

    def lead(self) -> list[Beat[Spread]]:
        sweeps = self._is_new_battle and self._game.battles
        return [replace(self.rest(), kind=SWEEP_AND_LEAD if sweeps else LEAD)]

    def answer(self) -> list[Beat[Spread]]:
        game = self._game
        flip = self._flips[-1]
        wars = len(self._flips) - 1
        met = self._stake(wars) + tuple(
            TableCard(card, seat, DUEL, face_up=True) for seat, card in enumerate(flip.up)
        )
        gaps = _without(self._hands, met)
        beats = [self._beat(ANSWER, Spread(gaps, met, wars))]
        if flip.winner is None:
            return beats + self._tie(Spread(gaps, tuple(map(_glowing, met)), wars + 1))
        beats.append(self._beat(duel.DECIDE if wars else duel.SHOW, self._judged(gaps, all_shown=False)))
        if any(earlier.down for earlier in self._flips):
            beats.append(self._beat(duel.LOOT, self._judged(gaps, all_shown=True)))
        rest = self.rest()
        if game.outcome:
            beats.append(replace(rest, kind=duel.LAST_LOOK))
        elif rest.middle.hands != gaps:
            beats.append(replace(rest, kind=DRAW))
        return beats

    def _tie(self, tied: Spread) -> list[Beat[Spread]]:
        """As the pillows burst, the tied cards are blown aside, and the cry has the middle."""
        not_yet_laid = self._flips[-1].down
        staked = tuple(card for card in self._stake(tied.wars) if card.card not in not_yet_laid)
        cleared = replace(tied, played=staked)
        war = replace(self._beat(duel.WAR, cleared), sound=duel.bump(tied.wars))
        beats = [self._beat(duel.TIE, tied), self._beat(duel.THROW, tied), war]
        rest = self.rest()
        if self._game.outcome:
            return [*beats, replace(rest, kind=duel.EXPLAIN)]
        if rest.middle.hands != tied.hands:
            beats.append(self._beat(DRAW, replace(cleared, hands=rest.middle.hands)))
        return [*beats, replace(rest, kind=duel.DOWN)]

    def _stake(self, flips: int, all_shown: bool = False) -> tuple[TableCard, ...]:
        """The cards of the battle's first few ties."""
        cards = []
        for flip in self._flips[:flips]:
            cards += [TableCard(card, seat, STAKE, face_up=True) for seat, card in enumerate(flip.up)]
            cards += [TableCard(card, seat, STAKE, all_shown) for seat, card in enumerate(flip.down)]
        return tuple(cards)

    def _judged(self, hands: Hands, all_shown: bool) -> Spread:
        *ties, last = self._flips
        pair = tuple(
            TableCard(card, seat, DUEL, True, "best" if last.winner in (seat, None) else "beaten")
            for seat, card in enumerate(last.up)
        )
        return Spread(hands, self._stake(len(ties), all_shown) + pair, len(ties), settled=True)

    def _beat(self, kind: BeatKind, spread: Spread) -> Beat[Spread]:
        """Its counts are of what is on show. The bar moves at the verdict, though the cards stay."""
        game = self._game
        is_decided = bool(self._flips) and not game.at_war  # in the engine
        not_picked_up = game.pot() if is_decided else []
        aside = [sum(card not in not_picked_up for card in heap) for heap in game.aside]
        out_of_play = sum(aside) // len(game.seats)  # of each seat's dealt cards
        piles = []
        shares = []
        for seat in game.seats:
            in_hand = sum(card is not None for card in spread.hands[seat])
            on_the_table = sum(card.seat == seat for card in spread.played)
            piles.append(game.size // len(game.seats) - out_of_play - on_the_table - in_hand)
            shares.append(game.counts()[seat] if spread.settled else piles[seat] + in_hand + aside[seat])
        battle = game.battles - 1 if is_decided else game.battles
        winner = self._flips[-1].winner if spread.settled else None
        return Beat(kind, battle, Counts(tuple(piles), tuple(aside), tuple(shares)), spread, winner)


def _without(hands: Hands, played: tuple[TableCard, ...]) -> Hands:
    gone = {card.card for card in played}
    return tuple(tuple(None if card in gone else card for card in places) for places in hands)


def _glowing(card: TableCard) -> TableCard:
    return card._replace(verdict="best") if card.spot == DUEL else card

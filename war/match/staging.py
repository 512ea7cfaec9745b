"""The choreography of a flip of War: which cards lie on the table in each of its beats."""

from dataclasses import dataclass, replace

from war.engine.cards import Card
from war.engine.war.game import Flip
from war.match.beats import Beat, Kind, Tally


@dataclass(frozen=True)
class Laid:
    card: Card
    seat: int
    face_up: bool
    duelling: bool  # being compared, rather than lying at stake beside the duel
    just_hidden: bool = False  # face down, in the latest war


@dataclass(frozen=True)
class Battlefield:
    cards: tuple[Laid, ...] = ()
    wars: int = 0  # so far in this battle
    flip: Flip | None = None  # once its cards are face up
    judged: bool = False
    last_flip: bool = False  # of the game
    last_cards: tuple[int, ...] = ()  # the seats that are playing theirs
    staying: tuple[int, ...] = ()  # the seats with no card, about to fight on with the one they show

    @property
    def shown(self) -> dict[int, list[Card]]:
        """The cards that each seat has face up in the duel."""
        hands: dict[int, list[Card]] = {}
        for laid in self.cards:
            if laid.duelling and laid.face_up:
                hands.setdefault(laid.seat, []).append(laid.card)
        return dict(sorted(hands.items()))


def after(flips: tuple[Flip, ...]) -> Battlefield:
    """The table once these flips of a battle have been shown and judged."""
    field = Battlefield()
    for flip in flips:
        field = _judge(_turn(_lay(_stake(field, flip, _downs(flip)), flip), flip))
    return field


def stage(
    flips: tuple[Flip, ...], before: Tally, now: Tally, ask: bool, last_flip: bool
) -> list[Beat[Battlefield]]:
    """The beats of the last of `flips`, which took the counts from `before` to `now`."""
    start, flip, at_war = after(flips[:-1]), flips[-1], len(flips) > 1
    last_cards = tuple(seat for seat in flip.scores if before.piles[seat] == 1)
    beats: list[Beat[Battlefield]] = []

    def add(kind: Kind, field: Battlefield) -> None:
        fresh = [laid.seat for laid in field.cards[len(start.cards) :]]
        piles = tuple(count - fresh.count(seat) for seat, count in enumerate(before.piles))
        field = replace(field, last_flip=last_flip, last_cards=last_cards)
        beats.append(Beat(kind, Tally(piles, before.aside, now.flips), field))

    for downs in range(1, _downs(flip) + 1):
        add("down", _stake(start, flip, downs))
    field = _stake(start, flip, _downs(flip))
    if flip.scores:
        add("stake" if at_war else "lay", field := _lay(field, flip))
        add("slow-turn" if at_war else "turn", field := _turn(field, flip))
        sums = any(hand[1:] for hand in flip.up)
        if ask or sums:  # a sum is worth a moment's thought even when nobody is asked
            add("ask" if ask else "ponder", field)
        field = _judge(field)
        add("war" if len(flip.best) > 1 else "decide" if at_war or sums or flip.upset else "show", field)
    else:
        add("explain", field := replace(field, flip=flip, judged=True))
    if len(flip.best) > 1:
        return beats
    if not all(laid.face_up for laid in field.cards):
        face_up = tuple(Laid(laid.card, laid.seat, True, laid.duelling) for laid in field.cards)
        add("loot", replace(field, cards=face_up))
    return [*beats, Beat("sweep", now, Battlefield(), flip.best[0] if flip.best else None, len(field.cards))]


def _downs(flip: Flip) -> int:
    return max(map(len, flip.down))


def _stake(field: Battlefield, flip: Flip, downs: int) -> Battlefield:
    """Move the tied cards out of the duel, unless they fight on, and lay some face-down cards by them."""
    staying = tuple(seat for seat in flip.scores if not flip.up[seat])
    cards = [
        Laid(laid.card, laid.seat, laid.face_up, laid.duelling and (laid.seat in staying or not flip.scores))
        for laid in field.cards
    ]
    for nth in range(downs):
        cards += [
            Laid(hand[nth], seat, False, False, True) for seat, hand in enumerate(flip.down) if hand[nth:]
        ]
    return Battlefield(tuple(cards), field.wars, staying=staying)


def _lay(field: Battlefield, flip: Flip) -> Battlefield:
    fresh = (Laid(card, seat, False, True) for seat, hand in enumerate(flip.up) for card in hand)
    return replace(field, cards=(*field.cards, *fresh))


def _turn(field: Battlefield, flip: Flip) -> Battlefield:
    cards = tuple(Laid(laid.card, laid.seat, True, True) if laid.duelling else laid for laid in field.cards)
    return replace(field, cards=cards, flip=flip)


def _judge(field: Battlefield) -> Battlefield:
    assert field.flip
    return Battlefield(field.cards, field.wars + (len(field.flip.best) > 1), field.flip, judged=True)

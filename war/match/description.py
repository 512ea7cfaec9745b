"""The table as a plain value: all that a child can see, hear and do at one moment.

The renderer is given this and nothing else, so what a test reads here is what the picture shows.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, NamedTuple

from war.engine.cards import Card

Mood = Literal[
    "calm",
    "hopeful",
    "surprised",
    "throwing",  # its pillow
    "determined",
    "delighted",
    "clapping",
    "dancing",
    "shrugging",
    "cheering",  # the others on, being out
]
Verdict = Literal["plain", "best", "beaten"]

# The spots that are not a game's own.
GIFT = "gift"  # in the middle, where a head start is shown
OPEN_HAND = "open-hand"  # a seat's cards to choose from, which stay when a pot is taken
WAITING = "waiting"  # a quicker person's next card, face down until the others have tapped


class Mode(Enum):
    BY_HAND = auto()
    AUTO_FLIP = auto()
    FAST_FORWARD = auto()
    SKIPPING = auto()


class Action(NamedTuple):
    """Something to do at the table. One that has ceased to make sense is ignored."""

    name: str  # "flip", "auto", "fast", or one of a game's own
    seat: int = 0
    value: int = 0


MODE_ACTIONS = Action("auto"), Action("fast")  # they belong to no seat


class BeatKind(NamedTuple):
    name: str
    seconds: float  # at the normal pace; infinite for a beat that waits for people
    least: float  # the fewest seconds that impatient tapping can make of it
    sound: str = ""
    lingers: bool = False  # its cards take all of its time to move
    still_for: float = 0  # seconds before its cards move, in which there is something else to see
    snaps: bool = False  # its cards are simply there: flying in so often, they would flicker
    rushing: bool = False  # a stretch of fast-forward, told with no card on show
    asks: bool = False  # it waits for an answer, and so does the clock

    @property
    def can_be_hurried(self) -> bool:
        return self.least < self.seconds


class TableCard(NamedTuple):
    card: Card
    seat: int  # whose pile it came from
    spot: str  # where it lies, in the game's own words
    face_up: bool
    verdict: Verdict = "plain"


class Seat(NamedTuple):
    pile: int
    aside: int
    share: int  # the length of its band on the bar: with the cards that it has won but not yet picked up
    mood: Mood
    status: str = ""  # a word on its pile, in place of the count
    awaited: bool = False  # the table is waiting for this person
    tapped: bool = False  # and the tap is kept until its time comes
    stars: int | None = None  # for right answers, if this person is asked questions


class Speech(NamedTuple):
    """What the host says as a beat begins."""

    lines: tuple[str, ...] = ()
    cuts_in: bool = False  # after the host's present sentence, in place of any that were to follow
    silences: bool = False  # even that sentence, which has ceased to be true
    as_one: bool = False  # its lines are one sentence
    now_or_never: bool = False  # said late, it would hold up lines that must keep time with the picture
    may_repeat: bool = False  # what was said last


def awaited_seats(seats: tuple[Seat, ...]) -> list[int]:
    return [number for number, seat in enumerate(seats) if seat.awaited]


class Journey(NamedTuple):
    """The way to a game's limit."""

    done: float  # from 0 to 1
    steps: int  # in all
    words: str


@dataclass(frozen=True)
class Description[Detail]:
    beat: BeatKind
    beat_number: int  # goes up with each beat, which is the moment to make its sound
    tempo: float  # how much faster than normal things move
    battle: int  # when it goes up, the cards of the one before go to its winner
    deck: int  # how many cards there are
    seats: tuple[Seat, ...]
    cards: tuple[TableCard, ...]  # back to front
    winner: int | None  # of the cards on show
    champions: tuple[int, ...]  # of the game, once all of it has been shown
    notice: str
    sound: str
    speech: Speech
    suggestion: tuple[str, ...]  # for the host to make, if nothing happens
    journey: Journey | None
    mode: Mode
    actions: tuple[Action, ...]
    detail: Detail  # what only one game has to show

    @property
    def pot(self) -> tuple[TableCard, ...]:
        """The cards that have been played."""
        return tuple(card for card in self.cards if card.spot not in (GIFT, OPEN_HAND, WAITING))

    def count(self, seat: int) -> int:
        """The one number for a seat's cards. A pot is in nobody's until it has been picked up."""
        in_hand = sum(card.seat == seat and card.spot == OPEN_HAND for card in self.cards)
        return self.seats[seat].pile + self.seats[seat].aside + in_hand

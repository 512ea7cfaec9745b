"""The table in sentences, for a screen reader. Like the renderer, it knows a game only by its description."""

from abc import ABC, abstractmethod

from war.engine.rules import Rules
from war.match.description import GIFT, Description, Mode, awaited_seats
from war.match.wording import card_count, labelled, star_count
from war.words import _

RUSH_REPORT_EVERY = 4  # seconds: about as long as it takes to say


class Commentator[Detail](ABC):
    def __init__(self, rules: Rules, names: tuple[str, ...]) -> None:
        self.rules = rules
        self.names = names
        self._before: Description[Detail] | None = None
        self._warnings_told: set[str] = set()
        self._rushed_for = 0.0

    @abstractmethod
    def cards(self, shown: Description[Detail]) -> list[str]:
        """Those that lie face up and matter."""

    @abstractmethod
    def _about_beat(self, shown: Description[Detail]) -> list[str]:
        """As it begins. If it says anything, that stands for the notice too."""

    def follow(self, shown: Description[Detail]) -> list[str]:
        """What is new in this description. It must be shown every one."""
        before = self._before
        self._before = shown
        is_new_beat = not before or shown.beat_number != before.beat_number
        if shown.beat.rushing:
            return self._about_rush(shown) if is_new_beat else []
        lines = self._about_beat(shown) if is_new_beat else []
        if lines:
            self._warnings_told.add(shown.notice)
        if not before or before.beat.rushing or _is_before_the_deal(before):
            self._rushed_for = 0
            is_going_on = shown.mode is not Mode.FAST_FORWARD and shown.mode is not Mode.SKIPPING
            lines = [*self.standings(shown), *lines] if is_going_on else lines
        if before and before.winner is None and shown.winner is not None:
            self._warnings_told &= set(self._warnings(shown))
        return [*lines, *self._new_warnings(shown), *self._waiting(shown, before)]

    def standings(self, shown: Description[Detail]) -> list[str]:
        if _is_before_the_deal(shown):
            return []
        return [labelled(self.names[seat], card_count(shown.count(seat))) for seat in range(len(shown.seats))]

    def stars(self, shown: Description[Detail]) -> list[str]:
        seats = zip(self.names, shown.seats, strict=True)
        return [labelled(name, star_count(seat.stars)) for name, seat in seats if seat.stars]

    def overview(self, shown: Description[Detail]) -> list[str]:
        """All that a glance at the table would tell."""
        way = [shown.journey.words] if shown.journey else []
        return [*self.standings(shown), *self.stars(shown), *way, *self.cards(shown), *self._warnings(shown)]

    def _taking(self, shown: Description[Detail]) -> list[str]:
        if shown.winner is None:
            return []
        name = self.names[shown.winner]
        total = shown.count(shown.winner)
        words = _("{name} has {total}, and takes {n} more.")
        return [words.format(name=name, n=len(shown.pot), total=total)]

    def _about_rush(self, shown: Description[Detail]) -> list[str]:
        self._rushed_for += shown.beat.seconds
        if self._rushed_for < RUSH_REPORT_EVERY:
            return []
        self._rushed_for = 0
        return self.standings(shown)

    def _warnings(self, shown: Description[Detail]) -> list[str]:
        """What stays true for a while, such as "Last card!"."""
        notice = [shown.notice] if shown.notice else []
        seats = zip(self.names, shown.seats, strict=True)
        return notice + [labelled(name, seat.status) for name, seat in seats if seat.status]

    def _new_warnings(self, shown: Description[Detail]) -> list[str]:
        """Each is said once, or again if it comes back in a later battle."""
        new = [warning for warning in self._warnings(shown) if warning not in self._warnings_told]
        self._warnings_told.update(new)
        return new

    def _waiting(self, shown: Description[Detail], before: Description[Detail] | None) -> list[str]:
        """When somebody has flipped, and nothing turns because another has not."""
        awaited = awaited_seats(shown.seats)
        if not (before and awaited and set(awaited) < set(awaited_seats(before.seats))):
            return []
        return [_("{name} to play").format(name=self.names[seat]) for seat in awaited]


def _is_before_the_deal[Detail](shown: Description[Detail]) -> bool:
    return any(card.spot == GIFT for card in shown.cards)

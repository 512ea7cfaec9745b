"""Each party's unfinished game, and those that a new game has replaced."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from war.storage.disk.files import VERSION
from war.storage.family.bounds import latest_and_best, without_oldest_groups
from war.storage.family.character import Party
from war.storage.saved_game import SavedGame


@dataclass(frozen=True)
class Shelf:
    """The latest come first."""

    version: int = VERSION
    unfinished: tuple[SavedGame, ...] = ()
    replaced: tuple[SavedGame, ...] = ()

    @property
    def games(self) -> tuple[SavedGame, ...]:
        return self.unfinished + self.replaced

    def game_of(self, party: Party) -> SavedGame | None:
        return next((game for game in self.unfinished if game.party == party), None)

    def playing(self, game: SavedGame) -> Shelf:
        """It is its party's game now. The one that was, if it had begun, can be put back."""
        others = self.only(lambda other: other.id != game.id)
        ousted = others.game_of(game.party)
        if ousted:
            others = others.only(lambda other: other is not ousted)._with_replaced(ousted)
        unfinished = (replace(game, uncounted=(), picks=()), *others.unfinished)
        return replace(others, unfinished=without_oldest_groups(unfinished, _party_of))

    def with_latest(self, game: SavedGame) -> Shelf:
        """With the game that was played last, unless it knows better."""
        if any(other.id == game.id for other in self.replaced) or self._is_further_in(game):
            return self
        return self.playing(game)

    def with_found(self, game: SavedGame) -> Shelf:
        """With a game from a file that had been put aside. It ousts none that has begun."""
        in_play = self.game_of(game.party)
        if any(other.id == game.id for other in self.games) or not (in_play and in_play.history.steps):
            return self.with_latest(game)
        return self._with_replaced(game)

    def only(self, is_wanted: Callable[[SavedGame], bool]) -> Shelf:
        unfinished = tuple(filter(is_wanted, self.unfinished))
        return replace(self, unfinished=unfinished, replaced=tuple(filter(is_wanted, self.replaced)))

    def _is_further_in(self, game: SavedGame) -> bool:
        return any(other.id == game.id and other.history.steps > game.history.steps for other in self.games)

    def _with_replaced(self, game: SavedGame) -> Shelf:
        if not game.history.steps:
            return self
        theirs = [game, *(other for other in self.replaced if other.party == game.party)]
        others = [other for other in self.replaced if other.party != game.party]
        kept = latest_and_best(theirs, lambda other: other.history.steps)
        return replace(self, replaced=without_oldest_groups(kept + others, _party_of))


def _party_of(game: SavedGame) -> Party:
    return game.party

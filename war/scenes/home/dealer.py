"""The ways to the table: a new game, or the unfinished one of whoever is playing."""

from functools import partial

from pygame import FRect

from war.engine.chance import fresh_deal
from war.engine.setup import Setup
from war.playthrough.playthrough import Playthrough
from war.playthrough.scoring import count
from war.scenes.context import AppContext
from war.scenes.home.new_game import NewGameQuestion
from war.scenes.play.table import Table
from war.scenes.play_button import PlayButton
from war.storage.family.character import Character, Party
from war.storage.family.chosen_players import next_setup
from war.storage.family.parties import seat_people
from war.storage.family.seating import people_for
from war.storage.saved_game import SavedGame
from war.words import _

WELL_UNDER_WAY = 5  # flips
LABEL_SHARE = 0.5  # of a button's height


class Dealer:
    def __init__(self, context: AppContext) -> None:
        self._context = context
        self._latest: Playthrough | None = None
        self._chosen_then: dict[Party, Setup] = {}  # when each party was last at the table, or first seen

    def game_to_go_on_with(self) -> SavedGame | None:
        """What a child expects of the big button: the unfinished game, unless another has been picked."""
        settings = self._context.settings
        chosen = next_setup(settings)
        is_unchanged = self._chosen_then.setdefault(settings.party, chosen) == chosen
        return self._context.store.unfinished_game() if is_unchanged else None

    def big_button(self, rect: FRect) -> PlayButton:
        action, label = (self.resume, _("Continue")) if self.game_to_go_on_with() else (self.play, _("Play"))
        people = self._context.avatars.to_tell_apart()
        return PlayButton(rect, "play", action, label, people=people, size=rect.h * LABEL_SHARE)

    def play(self) -> None:
        self._deal_or_ask(next_setup(self._context.settings, fresh_deal()))

    def play_given(self, setup: Setup) -> None:
        """For whoever played last, and as many others as it needs."""
        context = self._context
        store = context.store
        played_last = store.saved.people if store.saved else ()
        if people := people_for(setup.players, (*played_last, *context.settings.people), store.roster):
            context.keep_roster(store.roster.welcoming(people))
            context.choose(seat_people, people)
            self._deal_or_ask(setup)
        else:
            self.deal(setup)

    def play_alone(self, who: Character, setup: Setup) -> None:
        """Whoever else was at the table gets up, and the game that they shared is kept for them."""
        self._context.choose(seat_people, [who])
        self._deal_or_ask(setup)

    def deal(self, setup: Setup) -> None:
        context = self._context
        if unfinished := self._unfinished():  # it may have ended without its result being seen
            count(context.store, unfinished)
        cast = context.avatars.next_cast(setup.players)
        self._sit_down(Playthrough.dealt(setup, cast))

    def resume(self) -> None:
        if unfinished := self._unfinished():
            self._sit_down(unfinished)

    def _deal_or_ask(self, setup: Setup) -> None:
        old = self._unfinished()
        if old and old.game.flips >= WELL_UNDER_WAY and not old.game.outcome:
            question = NewGameQuestion(self._context, old, self.resume, partial(self.deal, setup))
            self._context.scenes.push(question)
        else:
            self.deal(setup)

    def _unfinished(self) -> Playthrough | None:
        store = self._context.store
        saved = store.unfinished_game()
        if not saved:
            return None
        if not self._latest or self._latest.id != saved.id:
            game = store.restore(saved)
            self._latest = Playthrough.stored(saved, game) if game else None
        return self._latest

    def _sit_down(self, playthrough: Playthrough) -> None:
        settings = self._context.settings
        self._latest = playthrough
        self._chosen_then[settings.party] = next_setup(settings)
        self._context.scenes.go(Table(self._context, playthrough, self.deal))

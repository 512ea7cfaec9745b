"""All that was deleted, cleared, changed or replaced, for a grown-up to put back or to erase for good."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from war.match.wording import labelled
from war.scenes import wording
from war.scenes.avatars import ANIMAL_NAMES, COLOUR_NAMES
from war.scenes.grown_ups.erase import EraseForGood
from war.scenes.pictures import draw_huddle
from war.scenes.screen import PAGER_HEIGHT, Screen
from war.storage.family import removals
from war.storage.family.roster import Removal
from war.storage.saved_game import SavedGame
from war.storage.store import Store
from war.table.animals.avatar import Avatar
from war.ui.canvas import LEFT
from war.ui.geometry import at_most, cut
from war.ui.lettering import text
from war.ui.scene import DOUBLE_CLICK
from war.ui.theme import SOFT_INK, TARGET
from war.ui.widgets import Button, Drawing, Label, Panel, Widget, divider, grouped
from war.words import N_, _

ROW = 66
UPRIGHT_ROW = 84
PORTRAITS = 56
PUT_BACK_WIDTH = 150
GAP = 8


class Mishap(NamedTuple):
    people: tuple[Avatar, ...]
    about: str  # a title, still to be translated and given the name
    name: str
    details: str
    put_back: Callable[[], None]
    erase: Callable[[], None]

    def title(self) -> str:
        return _(self.about).format(name=self.name)


def has_things_to_put_back(store: Store) -> bool:
    return bool(removals.can_be_put_back(store.roster) or _replaced_games(store))


class PutBack(Screen):
    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        widgets = self.heading(room, _("Put back"))
        foot = cut(room, "bottom", PAGER_HEIGHT, GAP)
        panel = Panel(room)
        room = panel.inside(14, 8)
        mishaps = self._mishaps()
        if not mishaps:
            return [
                *widgets,
                panel,
                Label(room, _("There is nothing more to put back."), 20, SOFT_INK, live=True),
            ]
        height = UPRIGHT_ROW if self.portrait else ROW
        per_page = int(room.h // height)
        pager = self.pager(foot, ceil(len(mishaps) / per_page))
        widgets.append(panel)
        for number, mishap in enumerate(self.on_this_page(mishaps, per_page)):
            row = cut(room, "top", height)
            if number:
                widgets.append(divider(row, 0))
            widgets += grouped(labelled(mishap.title(), mishap.details), self._row(row, number, mishap))
        return widgets + pager

    def _row(self, row: FRect, number: int, mishap: Mishap) -> list[Widget]:
        portraits = at_most(cut(row, "left", PORTRAITS, GAP), height=PORTRAITS)
        erase = at_most(cut(row, "right", TARGET, GAP), height=TARGET)
        put_back = at_most(cut(row, "right", PUT_BACK_WIDTH, GAP), height=TARGET)
        words = row.inflate(0, -12)
        ask_first = EraseForGood(self.context, mishap.title, mishap.erase)
        return [
            Drawing(portraits, partial(draw_huddle, mishap.people)),
            Label(
                cut(words, "top", words.h * 0.55),
                mishap.title(),
                18,
                weight=text.BLACK,
                align=LEFT,
                spoken="",
            ),
            Label(words, mishap.details, 14, SOFT_INK, align=LEFT, spoken=""),
            Button(put_back, f"put-back-{number}", partial(self._put_back, mishap), _("Put back"), "again"),
            Button(
                erase,
                f"erase-{number}",
                partial(self.context.scenes.push, ask_first),
                icon="trash",
                spoken=_("Erase for good"),
            ),
        ]

    def _put_back(self, mishap: Mishap) -> None:
        mishap.put_back()
        self.deaf_for = DOUBLE_CLICK  # another row has taken its place
        self.context.scenes.tell(_("It is back."))

    def _mishaps(self) -> list[Mishap]:
        """A deleted player matters most."""
        store = self.context.store
        removed = sorted(removals.can_be_put_back(store.roster), key=lambda each: each.what != "player")
        return [*map(self._removal, removed), *map(self._replaced_game, _replaced_games(store))]

    def _removal(self, removal: Removal) -> Mishap:
        context = self.context
        roster = context.store.roster
        then = context.avatars.portrait(removal.profile.who)
        player = removal.profile.who.id
        now = context.avatars.portrait(roster[player].who) if player in roster else then
        title, details = _about(removal, then.name)
        return Mishap(
            (then if removal.what == "looks" else now,),
            title,
            now.name,
            details,
            partial(context.keep_roster, removals.put_back(roster, removal)),
            partial(context.keep_roster, removals.erase(roster, removal)),
        )

    def _replaced_game(self, game: SavedGame) -> Mishap:
        store = self.context.store
        avatars = self.context.avatars.seated(game.setup.players, game.cast)
        people = tuple(who for who in avatars if not who.level)
        counts = " – ".join(str(len(pile.split())) for pile in game.piles)
        return Mishap(
            people,
            N_("A game that {name} had not finished"),
            wording.names_of(people),
            f"{wording.game_name(game.setup.rules, len(avatars))} · {labelled(_('Cards left'), counts)}",
            partial(store.put_back_game, game),
            partial(store.erase_game, game),
        )


def _replaced_games(store: Store) -> list[SavedGame]:
    """Those of a deleted player wait for them."""
    here = {profile.who.id for profile in store.roster.players}
    return [game for game in store.shelf.replaced if game.party and game.party <= here]


def _about(removal: Removal, name_then: str) -> tuple[str, str]:
    """Its title and its details."""
    profile = removal.profile
    games = labelled(_("Games"), str(profile.games))
    match removal.what:
        case "player":
            return N_(
                "{name} was deleted"
            ), f"{games} · {labelled(_('Presents'), str(len(profile.presents)))}"
        case "scores":
            return N_("The scores of {name}"), f"{games} · {labelled(_('Wins'), str(profile.wins))}"
        case "learning":
            asked = sum(progress.asked for progress in profile.learning)
            return N_("The learning page of {name}"), labelled(_("Asked"), str(asked))
        case "looks":
            looks = name_then, _(ANIMAL_NAMES[profile.who.animal]), _(COLOUR_NAMES[profile.who.colour])
            return N_("How {name} used to be"), " · ".join(dict.fromkeys(looks))

"""The menu's first row: a child taps their own animal, and the menu is theirs."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from war.scenes import pictures
from war.scenes.context import AppContext
from war.scenes.home.dealer import Dealer
from war.scenes.players.family import Family
from war.scenes.players.new_player import NewPlayer
from war.scenes.players.player_tile import player_tile
from war.storage.family.character import Character
from war.storage.family.parties import seat_people
from war.storage.family.roster import MOST_MADE
from war.ui.geometry import around, columns, cut, grid
from war.ui.theme import SOFT_INK, TARGET
from war.ui.widgets import Button, Label, Tile, Widget
from war.words import _

GAP = 6
MOST_IN_ONE_ROW = 3
NARROW_FAMILY = 68  # where the players need the room
CAPTION = 24


def who_is_playing(
    context: AppContext, row: FRect, dealer: Dealer, greet: Callable[[], None]
) -> list[Widget]:
    people = _on_show(context)
    can_add = not context.store.roster.is_full
    count = len(people) + 1 if can_add else len(people)
    third = columns(row, 3, GAP)[0].w
    family = cut(row, "right", third if len(people) <= 2 else NARROW_FAMILY, GAP)
    if len(people) == 1:
        places = [cut(row, "left", third), row]
    elif len(people) <= MOST_IN_ONE_ROW:
        add = cut(row, "right", TARGET, GAP)
        places = [*columns(row, len(people), GAP), add]
    else:
        places = grid(row, ceil(count / 2), 2, GAP / 2)

    def sit(who: Character) -> None:
        context.choose(seat_people, [who])
        greet()

    widgets: list[Widget] = [
        player_tile(
            context, place, who, partial(sit, who), on=context.settings.party == {who.id}, role="choice"
        )
        for place, who in zip(places, people, strict=False)
    ]
    if len(people) == 1:
        caption = around(row.center, row.w, CAPTION).move(0, (TARGET + CAPTION) / 2)
        widgets.append(Label(caption, _("New player"), 14, SOFT_INK, spoken=""))
    if can_add:
        place = around(places[len(people)].center, TARGET)
        make = partial(_open_new_player, context, sit)
        widgets.append(Button(place, "new-player", make, icon="plus", spoken=_("New player")))
    return [*widgets, _family(context, family, dealer)]


def _on_show(context: AppContext) -> list[Character]:
    """A roster from an old scoreboard may have more than fit. Family has them all."""
    everybody = [profile.who for profile in context.store.roster.players]
    shown = everybody[:MOST_MADE]
    for who in context.settings.people[:1]:
        if who not in shown:
            shown[-1] = who
    return shown


def _family(context: AppContext, place: FRect, dealer: Dealer) -> Tile:
    together = len(context.settings.party) != 1
    huddle = partial(pictures.draw_huddle, context.avatars.of_next_game())
    return Tile(
        place,
        "family",
        lambda: context.scenes.push(Family(context, dealer.big_button)),
        _("Family"),
        on=together,
        picture=huddle if together else "pictures/family",
    )


def _open_new_player(context: AppContext, welcome: Callable[[Character], None]) -> None:
    context.scenes.push(NewPlayer(context, welcome))

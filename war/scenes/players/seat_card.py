"""One seat under Family: who has it, and the little that can be changed about them there."""

from functools import partial

from pygame import FRect

from war.engine.options import can_have_head_start
from war.engine.setup import SEATS
from war.match.description import Action
from war.match.wording import labelled
from war.scenes import pictures
from war.scenes.context import AppContext
from war.scenes.players.name import NameScreen
from war.scenes.players.pages.dressing_room import DressingRoom
from war.scenes.players.pages.player_pages import open_page
from war.scenes.wording import LEVEL_NAMES, flip_key_of
from war.storage.family.character import Character
from war.storage.family.chosen_players import (
    choose_seats_level,
    give_head_start,
    given_head_start,
    levels_to_offer,
    next_setup,
    remove_computer,
)
from war.storage.family.seating import next_rival_animal
from war.table.animals.avatar import Avatar
from war.table.games import GAME_PARTS
from war.table.props import labels
from war.ui.canvas import Canvas
from war.ui.geometry import around, cut, fitted
from war.ui.lettering import text
from war.ui.theme import GOLD, INK, TARGET
from war.ui.widgets import Button, Control, Drawing, Label, Panel, Tile, Widget
from war.words import _

BADGE = 32
KEY_WIDTH = 56
ROW_RADIUS = 14
GAP = 4


def seat_card(context: AppContext, place: FRect, who: Avatar, *, for_grown_ups: bool) -> list[Widget]:
    panel = Panel(place, rim=who.colours.main)
    room = panel.inside(8)
    character = context.avatars.next_cast(context.settings.players)[who.seat]
    head_start = []
    if for_grown_ups and can_have_head_start(context.settings.rules):
        head_start.append(_head_start(context, cut(room, "bottom", TARGET, GAP), who.seat, character))
    row = cut(room, "bottom", TARGET, GAP)
    face = fitted(room, 1)
    if who.level:
        own = _computer(context, face, row, who)
    else:
        own = _person(context, face, row, who, character, for_grown_ups=for_grown_ups)
    return [panel, Drawing(face, who.draw), *own, *head_start]


def _person(
    context: AppContext, face: FRect, row: FRect, who: Avatar, character: Character, *, for_grown_ups: bool
) -> list[Widget]:
    dress_up = partial(open_page, context, DressingRoom, character.id, for_grown_ups=for_grown_ups)
    flips = Action("flip", who.seat) in GAME_PARTS[context.settings.rules.game].keys.values()
    key: list[Widget] = [Drawing(face, partial(_draw_key, who), spoken=flip_key_of(who))] if flips else []
    return [
        *key,
        Control(face, f"dress-{who.seat}", dress_up, radius=face.w / 2, spoken=_("Presents")),
        Button(
            row,
            f"name-{who.seat}",
            lambda: context.scenes.push(NameScreen(context, character.id, before=character)),
            who.name,
            "pencil",
            radius=ROW_RADIUS,
            spoken=labelled(_("Name"), who.name),
        ),
    ]


def _computer(context: AppContext, face: FRect, row: FRect, who: Avatar) -> list[Widget]:
    settings = context.settings
    is_chosen = settings.seat_animals[who.seat] is not None
    widgets: list[Widget] = [
        Drawing(face, partial(_draw_badge, "check" if is_chosen else "swap")),
        Control(
            face,
            f"rival-{who.seat}",
            partial(_next_animal, context, who.seat),
            radius=face.w / 2,
            spoken=who.name,
            hint=_("Press to change"),
        ),
    ]
    if len(settings.players) > min(SEATS):
        remove = partial(context.choose, remove_computer, who.seat)
        place = cut(row, "right", TARGET, GAP)
        widgets.append(Button(place, f"remove-{who.seat}", remove, icon="minus", spoken=_("Take it away")))
    return [*widgets, _level(context, row, who)]


def _next_animal(context: AppContext, seat: int) -> None:
    context.choose(next_rival_animal, seat, context.store.roster)
    if context.settings.seat_animals[seat]:
        context.scenes.tell(_("This rival will come to every game."))
    else:
        context.scenes.tell(_("A different rival will come to each game."))


def _level(context: AppContext, row: FRect, who: Avatar) -> Widget:
    """Each tap goes on to the next, where there is more than one."""
    levels = levels_to_offer(context.settings)
    if len(levels) == 1:
        return Label(row, _("Computer"), 18, weight=text.BLACK)
    following = dict(zip(levels, (*levels[1:], levels[0]), strict=True))
    name, level = next((LEVEL_NAMES[each], following[each]) for each in levels if each == who.level)
    return Button(
        row,
        f"level-{who.seat}",
        partial(context.choose, choose_seats_level, who.seat, level),
        _(name),
        radius=ROW_RADIUS,
        line=f"player-{level}",
        hint=_("Press to change"),
    )


def _head_start(context: AppContext, rect: FRect, seat: int, who: Character) -> Widget:
    return Tile(
        rect,
        f"head-start-{seat}",
        partial(_switch_head_start, context, seat, who),
        _("Head start"),
        on=next_setup(context.settings).head_start == seat,
        picture=pictures.HEAD_START,
        role="switch",
    )


def _switch_head_start(context: AppContext, seat: int, who: Character) -> None:
    settings = context.settings
    if next_setup(settings).head_start != seat:
        context.choose(give_head_start, seat, who)
        return
    if given_head_start(settings, settings.players) == seat:
        context.change(head_start=None)
    if next_setup(context.settings).head_start == seat:
        context.scenes.tell(_("Against Easy, you get a head start."))


def _draw_key(who: Avatar, canvas: Canvas, face: FRect) -> None:
    labels.key_cap(canvas, who.key, (face.right, face.bottom - 12), KEY_WIDTH)


def _draw_badge(icon: str, canvas: Canvas, face: FRect) -> None:
    badge = around((face.right, face.bottom - BADGE / 2), BADGE)
    canvas.box(badge, GOLD, rim=INK, width=1.5)
    canvas.icon(icon, badge.inflate(-12, -12), INK)

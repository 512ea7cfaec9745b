"""Changing who is at the table. Their own choices come with them, and those of whoever leaves are kept."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import fields, replace
from typing import Any, get_args

from war.engine.declarations import UNTIL
from war.engine.lengths import length_of, with_length
from war.engine.options import preset_of
from war.engine.rules import Rules
from war.engine.setup import SEATS
from war.storage.family.bounds import without_oldest_groups
from war.storage.family.character import Character, Party
from war.storage.family.chosen_rules import most_seats, our_rules
from war.storage.family.record import Level
from war.storage.family.settings import FIRST_RULES, NOBODY, Choices, HeadStart, Pace, Settings


def seat_people(settings: Settings, people: Sequence[Character]) -> Settings:
    party = frozenset(who.id for who in people)
    if party == settings.party:
        return settings
    leaving = _own_choices(settings)
    known = {choices.party: choices for choices in settings.away if choices.party != leaving.party}
    if len(leaving.party) == 1 or leaving != _first_choices(
        leaving.people, known
    ):  # or else they only passed by
        known = {leaving.party: leaving} | known
    coming = known.pop(party, None) or _first_choices(people, known)
    coming = replace(coming, rules=_with_the_familys_rules(coming.rules, settings))
    return replace(
        settings,
        **_fields_of(coming),
        away=without_oldest_groups(known.values(), lambda choices: choices.party),
        our_rules=tuple(our_rules(settings).values()),
    )


def sharing_out(settings: Settings, parties: Iterable[Sequence[Character]]) -> Settings:
    """Give the present choices to each of these that has none."""
    known = {choices.party: choices for choices in (settings, *settings.away)}
    for people in parties:
        shared = replace(_own_choices(settings), **_seating(people, settings.level))
        known.setdefault(shared.party, shared)
    del known[settings.party]
    return replace(settings, away=tuple(known.values()))


def knowing_only(settings: Settings, players: Collection[str]) -> Settings:
    return replace(
        settings,
        away=tuple(choices for choices in settings.away if choices.party.issubset(players)),
        losses_running=tuple(run for run in settings.losses_running if run.player in players),
    )


def _fields_of(choices: Choices) -> dict[str, Any]:
    return {field.name: getattr(choices, field.name) for field in fields(Choices)}


def _own_choices(settings: Settings) -> Choices:
    rules = replace(settings.rules, until=UNTIL.default)  # which is a house rule
    return replace(Choices(**_fields_of(settings)), rules=rules)


def _first_choices(people: Sequence[Character], known: Mapping[Party, Choices]) -> Choices:
    """A new group plays what they all play, or else plain War, with the help that any of them needs."""
    members = [known[party] for who in people if (party := frozenset([who.id])) in known]
    games = {member.rules for member in members}
    all_agree = len(games) == 1 and len(members) == len(people) <= most_seats(members[0].rules)
    helped = [member for member in members if member.head_start == HeadStart(member.people[0].id)]
    return Choices(
        **_seating(people, "normal"),
        rules=games.pop() if all_agree else FIRST_RULES,
        head_start=helped[0].head_start if helped else None,
        pace=min((member.pace for member in members), key=get_args(Pace).index, default="normal"),
        ladder=any(member.ladder for member in members),
    )


def _seating(people: Sequence[Character], level: Level) -> dict[str, Any]:
    """With as few computers as make a game."""
    computers = (level,) * (min(SEATS) - len(people))
    return {"players": ("human",) * len(people) + computers, "cast": (*people, *NOBODY)[: max(SEATS)]}


def _with_the_familys_rules(rules: Rules, settings: Settings) -> Rules:
    """Whoever chose the house rules gets them as they are today."""
    today = rules
    if preset_of(rules) is None:
        today = our_rules(settings).get(rules.game, Rules(game=rules.game))
    return with_length(replace(today, until=settings.rules.until), length_of(rules))

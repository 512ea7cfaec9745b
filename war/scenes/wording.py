"""Rules and results in plain words."""

from collections.abc import Iterable, Sequence

from war.engine.game import Game
from war.engine.learning import Stage, stages_of
from war.engine.options import PRESETS, options_for, title_of, usual_seconds
from war.engine.rules import Rules
from war.match.wording import labelled
from war.storage.family.chosen_rules import rules_in_play
from war.storage.family.settings import Settings
from war.table.animals.avatar import Avatar
from war.words import N_, _, ngettext

LEVEL_NAMES = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}


def flip_key_of(who: Avatar) -> str:
    """Nothing for a computer."""
    return _("{name} flips with {key}.").format(name=who.name, key=who.key) if who.key else ""


def names_of(avatars: Iterable[Avatar]) -> str:
    return ", ".join(who.name for who in avatars)


def whose(title: str, avatars: Sequence[Avatar]) -> str:
    """The title of a choice that is theirs alone."""
    return labelled(title, names_of(avatars)) if avatars else title


def game_name(rules: Rules, seats: int) -> str:
    return _(title_of(rules, seats))


def usual_time(settings: Settings) -> str:
    """Of the game that they call for. Nothing where it is not known."""
    seconds = usual_seconds(rules_in_play(settings), len(settings.players))
    if seconds is None:
        return ""
    return _("about {n} min").format(n=max(1, round(seconds / 60)))


def length(flips: int | None, minutes: int | None) -> str:
    parts = []
    if flips:
        parts.append(ngettext("{n} flip", "{n} flips", flips).format(n=flips))
    if minutes:
        parts.append(ngettext("{n} minute", "{n} minutes", minutes).format(n=minutes))
    return ", ".join(parts) or _("To the end")


def rules_in_force(rules: Rules, seats: int) -> list[tuple[str, str]]:
    lines = [(_("Length"), length(rules.flips, rules.minutes))]
    for option in options_for(rules, seats):
        if not option.is_moot(rules):
            lines.append((_(option.title), _(option.choices[getattr(rules, option.field)])))
    return lines


def number_range(rules: Rules) -> str:
    return f"1–{len(rules.ranks)}"


def stage_name(stage: Stage) -> str:
    title = _(PRESETS[stage.preset].title)
    return f"{title} {number_range(stage.rules)}" if len(stages_of(stage.preset)) > 1 else title


def why_it_ended(game: Game) -> str:
    assert game.outcome
    match game.outcome.reason:
        case "all-cards":
            return _("Every card is in one pile.")
        case "piles-empty":
            return _("The piles ran out, so the count decides.")
        case "stand-off":
            return _("The very last cards tied, so the count decides.")
        case "endless":
            return _("The same cards came round again: it would go on for ever.")
        case "first-out":
            return _("Someone ran out of cards, so the count decides.")
        case "limit":
            return _("The flips are used up, so the count decides.")

"""The rules that the settings call for, and how choosing a game, a length or a house rule changes them.

`Settings.rules` holds three choices that never disturb each other: the game, its length and `until`.
"""

from dataclasses import replace
from typing import Any

from war.engine.declarations import UNTIL
from war.engine.games import GAMES
from war.engine.learning import stage_of
from war.engine.lengths import LENGTHS, TO_THE_END, Length, length_of, with_length
from war.engine.options import as_they_count, length_suits, preset_of, without_unsuitable_limit
from war.engine.rules import Rules
from war.storage.family.record import Level
from war.storage.family.settings import Settings


def rules_in_play(settings: Settings) -> Rules:
    """As the next game will have them, without whatever would change nothing in it."""
    seats = len(settings.players)
    rules = settings.rules
    if _somebody_would_sit_and_watch(settings) and not settings.until_chosen:
        rules = replace(rules, until="first-out")
    return without_unsuitable_limit(as_they_count(rules, seats), seats)


def is_chosen(settings: Settings, rules: Rules) -> bool:
    """Whether this is the game that will be played, however long for."""
    seats = len(settings.players)
    return as_they_count(_played_out(rules), seats) == as_they_count(_played_out(settings.rules), seats)


def most_seats(rules: Rules) -> int:
    return max(GAMES[rules.game].seats)


def choose_game(settings: Settings, rules: Rules) -> Settings:
    """It must have a seat for each person.

    House rules that make way for it are kept, and so are a learning step and any computers that do.
    """
    chosen = with_length(replace(rules, until=settings.rules.until), length_of(settings.rules))
    steps = [
        stage.rules for game in (rules, settings.rules) if (stage := stage_of(game, len(settings.players)))
    ]
    return replace(
        settings,
        **_computers_seated(settings, most_seats(rules)),
        rules=chosen,
        our_rules=tuple(our_rules(settings).values()),
        learning_step=steps[0] if steps else settings.learning_step,
    )


def our_rules(settings: Settings) -> dict[str, Rules]:
    """The family's house rules, for each game that has any."""
    candidates = (*settings.our_rules, settings.rules)
    return {rules.game: _played_out(rules) for rules in candidates if preset_of(rules) is None}


def our_rules_to_offer(settings: Settings, game: str) -> Rules | None:
    """None also while they are just a preset, for want of more seats."""
    rules = our_rules(settings).get(game)
    if rules is None or preset_of(rules, len(settings.players)):
        return None
    return rules


def rules_to_edit(settings: Settings) -> Rules:
    """The family's own. If it has none, they start from the chosen game."""
    rules = our_rules(settings).get(settings.rules.game, settings.rules)
    return replace(rules, until=rules_in_play(settings).until)


def edit_rule(settings: Settings, field: str, value: Any) -> Settings:
    if field == UNTIL.field:
        return replace(settings, rules=replace(settings.rules, until=value), until_chosen=True)
    edited = replace(rules_to_edit(settings), **{field: value})
    settings = choose_game(settings, edited)
    of_other_games = tuple(rules for rules in settings.our_rules if rules.game != edited.game)
    return replace(settings, our_rules=of_other_games)


def lengths_to_offer(settings: Settings) -> list[Length]:
    """Those that suit the game. The family's own number stands in for the usual one of its unit."""
    own = _own_length(settings)
    lengths = [own if unit_of(own) == unit_of(usual) else usual for usual in LENGTHS]
    return [length for length in lengths if length_suits(length, settings.rules, len(settings.players))]


def choose_length(settings: Settings, length: Length) -> Settings:
    return replace(settings, rules=with_length(settings.rules, length), own_length=_own_length(settings))


def choose_own_length(settings: Settings, length: Length) -> Settings:
    return replace(settings, rules=with_length(settings.rules, length), own_length=length)


def unit_of(length: Length) -> str:
    if length.flips:
        return "flips"
    return "minutes" if length.minutes else "end"


def _computers_seated(settings: Settings, seats: int) -> dict[str, Any]:
    """Those that do not fit are the last ones."""
    players = [*settings.players, *settings.benched]
    cast = list(settings.cast)
    benched: list[Level] = []
    for seat, player in reversed(list(enumerate(players))):
        if len(players) > seats and player != "human":
            benched.insert(0, player)
            del players[seat]
            cast = [*cast[:seat], *cast[seat + 1 :], None][: len(settings.cast)]
    return {"players": tuple(players), "cast": tuple(cast), "benched": tuple(benched)}


def _own_length(settings: Settings) -> Length:
    chosen = length_of(settings.rules)
    if chosen not in LENGTHS or unit_of(chosen) == unit_of(settings.own_length):
        return chosen
    return settings.own_length


def _played_out(rules: Rules) -> Rules:
    return replace(with_length(rules, TO_THE_END), until=UNTIL.default)


def _somebody_would_sit_and_watch(settings: Settings) -> bool:
    return len(settings.players) >= UNTIL.fewest_seats and settings.players.count("human") >= 2

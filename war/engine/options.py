"""What the screens and the command line ask about any game's rules. Its declaration has the answers."""

from dataclasses import replace

from war.engine.declarations import UNTIL, Option
from war.engine.games import GAMES
from war.engine.lengths import TO_THE_END, Length, flips_allowed, length_of, with_length
from war.engine.rules import MOST_FLIPS, MOST_MINUTES, Rules
from war.engine.setup import Player
from war.words import N_

PRESETS = GAMES[Rules().game].presets  # those of the default game


def all_options() -> list[Option]:
    """Every game's options, and those that games share only once."""
    by_field = {option.field: option for game in GAMES.values() for option in game.options}
    return list(by_field.values())


def options_for(rules: Rules, seats: int) -> list[Option]:
    """The options of this game that matter with this many seats."""
    return [option for option in GAMES[rules.game].options if seats >= option.fewest_seats]


def all_players() -> tuple[Player, ...]:
    """Who may sit at one game or another."""
    players = (player for game in GAMES.values() for player in game.players)
    return tuple(dict.fromkeys(players))


def conflict(rules: Rules) -> str | None:
    """Why these rules make no sense together, if they do not."""
    if rules.flips is not None and not 1 <= rules.flips <= MOST_FLIPS:
        return f"The number of flips must be from 1 to {MOST_FLIPS:,}."
    if rules.minutes is not None and not 1 <= rules.minutes <= MOST_MINUTES:
        return f"The number of minutes must be from 1 to {MOST_MINUTES:,}."
    game = GAMES[rules.game]
    own_fields = {option.field for option in game.options}
    for option in all_options():
        is_foreign = (
            option.field not in own_fields and option.fewest_seats in game.seats
        )  # or else it is idle
        if is_foreign and getattr(rules, option.field) != option.default:
            return f"'{option.title}' is not a rule of {game.title}."
    return game.conflict(rules)


def as_they_count(rules: Rules, seats: int) -> Rules:
    """The rules with each option that needs more seats put back to its default.

    >>> as_they_count(Rules(war_joins="tied"), seats=2) == Rules()
    True
    """
    for option in all_options():
        if seats < option.fewest_seats and getattr(rules, option.field) != option.default:
            rules = replace(rules, **{option.field: option.default})
    return rules


def preset_of(rules: Rules, seats: int | None = None) -> str | None:
    """The preset of their game that these rules are, as they count for `seats` if that is given.

    When the game stops, by a limit or by `until`, is no part of a preset.
    """
    if seats is not None:
        rules = as_they_count(rules, seats)
    played_out = replace(with_length(rules, TO_THE_END), until=UNTIL.default)
    for key, preset in GAMES[rules.game].presets.items():
        if played_out in preset.from_the_easiest:
            return key
    return None


def title_of(rules: Rules, seats: int) -> str:
    """What to call a game under these rules. It is still to be translated."""
    game = GAMES[rules.game]
    if not game.named_after_presets:
        return game.title
    key = preset_of(rules, seats)
    return game.presets[key].title if key else N_("House rules")


def length_suits(length: Length, rules: Rules, seats: int) -> bool:
    """A limit suits a game only if it can stop it early. The length that `rules` have is ignored."""
    game = GAMES[rules.game]
    if not game.has_limits:
        return length == TO_THE_END
    limit = flips_allowed(with_length(rules, length))
    most_flips = game.most_flips(rules, seats)
    if limit is None or most_flips is None:
        return True
    return limit < most_flips


def without_unsuitable_limit(rules: Rules, seats: int) -> Rules:
    if length_suits(length_of(rules), rules, seats):
        return rules
    return with_length(rules, TO_THE_END)


def usual_seconds(rules: Rules, seats: int) -> int | None:
    """How long such a game usually takes, its limits included, where that is known."""
    game = GAMES[rules.game]
    bounds = []
    key = preset_of(rules, seats)
    most_flips = game.most_flips(rules, seats)
    if most_flips is not None:
        bounds.append(most_flips * game.seconds_a_flip)
    elif key is not None and seats == 2:
        bounds.append(game.presets[key].usual_flips * game.seconds_a_flip)
    if rules.flips is not None:
        bounds.append(rules.flips * game.seconds_a_flip)
    if rules.minutes is not None:
        bounds.append(rules.minutes * 60)
    return min(bounds, default=None)


def levels_differ(rules: Rules, seats: int) -> bool:
    """Whether Easy and Hard play any differently from Normal."""
    return GAMES[rules.game].levels_differ(rules, seats)


def can_have_head_start(rules: Rules) -> bool:
    game = GAMES[rules.game]
    return game.has_head_start and game.high_cards_help(rules)


def easy_needs_head_start(rules: Rules, seats: int) -> bool:
    """Whether Easy's own play is too little to make it easy, so that a person should have the head start."""
    return GAMES[rules.game].easy_needs_head_start(rules, seats)

"""War's house rules and presets. The flags, the rules screen and the checks are made from these."""

from dataclasses import replace
from math import ceil

from war.engine.declarations import DECK, HIGHEST, UNTIL, GameType, Option, Preset, deck_conflict
from war.engine.lengths import flips_allowed
from war.engine.rules import Compare, Rules
from war.engine.war.game import War
from war.engine.war.operations import OPERATIONS
from war.engine.war.pickup import FIXED_ORDERS
from war.words import N_

# Easy's bad orders tell only once the cards have gone round many times: docs/levels.md has the figures.
SHORT_LIMIT = 400

OPTIONS = (
    Option(
        "face_down",
        N_("Cards face down"),
        N_("How many cards each player lays face down in a war."),
        {0: "0", 1: "1", 2: "2", 3: "3"},
    ),
    Option(
        "won",
        N_("Won cards"),
        N_("Under the pile to be played again, or aside for a short game."),
        {"under": N_("Under the pile"), "aside": N_("Aside")},
    ),
    HIGHEST,
    Option(
        "jokers",
        N_("Jokers"),
        N_("Jokers beat everything, and tie with each other."),
        {"none": N_("No jokers"), "two": N_("Two"), "each": N_("One each")},
    ),
    Option(
        "short",
        N_("Running short"),
        N_("What happens to a player with too few cards for a war."),
        {"last-card": N_("Last card fights"), "lose": N_("Loses the war")},
    ),
    DECK,
    Option(
        "underdog",
        N_("Underdog"),
        N_("The lowest card in the deck beats the highest."),
        {False: N_("Off"), True: N_("On")},
    ),
    Option(
        "compare",
        N_("Two cards each"),
        N_("They make a sum, a number or a fraction, and the greatest wins."),
        {"rank": N_("Off")} | {compare: operation.sign for compare, operation in OPERATIONS.items()},
        names=tuple((compare, operation.title) for compare, operation in OPERATIONS.items()),
    ),
    Option(
        "war_joins",
        N_("Who joins a war"),
        N_("Everyone at the table, or only the players who tied."),
        {"everyone": N_("Everyone"), "tied": N_("Only the tied")},
        fewest_seats=3,
    ),
    UNTIL,
)

_QUICK = Rules(won="aside", face_down=0)
_TO_TEN = replace(_QUICK, deck=40)


def _flips_in_a_pile(rules: Rules, seats: int) -> int:
    """How many flips a dealt pile lasts, with no war."""
    pile_size = len(rules.cards(seats)) // seats
    return ceil(pile_size / rules.cards_turned)


def _practising(compare: Compare) -> Preset:
    rules = replace(_TO_TEN, compare=compare)
    flips = _flips_in_a_pile(rules, seats=2)
    return Preset(OPERATIONS[compare].title, rules, flips, learning=True, easier=replace(rules, deck=20))


PRESETS = {
    "classic": Preset(N_("Classic"), Rules(), 380),
    "quick": Preset(N_("Quick"), _QUICK, 26),
    "first": Preset(N_("My first game"), replace(_QUICK, deck=20), 10, learning=True),
    "numbers": Preset(N_("Numbers to 10"), _TO_TEN, 20, learning=True),
    "courts": Preset(N_("Kings and queens"), replace(_QUICK, deck=36), 18, learning=True),
    "three-down": Preset(N_("W-A-R"), Rules(face_down=3), 230),
    "simple": Preset(N_("Simple (as taught in Japan)"), Rules(face_down=0), 470),
    "drunkard": Preset(N_("Russian War"), Rules(deck=36, underdog=True, face_down=0), 210),
    "life-and-death": Preset(N_("German War"), replace(_QUICK, deck=32), 16),
    **{operation.preset: _practising(compare) for compare, operation in OPERATIONS.items()},
}


def _conflict(rules: Rules) -> str | None:
    if problem := deck_conflict(rules):
        return problem
    if rules.compare == "rank":
        return None
    if not rules.number_deck:
        return N_("Playing two cards each needs a number deck, of 40 or 20 cards.")
    if rules.jokers != "none":
        return N_("Jokers have no number, so they cannot go with two cards each.")
    if rules.underdog:
        return N_("The underdog rule compares single cards, so it cannot go with two cards each.")
    return None


def _most_flips(rules: Rules, seats: int) -> int | None:
    return _flips_in_a_pile(rules, seats) if rules.won == "aside" else None


def _levels_differ(rules: Rules, seats: int) -> bool:
    """A level only orders the cards that it wins, so they must come round to be played."""
    if rules.won == "aside":
        return False
    limit = flips_allowed(rules)
    return limit is None or limit > _flips_in_a_pile(rules, seats)


def _high_cards_help(rules: Rules) -> bool:
    return rules.compare not in OPERATIONS or OPERATIONS[rules.compare].high_cards_help


def _easy_needs_head_start(rules: Rules, seats: int) -> bool:
    if not _high_cards_help(rules):
        return False
    if rules.won == "aside":
        return True
    if rules.underdog:  # its upsets leave a person just short of the aim, even in a long game
        return True
    if rules.until == "first-out" and seats >= UNTIL.fewest_seats:  # as short as a short limit
        return True
    limit = flips_allowed(rules)
    return limit is not None and limit < SHORT_LIMIT


GAME = GameType(
    title=N_("War"),
    start=lambda setup: War(setup),  # so that the menu need not load the engine
    options=OPTIONS,
    presets=PRESETS,
    named_after_presets=True,
    conflict=_conflict,
    own_players=FIXED_ORDERS,
    has_head_start=True,
    high_cards_help=_high_cards_help,
    seconds_a_flip=2,  # wars included
    most_flips=_most_flips,
    levels_differ=_levels_differ,
    easy_needs_head_start=_easy_needs_head_start,
)

"""Reading the command line. The flags for the house rules are made from each game's declaration."""

import re
from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from typing import Any, NoReturn

from war import __version__
from war.cli.phrases import flag, listed
from war.engine.cards import read_piles
from war.engine.chance import fresh_deal
from war.engine.games import GAMES
from war.engine.options import all_options, all_players
from war.engine.rules import MOST_FLIPS, MOST_MINUTES, Rules
from war.engine.setup import LAST_DEAL, SEATS, Player, Setup
from war.engine.starting import check_setup

MOST_GAMES = 1_000_000
USUAL_GAMES = 1000

_COMMANDS = {
    "play": "Go straight to the table.",
    "replay": "Print one game, a line a flip.",
    "simulate": "Play many games and sum them up.",
}


class RefusalError(Exception):
    """One sentence on what was typed. It is no `ValueError`, which argparse would put in its own words."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        missing_value = re.match(r"argument (\S+): expected", message)
        if missing_value:
            raise RefusalError(f"{missing_value[1]} needs a value.")
        raise RefusalError(f"{message[:1].upper()}{message[1:120]}.")


def read_arguments(words: list[str]) -> Namespace:
    words = [word.strip().lower() for word in words]
    if words[0] not in (*_COMMANDS, "selftest", "-h", "--help", "--version"):
        raise RefusalError(f"The command must be {listed(_COMMANDS, 'or')}, not {_quoted(words[0])}.")
    arguments, unknown = _parser().parse_known_args(words)
    if unknown:
        command = f"war {arguments.command}"
        raise RefusalError(f"'{command}' does not take {_quoted(unknown[0])}: see '{command} --help'.")
    given = {key for key, value in vars(arguments).items() if value is not None}
    extra = sorted(given - {"command", "saved", "json"})
    if arguments.saved and extra:
        raise RefusalError(f"A stored game has its own rules, so --saved cannot go with {flag(extra[0])}.")
    if "minutes" in given and arguments.command != "play":
        raise RefusalError("--minutes is for 'war play' only, because nothing else has a clock.")
    if {"deal", "piles"} <= given:
        raise RefusalError("Give --deal or --piles, not both.")
    if {"head_start", "piles"} <= given:
        raise RefusalError("A head start is dealt, so --head-start cannot go with --piles.")
    return arguments


def read_setup(arguments: Namespace) -> Setup:
    piles = read_piles(arguments.piles) if arguments.piles else None
    players = _read_players(arguments.players) if arguments.players else _usual_players(arguments)
    head_start = None if arguments.head_start is None else arguments.head_start - 1
    setup = Setup(_read_rules(arguments), players, _read_deal(arguments), piles, head_start=head_start)
    check_setup(setup)
    return setup


def _read_deal(arguments: Namespace) -> int:
    if arguments.deal is not None:
        return int(arguments.deal)
    if arguments.piles or arguments.command == "simulate":
        return 1
    return fresh_deal()


def _read_rules(arguments: Namespace) -> Rules:
    typed = {field.name: getattr(arguments, field.name) for field in fields(Rules)}
    given = {field: value for field, value in typed.items() if value is not None}
    game = arguments.game or Rules().game
    # `Rules` cannot see another game's flag that was given at its default value.
    for field in given:
        _check_owner(flag(field), game, _games_with_option(field))
    if arguments.preset is None:
        return Rules(**given)
    owners = [key for key in GAMES if arguments.preset in GAMES[key].presets]
    _check_owner(f"--preset {arguments.preset}", game, owners)
    return replace(GAMES[game].presets[arguments.preset].rules, **given)


def _games_with_option(field: str) -> list[str]:
    return [key for key, game in GAMES.items() if any(option.field == field for option in game.options)]


def _check_owner(typed: str, game: str, owners: list[str]) -> None:
    """What no game owns, such as a limit, is for them all."""
    if owners and game not in owners:
        raise RefusalError(f"{typed} is for --game {listed(owners, 'or')}, not for --game {game}.")


def _read_players(words: list[str]) -> tuple[Player, ...]:
    text = re.sub(r"[\s,]+", " ", " ".join(words))
    for player in all_players():  # "high first" is one player
        text = text.replace(player.replace("-", " "), player)
    read_player = _choice("A player", all_players())
    return tuple(read_player(word) for word in text.split())


def _usual_players(arguments: Namespace) -> tuple[Player, ...]:
    seats = len(arguments.piles) if arguments.piles else min(SEATS)
    players: list[Player] = ["normal"] * seats
    if arguments.command == "play":
        players[0] = "human"
    return tuple(players)


def _parser() -> ArgumentParser:
    parser = _Parser(prog="war", description="The card game War. With no command, it opens the menu.")
    parser.add_argument("--version", action="version", version=f"war {__version__}")
    parser.set_defaults(piles=None, saved=None)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, purpose in _COMMANDS.items():
        command = commands.add_parser(
            name, help=purpose, description=purpose, usage=f"war {name} [OPTIONS]", allow_abbrev=False
        )
        _add_game_flags(command, name)
        _add_rule_flags(command, timed=name == "play")
    selftest = commands.add_parser("selftest", help="Check that this copy of the game is whole and plays.")
    selftest.add_argument(
        "--window", action="store_true", help="Open the real window and play a flip instead."
    )
    return parser


def _add_game_flags(command: ArgumentParser, name: str) -> None:
    add = command.add_argument
    players = listed(all_players(), "or")
    add("--players", nargs="+", metavar="LIST", help=f"One for each of 2 to 4 seats: {players}.")
    deal = _number("--deal", 0, LAST_DEAL)
    if name == "simulate":
        games = _number("--games", 1, MOST_GAMES)
        add("--games", type=games, default=USUAL_GAMES, metavar="N", help=f"Default: {USUAL_GAMES:,}.")
        add("--deal", type=deal, metavar="FIRST", help="The first deal number. Default: 1.")
    else:
        add("--deal", type=deal, metavar="N", help="The deal number. Default: a random one.")
        add("--piles", nargs="+", metavar="PILE", help='Each seat\'s cards, top first: "AD 10H K 9".')
    seat = _number("--head-start", 1, max(SEATS))
    add("--head-start", type=seat, metavar="SEAT", help="Deal this seat three of the four highest cards.")
    if name == "replay":
        add("--saved", action="store_true", help="The stored game, as far as it was played.")
    if name != "play":
        add("--json", action="store_true", help="Print one JSON object instead.")


def _add_rule_flags(command: ArgumentParser, timed: bool) -> None:
    add = command.add_argument_group("rules").add_argument

    def add_choice(field: str, values: Iterable[Any], text: str) -> None:
        add(flag(field), type=_choice(flag(field), values), metavar="|".join(map(str, values)), help=text)

    titles = listed((game.title for game in GAMES.values()), "or")
    add_choice("game", GAMES, f"{titles}. Default: {Rules().game}.")
    presets = [key for game in GAMES.values() if game.named_after_presets for key in game.presets]
    about_presets = f"{listed(presets, 'or')}. Options beside it override it."
    add("--preset", type=_choice("--preset", presets), metavar="NAME", help=about_presets)
    for option in all_options():
        if isinstance(option.default, bool):
            add(flag(option.field), action=BooleanOptionalAction, help=option.explanation)
        else:
            add_choice(option.field, option.choices, f"{option.explanation} Default: {option.default}.")
    limit = "Let the count decide after N {}."
    add("--flips", type=_number("--flips", 1, MOST_FLIPS), metavar="N", help=limit.format("flips"))
    minutes = limit.format("minutes") if timed else SUPPRESS
    add("--minutes", type=_number("--minutes", 1, MOST_MINUTES), metavar="N", help=minutes)


def _choice(subject: str, values: Iterable[Any]) -> Callable[[str], Any]:
    spelt = {str(value): value for value in values}

    def read(text: str) -> Any:
        word = re.sub(r"[\s_]+", "-", text)
        if word in spelt:
            return spelt[word]
        raise RefusalError(f"{subject} must be {listed(spelt, 'or')}, not {_quoted(text)}.")

    return read


def _number(subject: str, least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        # Separators count only between thousands: "1,5" is somebody's one and a half, not fifteen.
        digits = re.sub(r"(?<=\d)[,_\s](?=\d{3}(?!\d))", "", text)
        if not (re.fullmatch(r"\d{1,30}", digits) and least <= int(digits) <= most):
            raise RefusalError(
                f"{subject} must be a whole number from {least} to {most:,}, not {_quoted(text)}."
            )
        return int(digits)

    return read


def _quoted(text: str) -> str:
    if len(text) > 30:
        text = text[:27] + "..."
    return repr(text)

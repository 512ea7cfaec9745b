"""Running a command, and turning whatever stops it into one sentence and an exit status."""

import errno
import os
import sys
import traceback
from argparse import Namespace
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import gettempdir

from war.cli.arguments import RefusalError, read_arguments, read_setup
from war.cli.phrases import flag
from war.cli.replay import replay, to_the_end
from war.cli.simulate import simulate
from war.cli.summary import print_summary
from war.engine.cards import BadSetupError
from war.engine.starting import new_game
from war.storage.disk.files import UnusableFileError
from war.storage.formats import read_saved_game

FAILED = 1
REFUSED = 2


def obey(words: list[str]) -> int:
    try:
        with redirect_stdout(sys.stdout or StringIO()):  # a windowed build has no stdout
            try:
                arguments = read_arguments(words)
                if arguments.command == "selftest":
                    return _selftest(arguments)
                if arguments.command == "simulate":
                    return _simulate(arguments)
                if arguments.command == "replay":
                    return _replay(arguments)
            finally:
                sys.stdout.flush()  # here, where a closed pipe is caught
        setup = read_setup(arguments)
    except SystemExit:  # argparse has printed --help or --version
        return 0
    except RefusalError as error:
        return _complain(str(error), REFUSED)
    except BadSetupError as error:
        return _complain(_with_its_flag(error), REFUSED)
    except OSError as error:
        _abandon_stdout()
        if error.errno in (errno.EPIPE, errno.EINVAL):  # a closed pipe; Windows calls it the second
            return 0
        return _complain(f"The command could not finish: {error.strerror or error}.", FAILED)
    from war.launch import run  # or a package, whose Python has no lazy imports, would always load pygame

    return run(setup)


def _with_its_flag(error: BadSetupError) -> str:
    if error.field is None:
        return str(error)
    return f"{str(error).removesuffix('.')}: see {flag(error.field)}."


def _abandon_stdout() -> None:
    """Or Python tries the failed write again as it exits."""
    if sys.__stdout__ and sys.__stdout__ is sys.stdout:
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, sys.__stdout__.fileno())


def _replay(arguments: Namespace) -> int:
    if not arguments.saved:
        game = new_game(read_setup(arguments))
        replay(game, to_the_end(game), arguments.json)
        return 0

    try:
        saved = read_saved_game()
    except UnusableFileError as error:
        return _complain(str(error), FAILED)
    if saved is None:
        return _complain("No game is stored.", FAILED)
    game = new_game(saved.setup)
    replay(game, game.retrace(saved.history), arguments.json)
    return 0


def _simulate(arguments: Namespace) -> int:
    setup = read_setup(arguments)
    print_summary(setup, simulate(setup, arguments.games), arguments.json)
    return 0


def _selftest(arguments: Namespace) -> int:
    try:
        from war.selftest import proof  # in here: a package may lack a module as well as an asset

        lines = list(proof.prove_window() if arguments.window else proof.prove())
    except Exception as error:  # left alone, it would open a dialog in a windowed build, and wait
        if sys.stderr:
            traceback.print_exc()
        else:
            Path(gettempdir(), "war-selftest.log").write_text(traceback.format_exc(), encoding="utf-8")
        return _complain(f"The self-test failed. {error}", FAILED)
    print(*lines, sep="\n")
    return 0


def _complain(sentence: str, status: int) -> int:
    if sys.stderr:
        one_line = " ".join(sentence.split())
        plain_ascii = one_line.encode("ascii", "backslashreplace").decode()
        print(f"war: {plain_ascii}", file=sys.stderr)
    return status

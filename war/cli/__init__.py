"""The `war` command.

A package's Python has no lazy imports, so each branch imports its own: `replay` must load no pygame, and
the commands would delay the menu.
"""

__lazy_modules__ = ["multiprocessing"]

import gc
import sys
from multiprocessing import freeze_support


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    try:
        if not words:
            gc.disable()  # until `run` has imported the game
            from war.launch import run

            return run(None)
        if getattr(sys, "frozen", False):
            freeze_support()  # a packaged `simulate` starts its workers through this same door
        from war.cli.commands import obey

        return obey(words)
    except KeyboardInterrupt:
        return 130

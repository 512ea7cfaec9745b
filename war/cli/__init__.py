"""The `war` command. Each branch imports only what it needs: the menu must open fast."""

import gc
import sys


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    try:
        if not words:
            gc.disable()  # until `run` has imported the game
            from war.launch import run

            return run(None)
        if getattr(sys, "frozen", False):
            from multiprocessing import freeze_support

            freeze_support()  # a packaged `simulate` starts its workers through this same door
        from war.cli.commands import obey

        return obey(words)
    except KeyboardInterrupt:
        return 130

"""The `war` command.

Every import waits for its first use, so the menu, like each command, loads only what it needs.
A package's Python cannot do that, so each branch imports its own: `replay` must load no pygame there either.
"""

import gc
import sys


def main(argv: list[str] | None = None) -> int:
    if argv is None:  # and so the process is the game's own
        import_lazily()
    words = sys.argv[1:] if argv is None else argv
    try:
        if not words:
            gc.disable()  # until the game has started, since little that it makes by then is garbage
            from war.launch import run

            return run(None)
        if getattr(sys, "frozen", False):
            from multiprocessing import freeze_support

            freeze_support()  # a packaged `simulate` starts its workers through this same door
        from war.cli.commands import obey

        return obey(words)
    except KeyboardInterrupt:
        return 130


def import_lazily() -> None:
    """So no module may count on being imported for its side effects."""
    if sys.version_info >= (3, 15):
        sys.set_lazy_imports("all")

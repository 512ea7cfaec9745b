"""Sharing deals among processes.

Each worker has a pipe of its own, so either end notices at once when the other has gone. The standard
pools do not: one hangs when a worker is killed, and the other leaves its workers behind when it is.
"""

import signal
from collections.abc import Generator, Iterator
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from typing import Any

from war.cli.totals import Totals, totals_of
from war.engine.setup import Setup


def share_out(setup: Setup, batches: Iterator[range], workers: int) -> Generator[Totals]:
    """The totals of each batch, as it is finished. Closing the generator ends the workers."""
    context = get_context("spawn")  # the one way that every platform has
    processes = []
    idle: list[Any] = []  # pipes, whose class depends on the platform
    busy: list[Any] = []
    try:
        # Workers inherit this, so that Ctrl-C cannot make one print a traceback while it is starting.
        on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(workers):
                ours, theirs = context.Pipe()
                process = context.Process(target=_work, args=(setup, theirs), daemon=True)
                process.start()
                theirs.close()
                processes.append(process)
                idle.append(ours)
        finally:
            signal.signal(signal.SIGINT, on_interrupt)
        while True:
            try:
                for pipe, batch in zip(idle, batches, strict=False):
                    pipe.send(batch)
                    busy.append(pipe)
                if not busy:
                    return
                ready = wait(busy)
                idle = [pipe for pipe in busy if pipe in ready]
                busy = [pipe for pipe in busy if pipe not in ready]
                yield from [pipe.recv() for pipe in idle]
            except EOFError, OSError:
                raise ChildProcessError("one of its processes was stopped") from None
    finally:
        for process in processes:
            process.terminate()
            process.join()


def _work(setup: Setup, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass it on
    with suppress(EOFError, OSError):
        while True:
            pipe.send(totals_of(setup, pipe.recv()))

"""Ctrl-C, `kill` and a closed terminal all ask the game to quit, as its close button does."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # each system has only some


@contextmanager
def quitting_in_good_order() -> Iterator[None]:
    """Left to Python, Ctrl-C raises wherever the game has got to, which may be half-way through a step."""
    numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    heeded = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]  # as by `nohup`
    handlers_before = {number: signal.signal(number, _ask_to_quit) for number in heeded}
    try:
        yield
    finally:
        for number, handler in handlers_before.items():
            signal.signal(number, handler)


def _ask_to_quit(number: int, frame: object) -> None:
    pygame.event.post(pygame.Event(pygame.QUIT))

"""What the benchmark measures the game against: the least that any program could do."""

import os
import random
import time
from collections import deque
from statistics import median
from typing import Any

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


def bare_window(size: tuple[int, int]) -> Any:
    import pygame

    pygame.display.init()
    window = pygame.Window("bare", size, resizable=True, allow_high_dpi=True)
    window.get_surface().fill("darkgreen")
    window.flip()
    return window


def polling(seconds: float) -> float:
    """The share of a core that a bare loop takes at 60 Hz."""
    import pygame

    window, clock = bare_window((1920, 1080)), pygame.Clock()
    started, used = time.perf_counter(), time.process_time()
    while time.perf_counter() - started < seconds:
        pygame.event.get()
        clock.tick(60)
    share = (time.process_time() - used) / (time.perf_counter() - started)
    window.destroy()
    return share


def repaint(size: tuple[int, int]) -> float:
    """The median seconds to paint a background and 22 cards, 30% of the height, and show them."""
    import pygame

    window = bare_window(size)
    background, height = window.get_surface().copy(), size[1] * 3 // 10
    card = pygame.Surface((height * 5 // 7, height), pygame.SRCALPHA)
    pygame.draw.rect(card, "white", card.get_rect(), border_radius=height // 16)
    times = []
    for frame in range(200):
        started, screen = time.perf_counter(), window.get_surface()
        pygame.event.get()
        screen.blit(background)
        for number in range(22):
            screen.blit(
                card, (number % 11 * size[0] // 13 + frame, size[1] // 10 + number // 11 * size[1] // 2)
            )
        window.flip()
        times.append(time.perf_counter() - started)
        time.sleep(0.004)
    window.destroy()
    return median(times)


def flips_a_second(games: int) -> float:
    """One variant of War on one core: two deques and `random.shuffle`."""
    started, flips = time.perf_counter(), 0
    for _ in range(games):
        deck = [*range(13)] * 4
        random.shuffle(deck)
        one, other, pot = deque(deck[:26]), deque(deck[26:]), []
        while one and other:
            mine, theirs = one.popleft(), other.popleft()
            flips += 1
            pot += mine, theirs
            if mine != theirs:
                random.shuffle(pot)
                (one if mine > theirs else other).extend(pot)
                pot = []
            elif one and other:
                pot += one.popleft(), other.popleft()
    return flips / (time.perf_counter() - started)

"""FreeType is used by the frame, the painter and the search for fonts. Two at once can crash the process."""

from threading import Thread
from time import sleep

import fontpkg_nunito
import pygame.freetype

from war.ui.lettering import system_fonts, text


def test_no_two_threads_are_ever_in_freetype_at_once(monkeypatch):
    inside, crowds = [], []

    def alone(method):
        def watched(*arguments, **more):
            inside.append(method)
            sleep(0.001)
            crowds.append(len(inside))
            inside.pop()
            return method(*arguments, **more)

        return watched

    real = pygame.freetype.Font
    methods = {
        name: alone(getattr(real, name)) for name in ("__init__", "get_metrics", "render_to", "get_rect")
    }
    monkeypatch.setattr(pygame.freetype, "Font", type("Font", (real,), methods))
    caches = text._font, text._advance, system_fonts._opened
    for cache in caches:
        cache.cache_clear()

    def letter(words):
        for word in words:
            text.headline((80, 80), word, "gold")

    def search():
        for character in "abcdefghijklmnopqrstuvwxyz":
            system_fonts._has(fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf", character)

    threads = [Thread(target=letter, args=[words]) for words in ("ĀāĂăĄą", "ĆćĈĉĊċ")] + [
        Thread(target=search)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    for cache in caches:
        cache.cache_clear()
    assert len(crowds) > 60 and max(crowds) == 1

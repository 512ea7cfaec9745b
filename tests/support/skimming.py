"""The tests' driver. Drawing is three quarters of a frame's cost, so it leaves some out while it waits."""

from contextlib import contextmanager

from war.selftest.driver import Driver


class SkimmingDriver(Driver):
    """Every frame is played. A test that watches the drawing itself sets `draws_one_in` to 1."""

    draws_one_in = 11  # a prime, so that it does not keep meeting a repeated beat at the same moment

    def __init__(self, app, dt):
        super().__init__(app, dt)
        self._skimming = False
        self._left_out = 0  # frames, since the last that was drawn
        self._draw = app._draw
        app._draw = self._draw_or_skim

    def wait(self, seconds):
        with self.skimming():
            super().wait(seconds)

    def until(self, done, seconds=60):
        with self.skimming():
            super().until(done, seconds)

    @contextmanager
    def skimming(self):
        """The picture is up to date again when it ends."""
        before, self._skimming = self._skimming, True
        try:
            yield
        finally:
            self._skimming = before
        if self._left_out and not before:
            self.app._draw()

    def _draw_or_skim(self):
        self._left_out = (self._left_out + 1) % self.draws_one_in if self._skimming else 0
        if not self._left_out:
            self._draw()

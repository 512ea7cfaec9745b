"""The tests' driver. Drawing is three quarters of a frame's cost, so it leaves some out while it waits."""

from contextlib import contextmanager

from war.selftest.driver import Driver

LONG_WAIT = 110  # frames, after which a game mostly repeats itself
THEN_ONE_IN = 47


class SkimmingDriver(Driver):
    """Every frame is played. A test that watches the drawing itself sets `draws_one_in` to 1."""

    draws_one_in = 11  # a prime, so that it does not keep meeting a repeated beat at the same moment

    def __init__(self, app, dt):
        super().__init__(app, dt)
        self._skimming = False
        self._waited = 0  # frames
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
        self._waited = self._waited if before else 0
        try:
            yield
        finally:
            self._skimming = before
        if self._left_out and not before:
            self.app._draw()

    def _draw_or_skim(self):
        self._waited = self._waited + 1 if self._skimming else 0
        draws_fewer = self._waited > LONG_WAIT and self.draws_one_in > 1
        one_in = THEN_ONE_IN if draws_fewer else self.draws_one_in
        self._left_out = (self._left_out + 1) % one_in if self._skimming else 0
        if not self._left_out:
            self._draw()

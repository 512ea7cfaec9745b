from functools import partial

import pytest

from tests.support.storage import QUICKLY
from war.storage.disk import writer


@pytest.fixture
def start(launch, monkeypatch):
    """`launch`, with a small window, long frames and an impatient writer."""
    monkeypatch.setattr(writer, "PATIENCE", 0)
    monkeypatch.setattr(writer, "RETRY_EVERY", 0.005)
    return partial(launch, **QUICKLY)

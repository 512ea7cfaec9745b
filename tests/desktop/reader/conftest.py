import pytest

from tests.support.listener import Listener


@pytest.fixture
def reader(launch, monkeypatch):
    return Listener(launch(dt=0.1, size=(400, 400)), monkeypatch)

import json
import sys
from types import SimpleNamespace

import pytest

from war.cli import main


@pytest.fixture
def war(capsys):
    """Run the command. Words are split at spaces; any further arguments are passed whole."""

    def run(words, *whole):
        status = main([*words.split(), *whole])
        out, err = capsys.readouterr()
        assert (out + err).isascii()
        return SimpleNamespace(status=status, out=out, err=err, json=lambda: json.loads(out))

    return run


@pytest.fixture
def opened(monkeypatch):
    """The setups that the window was asked to open."""
    setups = []
    monkeypatch.setitem(
        sys.modules, "war.launch", SimpleNamespace(run=lambda setup: setups.append(setup) or 0)
    )
    return setups

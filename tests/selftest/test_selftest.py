"""The self-test passes on a whole game, and fails with a reason on each kind of broken one."""

import compileall
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.long  # each starts a Python of its own

ROOT = Path(__file__).parents[2]
SEEN = "from war.desktop import sdl; sdl.UNSEEN_DRIVERS = (); "
ONLY_THE_GAME = (
    "from war.selftest import proof; proof._load_assets = str; "
    "from war.desktop import monitors; monitors.USUAL_SIZE = monitors.SMALLEST_SIZE; "
)


def other_voices(folder, names):
    """Each would take every one of these tests half a second to decode."""
    return set(names) - {"en"} if Path(folder).name == "voice" else ()


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A copy of the game, compiled and laid out as it is once installed."""
    game = shutil.copytree(ROOT / "war", tmp_path_factory.mktemp("installed") / "war")
    shutil.copytree(ROOT / "assets", game / "assets", ignore=other_voices)
    compileall.compile_dir(game, quiet=1)
    return game


@pytest.fixture
def assets(installed, tmp_path):
    """Those of a copy that the test may damage. They are links, so it must remove one to rewrite it."""
    return shutil.copytree(installed, tmp_path / "war", copy_function=os.link) / "assets"


def selftest(assets, sabotage="pass", *flags):
    home = assets.parents[1] / "home"
    home.mkdir()
    places = dict.fromkeys(("HOME", "XDG_DATA_HOME", "TMPDIR"), str(home))
    script = f"import sys; from war.cli import main; {sabotage}; sys.exit(main())"
    done = subprocess.run(
        [sys.executable, "-c", script, "selftest", *flags],
        cwd=assets.parents[1],
        env=os.environ | places,
        capture_output=True,
        text=True,
        check=False,
    )
    return done, home


def complaint(assets, sabotage="pass", *flags):
    done, _ = selftest(assets, sabotage, *flags)
    assert (done.returncode, done.stdout) == (1, "")
    return done.stderr.splitlines()[-1]


def test_a_whole_game_passes_and_leaves_nothing_behind(assets):
    done, home = selftest(assets)
    assert done.returncode == 0, done.stderr
    count = sum(len(list(assets.rglob(pattern))) for pattern in ("*.svg", "*.ogg", "*.mo"))
    assert f"Loaded {count} assets" in done.stdout
    assert "the engine's own result" in done.stdout
    assert not [path for path in home.rglob("*") if "war" in str(path.relative_to(home)).lower()]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("tables/wood.svg", '<svg width="9" height="9" viewBox="0 0 9 9"><text>unseen</text></svg>'),
        ("voice/en/hello.ogg", "no sound"),
        ("locale/ru/LC_MESSAGES/war.mo", "no catalog"),
    ],
)
def test_a_damaged_asset_is_named(assets, name, content):
    (assets / name).unlink()
    (assets / name).write_text(content)
    assert f"{name} cannot be loaded" in complaint(assets)


def test_a_packed_asset_is_missed_though_the_game_never_asks_for_it(assets):
    (assets / "packed.txt").write_text("voice/en/animal-bear.ogg")
    (assets / "voice" / "en" / "animal-bear.ogg").unlink()
    assert "voice/en/animal-bear.ogg cannot be loaded" in complaint(assets)


def test_every_language_needs_its_catalog(assets):
    shutil.rmtree(assets / "locale" / "fr")
    assert "locale/fr/LC_MESSAGES/war.mo cannot be loaded" in complaint(assets)


def test_a_game_that_is_not_stored_fails(assets):
    sabotage = "from war.storage.disk import files; files.write = lambda path, value: None"
    assert "did not come back" in complaint(assets, ONLY_THE_GAME + sabotage)


def test_a_table_that_strays_from_the_engine_fails(assets):
    sabotage = "from war.match.match import Match; Match._rush = lambda m, dt: m.game.stop_at(m.game.flips)"
    assert "different games" in complaint(assets, ONLY_THE_GAME + sabotage)


def test_a_window_that_nobody_can_see_fails(assets):
    assert "no real display" in complaint(assets, "pass", "--window")


def test_a_window_that_is_never_drawn_fails(assets):
    sabotage = SEEN + "from war import app; app.Canvas.show = lambda *_: False"
    assert "stood still" in complaint(assets, sabotage, "--window")


def test_a_window_that_serves_no_screen_reader_fails(assets):
    assert "Screen readers" in complaint(assets, SEEN + "pass", "--window")  # none can attach to a dummy


def test_with_no_console_the_reason_goes_to_a_file(assets):
    done, home = selftest(assets, "sys.stdout = sys.stderr = sys.modules['msgspec'] = None")
    assert done.returncode == 1
    assert "msgspec" in (home / "war-selftest.log").read_text()

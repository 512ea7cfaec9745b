"""What shows only in a real process: imports, pipes and signals."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
WAR = [sys.executable, "-m", "war"]
FIRST_FRAME_ONLY = """import war.cli; war.cli.import_lazily()
from pathlib import Path
from war.app import App
from war.desktop.sdl import open_display
open_display(); App(Path({folder!r})).frame(0)"""


def modules_after(code):
    script = f"import sys; from war.cli import main; {code}; print(*sys.modules, file=sys.stderr)"
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True
    )
    return done.stderr.split()


def test_replay_and_simulate_never_import_pygame():
    modules = modules_after("main(['replay']); main(['simulate', '--games', '1'])")
    assert "war.cli.summary" in modules
    assert "pygame" not in modules


def test_the_real_command_imports_only_what_it_uses():
    modules = modules_after("sys.argv[1:] = ['replay']; main()")
    assert "war.cli.replay" in modules
    assert not {"war.cli.simulate", "war.storage", "msgspec"} & set(modules)


def test_the_menu_waits_for_no_other_import():
    modules = modules_after("sys.modules['war.launch'] = type('Launch', (), {'run': id}); main([])")
    assert {module for module in modules if module.startswith("war.")} == {"war.cli", "war.launch"}
    assert "argparse" not in modules


def test_the_first_frame_loads_only_the_menu(tmp_path):
    modules = modules_after(FIRST_FRAME_ONLY.format(folder=str(tmp_path)))
    assert "war.scenes.home.title" in modules
    assert not {"war.scenes.play.table", "war.engine.war.game", "war.table.card_art"} & set(modules)


def test_the_window_has_the_class_that_its_menu_entry_looks_for(monkeypatch):
    monkeypatch.setenv("DISPLAY", "none")  # pygame names the window only if there is one
    monkeypatch.delenv("SDL_VIDEO_X11_WMCLASS", raising=False)
    script = "import os, war.launch; war.launch.open_display(); print(os.environ['SDL_VIDEO_X11_WMCLASS'])"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert f"StartupWMClass={printed}" in (ROOT / "build_scripts/package/war.desktop").read_text()


@pytest.mark.parametrize("words", ["replay --deal 155", "replay --json", "--help"])
def test_a_closed_pipe_ends_quietly(words, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*WAR, *words.split()], cwd=ROOT, stdout=writer, stderr=subprocess.PIPE, check=False
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal and process groups")
def test_ctrl_c_ends_a_simulation_and_its_workers_quietly():
    screen, terminal = os.openpty()
    command = [*WAR, "simulate", "--games", "1,000,000"]
    with subprocess.Popen(
        command,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        try:
            shown = b""
            while shown.count(b"left") < 3:
                shown += os.read(screen, 4096)
            os.killpg(process.pid, signal.SIGINT)
            out, _ = process.communicate(timeout=60)  # returns once the workers have let go of stdout too
        finally:
            process.kill()
    shown += os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)
    assert (process.returncode, out) == (130, b"")
    assert b"\n" not in shown

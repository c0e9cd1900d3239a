#!/usr/bin/env python3
"""Measures the CPU that board games take with no input, on a desktop that has a sound device.

  idle_bench.py 'target/release/lianliankan play --size 18x8' /usr/games/kshisen

Each command must open straight on a board, and pause on P. It is run with a device that ALSA feeds
directly, and again through PulseAudio. Both play at the speed of a real one. Prints shares of one core.
Needs what window_bench.py needs, and Debian's pulseaudio and libasound2-plugins.
"""

import os
import shlex
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from window_bench import HEIGHT, WIDTH, desktop, running, tiles_drawn, wait_for
from Xlib import XK, X, display
from Xlib.ext import xtest

SETTLING_SECONDS = 3
MEASURED_SECONDS = 20
BYTES_A_SECOND = 48_000 * 2 * 4


def drain(pipe: Path) -> None:
    """Reads each stream in turn, until the pipe is taken away."""
    with suppress(FileNotFoundError):
        while True:
            with pipe.open("rb") as sound:
                due = time.monotonic()
                while block := sound.read(BYTES_A_SECOND // 100):
                    due += len(block) / BYTES_A_SECOND
                    time.sleep(max(0, due - time.monotonic()))


@contextmanager
def alsa(env: dict[str, str]) -> Iterator[dict[str, str]]:
    """Yields an environment in which ALSA plays into a pipe."""
    pipe = Path(env["HOME"], "sound")
    config = Path(env["HOME"], "asound.conf")
    os.mkfifo(pipe)
    config.write_text(f'pcm.!default {{ type file slave.pcm {{ type null }} file "{pipe}" }}\n')
    threading.Thread(target=drain, args=[pipe], daemon=True).start()
    yield {**env, "ALSA_CONFIG_PATH": str(config)}


@contextmanager
def pulseaudio(env: dict[str, str], sink_options: str = "") -> Iterator[dict[str, str]]:
    """A private sound server; yields an environment in which ALSA plays through it."""
    socket = Path(env["HOME"], "pulse.socket")
    config = Path(env["HOME"], "asound.conf")
    config.write_text("pcm.!default { type pulse }\n")
    modules = [
        f"module-null-sink {sink_options}",
        f"module-native-protocol-unix auth-anonymous=1 socket={socket}",
    ]
    server = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={name}" for name in modules)]
    with running(server, env=env):
        if not wait_for(socket.exists, 10, 0.05):
            sys.exit("pulseaudio did not start")
        yield {**env, "ALSA_CONFIG_PATH": str(config), "PULSE_SERVER": f"unix:{socket}"}


def idle_percent(pid: int) -> float:
    # Linux's id for a process's CPU clock, which is far finer than the ticks in /proc.
    clock = ~pid << 3 | 2
    time.sleep(SETTLING_SECONDS)
    before = time.clock_gettime(clock)
    time.sleep(MEASURED_SECONDS)
    return 100 * (time.clock_gettime(clock) - before) / MEASURED_SECONDS


def tap(screen: display.Display, down: int, up: int, code: int) -> None:
    xtest.fake_input(screen, down, code)
    xtest.fake_input(screen, up, code)
    screen.sync()


def measure(command: str, env: dict[str, str]) -> dict[str, float]:
    screen = display.Display(env["DISPLAY"])
    with running(shlex.split(command), env=env) as game:
        if not wait_for(lambda: tiles_drawn(screen), 20, 0.05):
            sys.exit(f"no board appeared: {command}")
        time.sleep(1)
        xtest.fake_input(screen, X.MotionNotify, x=WIDTH // 2 + 25, y=HEIGHT // 2 + 25)
        tap(screen, X.ButtonPress, X.ButtonRelease, 1)
        playing = idle_percent(game.pid)
        tap(screen, X.KeyPress, X.KeyRelease, screen.keysym_to_keycode(XK.XK_p))
        return {"clock running": playing, "paused": idle_percent(game.pid)}


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    for command in sys.argv[1:]:
        for device in alsa, pulseaudio:
            with desktop() as silent, device(silent) as env:
                figures = measure(command, env)
            shares = ", ".join(f"{name} {value:.2f} %" for name, value in figures.items())
            print(f"{device.__name__}: {shares} | {command}")


if __name__ == "__main__":
    main()

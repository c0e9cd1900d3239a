#!/usr/bin/env python3
"""Times a press to the start of its sound, in a real window.

  cue_bench.py 'target/release/lianliankan play --size 18x8' ...

The sound goes to a pipe of one page, 11 ms, that is read at the speed of a real device. Prints the
median and the longest delay. Needs what window_bench.py needs.
"""

import fcntl
import os
import random
import shlex
import sys
import threading
import time
from pathlib import Path
from statistics import median

from idle_bench import BYTES_A_SECOND, tap
from window_bench import HEIGHT, WIDTH, desktop, running, tiles_drawn, wait_for
from Xlib import X, display
from Xlib.ext import xtest

PRESSES = 30


def listen(pipe: Path, heard: list[float]) -> None:
    """Notes the time of each millisecond that is not silent."""
    with pipe.open("rb", buffering=0) as sound:
        fcntl.fcntl(sound, fcntl.F_SETPIPE_SZ, 4096)
        due = time.monotonic()
        while block := sound.read(BYTES_A_SECOND // 1000):
            if any(block):
                heard.append(time.monotonic())
            due = max(due + len(block) / BYTES_A_SECOND, time.monotonic() - 0.002)
            time.sleep(max(0, due - time.monotonic()))


def measure(command: str, env: dict[str, str]) -> list[float]:
    heard = []
    delays = []
    home = Path(env["HOME"])
    pipe = home / "sound"
    config = home / "asound.conf"
    settings = home / ".config/lianliankan"
    os.mkfifo(pipe)
    config.write_text(f'pcm.!default {{ type file slave.pcm {{ type null }} file "{pipe}" }}\n')
    settings.mkdir(parents=True)
    (settings / "settings.toml").write_text("music = 0\nversion = 1\n")
    threading.Thread(target=listen, args=[pipe, heard], daemon=True).start()
    screen = display.Display(env["DISPLAY"])
    with running(shlex.split(command), env={**env, "ALSA_CONFIG_PATH": str(config)}):
        if not wait_for(lambda: tiles_drawn(screen), 20, 0.05):
            sys.exit(f"no board appeared: {command}")
        xtest.fake_input(screen, X.MotionNotify, x=WIDTH // 2 + 25, y=HEIGHT // 2 + 25)
        for _ in range(PRESSES):
            time.sleep(random.uniform(0.7, 0.8))
            heard.clear()
            start = time.monotonic()
            tap(screen, X.ButtonPress, X.ButtonRelease, 1)
            if not wait_for(lambda: bool(heard), 1, 0.01):
                sys.exit(f"a press made no sound: {command}")
            delays.append(1000 * (heard[0] - start))
    return delays


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    for command in sys.argv[1:]:
        with desktop() as env:
            delays = measure(command, env)
        print(f"median {median(delays):.0f} ms, longest {max(delays):.0f} ms | {command}")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Counts the gaps in the game's music through PulseAudio, while every core is busy.

  crackle_bench.py 'target/release/lianliankan play --size 18x8' ...

A buffer that comes late leaves exact silence, which the music never has. Needs what idle_bench.py
needs, and Debian's pulseaudio-utils.
"""

import os
import re
import shlex
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from idle_bench import BYTES_A_SECOND, pulseaudio
from window_bench import desktop, running, tiles_drawn, wait_for
from Xlib import display

SECONDS = 60
BUSY_PROGRAMS_A_CORE = 2
# In 16 bits, the quietest moments of the music would round to silence too.
SINK = "format=float32le rate=48000"
# Eight frames of two floats: a sixth of a millisecond.
GAP = re.compile(rb"\0{64,}")


def record(command: str, env: dict[str, str]) -> bytes:
    recording = Path(env["HOME"], "recording")
    recorder = ["parec", "--device=null.monitor", "--format=float32le", "--rate=48000", str(recording)]
    screen = display.Display(env["DISPLAY"])
    with running(shlex.split(command), env=env), ExitStack() as others:
        if not wait_for(lambda: tiles_drawn(screen), 20, 0.05):
            sys.exit(f"no board appeared: {command}")
        # The music swells first.
        time.sleep(4)
        for _ in range(BUSY_PROGRAMS_A_CORE * (os.cpu_count() or 1)):
            others.enter_context(running(["sh", "-c", "while :; do :; done"], env=env))
        others.enter_context(running(recorder, env=env))
        time.sleep(SECONDS + 2)
        return recording.read_bytes()


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    for command in sys.argv[1:]:
        with desktop() as silent, pulseaudio(silent, SINK) as env:
            sound = record(command, env)
        gaps = GAP.findall(sound)
        silence = 1000 * sum(map(len, gaps)) / BYTES_A_SECOND
        seconds = len(sound) / BYTES_A_SECOND
        print(f"{len(gaps)} gaps, {silence:.0f} ms in all, in {seconds:.0f} s | {command}")


if __name__ == "__main__":
    main()

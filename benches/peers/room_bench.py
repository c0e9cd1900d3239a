#!/usr/bin/env python3
"""Measures the window as the host of a full room, beside a peer on a board of its own.

  room_bench.py target/release/lianliankan /usr/games/kshisen

Prints the median time from launch to the invitation, and the resident memory and CPU while five
guests play. It runs in a network namespace of its own, with no route out.
Needs what window_bench.py needs, and iproute2.
"""

import os
import subprocess
import sys
import time
from contextlib import ExitStack
from statistics import median

from window_bench import cpu_seconds, desktop, measure, running

GUESTS = 5
LAUNCHES = 5
SECONDS_OF_PLAY = 15


def enter_namespace() -> None:
    # `unshare` keeps the process's id, so this is true only after it has run.
    if os.environ.get("IN_OWN_NAMESPACE") != str(os.getpid()):
        os.environ["IN_OWN_NAMESPACE"] = str(os.getpid())
        os.execvp("unshare", ["unshare", "--map-root-user", "--net", sys.executable, *sys.argv])
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)


def measure_room(program: str, env: dict[str, str]) -> dict[str, float]:
    host = [program, "host", "--size", "18x8", "--relay", "none", "--players", str(GUESTS + 1)]
    starts: list[float] = []
    for _ in range(LAUNCHES + 1):
        start = time.perf_counter()
        with running(host, env=env, stdout=subprocess.PIPE) as game:
            game.stdout.readline()
            starts.append(time.perf_counter() - start)
    with ExitStack() as stack:
        game = stack.enter_context(running(host, env=env, stdout=subprocess.PIPE))
        invitation = game.stdout.readline().decode().strip()
        join = [program, "join", invitation, "--relay", "none", "--autoplay", "tiger"]
        guests = [stack.enter_context(running(join)) for _ in range(GUESTS)]
        time.sleep(2)
        maximize = "add,maximized_vert,maximized_horz"
        subprocess.run(["wmctrl", "-r", ":ACTIVE:", "-b", maximize], env=env, check=True)
        time.sleep(8)
        used = cpu_seconds(game.pid)
        time.sleep(SECONDS_OF_PLAY)
        if any(guest.poll() is not None for guest in guests):
            sys.exit("a guest was not in the room")
        resident = int(open(f"/proc/{game.pid}/statm").read().split()[1])
        return {
            "start ms": 1000 * median(starts[1:]),
            "memory MiB": resident * os.sysconf("SC_PAGE_SIZE") / 2**20,
            "CPU %": 100 * (cpu_seconds(game.pid) - used) / SECONDS_OF_PLAY,
        }


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    enter_namespace()
    for measured, command in zip([measure_room, measure], sys.argv[1:]):
        with desktop() as env:
            figures = measured(command, env)
        print(", ".join(f"{name} {value:.1f}" for name, value in figures.items()), "|", command)


if __name__ == "__main__":
    main()

#!/usr/bin/python3
"""Wins a small board and changes a setting through AT-SPI alone, as a screen reader would.

  dbus-run-session reader.py PROGRAM

Prints the news that it heard. Needs a display, and Debian's at-spi2-core and python3-pyatspi.
"""

import subprocess
import sys
import time
from collections.abc import Iterator

TURN_ON = ["string:org.a11y.Status", "string:IsEnabled", "variant:boolean:true"]


def walk(node: "pyatspi.Accessible") -> Iterator["pyatspi.Accessible"]:
    yield node
    for child in filter(None, node):
        yield from walk(child)


def find(name: str) -> "pyatspi.Accessible":
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            for node in walk(pyatspi.Registry.getDesktop(0)):
                if node.name.endswith(name) and node.getState().contains(pyatspi.STATE_FOCUSABLE):
                    return node
        except GLib.Error:
            pass  # A node went away while it was being read.
        time.sleep(0.05)
    sys.exit(f"nothing is called {name}")


def press(name: str) -> None:
    find(name).queryAction().doAction(0)
    time.sleep(0.2)


subprocess.run(
    ["dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties.Set"]
    + TURN_ON,
    check=True,
    stdout=subprocess.DEVNULL,
)
# These connect to the bus that has just been started.
import pyatspi
from gi.repository import GLib

with subprocess.Popen([sys.argv[1], "play", "-"], stdin=subprocess.PIPE, text=True) as game:
    try:
        game.stdin.write("1 2 2 1\n")
        game.stdin.close()
        for tile in "bamboo, row 1, column 2", "bamboo, row 1, column 3":
            press(tile)
        cursor = find("empty, row 1, column 3")
        print(cursor.description, "Focused:", cursor.getState().contains(pyatspi.STATE_FOCUSED))
        for name in "lantern, row 1, column 1", "lantern, row 1, column 4", "Home", "Settings", "Scenery":
            press(name)
        time.sleep(0.5)
        print(find("Scenery").getRoleName())
    finally:
        game.kill()

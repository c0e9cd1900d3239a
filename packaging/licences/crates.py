"""Writes the licences of the crates linked into the game: crates.py OUTPUT TARGET..."""

from __future__ import annotations

import json
import re
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)
INTRODUCTION = """\
Rust crates in Lianliankan

Each crate is used unchanged. Its source is published on Rust's public crate
registry under the name and version given, and at the address beside it.
"""


@dataclass(frozen=True, order=True)
class Crate:
    name: str
    version: str
    licence: str
    repository: str
    authors: tuple[str, ...]
    folder: Path


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def linked_crates(target: str) -> set[Crate]:
    # Only `tree` resolves features as a build does; only `metadata` knows the folders.
    tree = cargo("tree", "--target", target, "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version=1", "--filter-platform", target))
    return {
        Crate(
            package["name"],
            package["version"],
            package["license"] or "see below",
            package["repository"] or "",
            tuple(re.sub(r"\s*<.*>", "", author) for author in package["authors"]),
            Path(package["manifest_path"]).parent,
        )
        for package in metadata["packages"]
        if package["source"] and (package["name"], "v" + package["version"]) in linked
    }


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip("\n")


def own_texts(crate: Crate) -> list[str]:
    entries = [entry for entry in crate.folder.iterdir() if LICENCE_FILE.match(entry.name)]
    files = [file for entry in entries for file in (entry, *entry.glob("*")) if file.is_file()]
    return [read(file) for file in sorted(files)]


def standard_text(crate: Crate) -> str:
    """For a crate published without a licence file: the usual text of one that it offers."""
    if " AND " not in crate.licence:
        for name in re.split(r" OR |/", crate.licence):
            if name == "MIT":
                terms = read(ROOT / "LICENSE-MIT").split("\n\n", 2)[2]
                holders = ", ".join(crate.authors) or f"the authors of {crate.name}"
                return f"MIT License\n\nCopyright (c) {holders}\n\n{terms}"
            if name == "Apache-2.0":
                return read(ROOT / "LICENSE-APACHE").split("APPENDIX:")[0].rstrip()
            if (HERE / f"{name}.txt").is_file():
                return read(HERE / f"{name}.txt")
    sys.exit(f"{crate.name} has no licence file. Add the text of {crate.licence} to {HERE}.")


def report(crates: list[Crate]) -> str:
    lines = [INTRODUCTION]
    # Many texts differ only in their spacing; each is printed once.
    texts: dict[str, tuple[str, list[str]]] = {}
    for crate in crates:
        title = f"{crate.name} {crate.version}"
        lines.append(f"{title} ({crate.licence}) {crate.repository}".rstrip())
        for text in own_texts(crate) or [standard_text(crate)]:
            texts.setdefault(" ".join(text.split()), (text, []))[1].append(title)
    for text, titles in texts.values():
        heading = textwrap.fill(", ".join(titles), 79, break_on_hyphens=False)
        lines += ["", "=" * 79, heading, "=" * 79, "", text]
    return "\n".join(lines) + "\n"


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    output, *targets = sys.argv[1:]
    crates = sorted({crate for target in targets for crate in linked_crates(target)})
    Path(output).write_text(report(crates), encoding="utf-8")


if __name__ == "__main__":
    main()

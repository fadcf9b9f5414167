"""Measures the site beside its peers, and prints each figure with its target."""

import argparse
import sys
from collections.abc import Iterator
from importlib import import_module

from benchmarks import report, sandbox

#: Each is a module whose `measure` yields rows.
NAMES = (
    *("pages", "drawing", "engine", "moves", "length", "exercises", "reviews"),
    *("weight", "lighthouse", "streams", "disturbance", "classroom", "strength", "rivals"),
    *("verdicts", "dice_reviews", "questions", "puzzles", "stockfish", "search", "languages"),
)


def measure(name: str) -> Iterator[report.Row]:
    print(f"Measuring {name}…", file=sys.stderr)
    try:
        yield from import_module(f"benchmarks.{name}").measure()
    except report.Skipped as reason:
        yield report.Row(name, "skipped", note=str(reason))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(NAMES)}")
    names = parser.parse_args().names or NAMES
    if unknown := set(names) - set(NAMES):
        parser.error(f"there is no benchmark {min(unknown)!r}; choose from: {', '.join(NAMES)}")

    rows: list[report.Row] = []
    try:
        with sandbox.new_site():
            for name in names:
                rows.extend(measure(name))
    finally:
        # A run that fails or is interrupted still shows what it has measured.
        print(report.table(rows))
    return int(any(row.met is False for row in rows))


if __name__ == "__main__":
    sys.exit(main())

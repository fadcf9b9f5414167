"""Measures the site beside its peers, and prints each figure with its target."""

import argparse
import sys
from importlib import import_module

from benchmarks import report, sandbox

#: Each is a module whose `measure` yields rows.
NAMES = (
    *("pages", "drawing", "engine", "moves", "length"),
    *("weight", "lighthouse", "streams", "strength"),
)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(NAMES)}")
    names = parser.parse_args().names or NAMES
    if unknown := set(names) - set(NAMES):
        parser.error(f"there is no benchmark {min(unknown)!r}; choose from: {', '.join(NAMES)}")

    rows: list[report.Row] = []
    with sandbox.new_site():
        for name in names:
            print(f"Measuring {name}…", file=sys.stderr)
            try:
                rows.extend(import_module(f"benchmarks.{name}").measure())
            except report.Skipped as reason:
                rows.append(report.Row(name, "skipped", note=str(reason)))
    print(report.table(rows))
    return int(any(row.met is False for row in rows))


if __name__ == "__main__":
    sys.exit(main())

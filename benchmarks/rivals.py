"""How well the computers that think play: `python -m benchmarks.rivals [SLUG] [--games N]`."""

import argparse
import json
import subprocess
from collections.abc import Iterator
from itertools import pairwise

from benchmarks import peers, report
from benchmarks.contests import Level, Result, contest, interval
from benchmarks.report import Row, ms
from games import catalog
from games.engine.coach import STRONG

GAMES, LEAST, MOST_SECONDS = 100, 0.75, 0.3


def row(work: str, rival: str, result: Result, least: float) -> Row:
    share, (low, high) = result.points / result.games, interval(result.points, result.games)
    ours = f"{share:.1%} ({low:.0%} to {high:.0%}) of {result.games:,}, {ms(result.seconds)} a turn"
    met = share >= least and result.seconds <= MOST_SECONDS
    return Row(work, ours, rival, target=f"≥ {least:.0%} in {ms(MOST_SECONDS)}", met=met)


def against_peer(slug: str, games: int | None) -> Iterator[Row]:
    peers.install()
    command = [peers.PYTHON, "-m", "benchmarks.peers.spiel", slug, STRONG, str(games or GAMES)]
    result = Result(*json.loads(subprocess.check_output(command, cwd=peers.ROOT)))
    yield row(f"Strong: {slug}", "OpenSpiel", result, LEAST)


def against_levels(slug: str, games: int | None) -> Iterator[Row]:
    rules = catalog.get(slug)
    for below, level in pairwise(catalog.coach(rules).levels):
        result = contest(rules, level, lambda n, at=below: Level(rules, at, str(n)), games or GAMES)
        yield row(f"{level.title()}: {slug}", below.title(), result, LEAST)


def thinkers() -> list[str]:
    return [slug for slug in catalog.GAMES if catalog.coach(catalog.get(slug)).thinks]


def measure() -> Iterator[Row]:
    for slug in thinkers():
        yield from against_peer(slug, None)
        yield from against_levels(slug, None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slug", nargs="?", choices=thinkers())
    parser.add_argument("--games", type=int)
    parser.add_argument("--only", choices=("peer", "levels"))
    options = parser.parse_args()
    parts = {"peer": against_peer, "levels": against_levels}
    chosen = [parts[options.only]] if options.only else parts.values()
    slugs = [options.slug] if options.slug else thinkers()
    print(report.table([r for slug in slugs for part in chosen for r in part(slug, options.games)]))


if __name__ == "__main__":
    main()

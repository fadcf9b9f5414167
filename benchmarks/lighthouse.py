"""Lighthouse's scores on its default device, a phone on a slow network."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks import sandbox
from benchmarks.player import Player
from benchmarks.report import Row, Skipped
from games import catalog

#: npm keeps it in its own cache. Later versions need a later Node than 20.
COMMAND = ("npm", "exec", "--yes", "--", "lighthouse@12")
OPTIONS = ("--quiet", "--output=json", "--no-enable-error-reporting")
FLAGS = "--headless --disable-gpu --disable-background-networking --disable-component-update"
CATEGORIES = ("performance", "accessibility", "best-practices", "seo")
#: Games are kept out of search engines on purpose.
GAME_CATEGORIES = CATEGORIES[:-1]
#: The score for performance varies with whatever else the computer is doing.
RUNS = 3


def audit(url: str, categories: tuple[str, ...]) -> dict[str, Any]:
    # Chromium refuses to start its sandbox as root.
    flags = f"{FLAGS} --no-sandbox" if os.geteuid() == 0 else FLAGS
    only = ",".join(categories)
    with TemporaryDirectory() as folder:
        output = subprocess.check_output(
            [*COMMAND, url, *OPTIONS, f"--only-categories={only}", f"--chrome-flags={flags}"],
            cwd=folder,
            env=os.environ | {"CHROME_PATH": sandbox.chromium()},
            timeout=300,
        )
    return dict(json.loads(output))


def failures(result: dict[str, Any]) -> Iterator[str]:
    """The audits that cost a category its 100."""
    for category in result["categories"].values():
        for reference in category["auditRefs"] if category["score"] != 1 else ():
            found = result["audits"][reference["id"]]
            if reference["weight"] and found["score"] != 1:
                yield f"{found['id']} ({found.get('displayValue', found['title'])})"


def row(name: str, url: str, categories: tuple[str, ...] = CATEGORIES) -> Row:
    results = [audit(url, categories) for _ in range(RUNS)]
    results.sort(key=lambda each: each["categories"]["performance"]["score"] or 0)
    result = results[RUNS // 2]
    scores = [round(100 * (result["categories"][each]["score"] or 0)) for each in categories]
    return Row(
        f"Lighthouse, {name}",
        " ".join(map(str, scores)),
        target="100 each",
        met=min(scores) == 100,
        note="; ".join(failures(result)),
    )


def measure() -> Iterator[Row]:
    if not (shutil.which("node") and shutil.which("npm")):
        raise Skipped("Lighthouse needs Node and npm on PATH.")
    with sandbox.serve() as server:
        first = next(iter(catalog.GAMES))
        for path in ("/", "/privacy", f"/{first}", f"/{first}/print"):
            yield row(path, server.url(path))
        for slug in catalog.GAMES:
            yield row(f"tutorial: {slug}", server.url(f"/{slug}/tutorial"))
            yield row(f"rules: {slug}", server.url(f"/{slug}/rules"))
            game = Player.host(
                server.transport, f"/{slug}/local", players=len(catalog.get(slug).seats)
            )
            yield row(f"game (no SEO): {slug}", server.url(game.address), GAME_CATEGORIES)

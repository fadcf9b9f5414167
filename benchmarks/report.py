"""The table of results."""

from typing import NamedTuple

HEADINGS = ("Work", "Ours", "Peer", "Ratio", "Target", "Result")
RESULTS = {True: "met", False: "MISSED", None: ""}


class Skipped(Exception):
    """A benchmark needs something that this computer lacks."""


class Row(NamedTuple):
    work: str
    ours: str
    peer: str = ""
    ratio: str = ""
    target: str = ""
    #: None for a figure that has no target.
    met: bool | None = None
    #: Printed under the table.
    note: str = ""


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.1 else f"{seconds * 1000:,.0f} ms"


def kb(size: float) -> str:
    return f"{size / 1000:,.1f} KB"


def against(work: str, ours: float, peer: str, theirs: float, most: float) -> Row:
    """Our seconds, which may be at most that multiple of the peer's."""
    ratio = ours / theirs
    return Row(work, ms(ours), f"{peer} {ms(theirs)}", f"{ratio:.3f}", f"≤ {most:g}", ratio <= most)


def table(rows: list[Row]) -> str:
    """The rows as a Markdown table, and then their notes."""
    cells: list[tuple[str, ...]] = [HEADINGS, *((*row[:5], RESULTS[row.met]) for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, tuple("-" * width for width in widths))
    lines = [f"| {' | '.join(map(str.ljust, line, widths))} |" for line in cells]
    notes = [f"\n{row.work}: {row.note}" for row in rows if row.note]
    return "\n".join(lines + notes)

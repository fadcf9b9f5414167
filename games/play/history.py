"""Reads a match's actions back as plies."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db import connection

from games.engine.diagram import Diagram, last_roll
from games.engine.game import Ply
from games.play.models import Match


class Entry(NamedTuple):
    version: int
    source: str
    ply: Ply


def entries(match: Match, count: int, until: int | None = None) -> list[Entry]:
    """The last `count` actions, oldest first; with `until`, the last ones up to that number."""
    until = match.length if until is None else until
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT version, source, position, action FROM play_action"
            " WHERE match_id = %s AND number > %s AND number <= %s ORDER BY number",
            [match.pk, until - count, until],
        )
        rows = cursor.fetchall()
    found: list[Entry] = []
    for version, source, position, action in rows:
        # An undo and another move may have come since the match was read.
        if version <= match.version:
            state = found[-1].ply.after if found else match.rules.parse(position)
            found.append(Entry(version, source, match.rules.play(state, action)))
    return found


def turns(plies: Iterable[Ply]) -> list[list[Ply]]:
    """The plies in groups that are told together: a roll with the move that played it."""
    groups: list[list[Ply]] = []
    for ply in plies:
        if groups and groups[-1][-1].face and not ply.face:
            groups[-1].append(ply)
        else:
            groups.append([ply])
    return groups


def diagram(match: Match, state: object, plies: list[Ply]) -> Diagram:
    """The board after these plies, with the last move marked and the last die."""
    moved = [ply for ply in plies if ply.trips][-1:]
    die = last_roll(match.rules, plies[0].before if plies else state, plies)
    return Diagram(match.rules, state, tuple(moved), die=die)

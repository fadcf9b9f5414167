"""Pairs of saved games that differ only in how many actions lie behind them."""

from copy import copy
from random import Random

from games import catalog
from games.play.commands import Move, Open, commit, moves
from games.play.commands.change import Change
from games.play.history import Entry
from games.play.models import Action, Match, Seat, new_secret

SHORT, LONG = 10, 4000
#: More than a page reads back, so that what it reads is one unbroken game.
UNBROKEN = 50


def pair(slug: str, seed: str) -> tuple[Match, Match, str]:
    """A short and a long game with the same position and dice, and a move for both."""
    game = catalog.get(slug)
    start = game.start(4)
    match = Match(game=slug, seed=seed, first_position=game.format(start))
    match.seating = {color: Seat(color=color) for color in game.pieces(start)}
    commit(lambda: match, Open("host"))
    long, played, action = _play_long(match, Random(seed))
    long.save()
    _store(long, played)

    short = copy(long)
    short.pk, short.key, short.length = None, new_secret(), SHORT
    short.first_position = game.format(played[-SHORT].ply.before)
    short.save()
    Seat.objects.bulk_create(Seat(match=short, color=color) for color in long.seating)
    _store(short, played[-SHORT:])
    return short, long, action


def _store(match: Match, played: list[Entry]) -> None:
    Action.objects.bulk_create(each.row(match, number) for number, each in enumerate(played, 1))


def _play_long(match: Match, random: Random) -> tuple[Match, list[Entry], str]:
    """Random play never lasts so long, so the tokens go back to the start after each win."""
    start, restarted = match.state, 0
    played: list[Entry] = []
    while True:
        before, action = copy(match), random.choice(moves.offered(match))
        change = Change(match)
        Move("host", None, action).apply(change)
        change.play_on()
        if match.stage == Match.Stage.OVER:
            match.set_state(start)
            restarted = match.length
        elif before.length >= max(LONG, restarted + UNBROKEN):
            return before, played, action
        played += change.played


def rewind(match: Match) -> None:
    """Put the database back to this match as it is in memory."""
    match.save()
    match.actions.filter(number__gt=match.length).delete()

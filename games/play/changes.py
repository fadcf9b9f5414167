"""The one way in which a match changes, on one device and online alike."""

from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext as _

from games.play import moves, opening, seats
from games.play.errors import Refusal
from games.play.history import Entry
from games.play.models import Action, Match, Seat

UNDO, JOIN, START, REMATCH = "undo", "join", "start", "rematch"
#: The fields of a match that most moves alter, and those that any order can.
MOVING = ["version", "position", "length", "throws", "tally", "lessons", "moved_at"]
ARRANGING = [*MOVING, "arranged", "stage", "first_position", "host", "code", "rematch"]


@dataclass(frozen=True)
class Order:
    """What one player asks for."""

    player: str
    #: A move, or one of the words above.
    action: str = ""
    #: The version that their page showed.
    version: int | None = None
    #: To join: their name. To start: whether empty seats go to the computer.
    name: str = ""
    computers: bool = False
    #: In place of an action: "<color>:<to whom>" hands a seat over, and a secret claims one.
    seat: str = ""
    secret: str = ""

    @property
    def is_about_seats(self) -> bool:
        return self.action in (JOIN, START) or bool(self.seat or self.secret)

    @property
    def is_move(self) -> bool:
        return not self.is_about_seats and self.action != REMATCH


def change(match: Match, order: Order) -> Match:
    """Carry out the order and all that follows from it, or raise `Refusal`.

    Use the match that is returned: the one passed in may be left half changed.
    """
    seen, length, stage = match.version, match.length, match.stage
    played = _carry_out(match, order) + moves.play_on(match)
    moves.choose_lesson(match, played)
    rows, fields = moves.rows(match, played), MOVING
    if not order.is_move or match.stage != stage:
        match.arranged, fields = match.version, ARRANGING
    with transaction.atomic():
        if order.action == REMATCH:
            match.rematch = opening.rematch(match, order.player)
        values = {name: getattr(match, name) for name in fields}
        # Of all who read this version, the database lets one through.
        if Match.objects.filter(pk=match.pk, version=seen).update(**values):
            if match.length < length:
                match.actions.filter(number__gt=match.length).delete()
            Action.objects.bulk_create(rows)
            if order.is_about_seats:
                _save_seats(match)
            return match
        transaction.set_rollback(True)
    return change(Match.objects.get(pk=match.pk), order)


def _carry_out(match: Match, order: Order) -> list[Entry]:
    # A move answers one position. Taking a seat makes sense whatever else has just happened.
    if order.is_move and order.version != match.version:
        raise Refusal(_("The game had already moved on. This is the board now."))
    match.version += 1
    if order.action == REMATCH:
        _check_rematch(match, order.player)
    elif order.secret:
        seats.claim(match, order.player, order.secret)
    elif order.seat:
        color, _colon, to = order.seat.partition(":")
        seats.hand_over(match, order.player, color, to)
    elif order.action == JOIN:
        seats.join(match, order.player, order.name)
    elif order.action == START:
        seats.start(match, order.player, computers=order.computers)
    elif order.action == UNDO:
        moves.undo(match)
    else:
        return [moves.play(match, order.player, order.action)]
    return []


def _check_rematch(match: Match, player: str) -> None:
    if match.stage != Match.Stage.OVER or (match.online and not match.seat_of(player)):
        raise Refusal(_("Only the players can ask for a rematch, once the game is over."))
    if match.rematch_id:
        raise Refusal(_("The rematch has already begun."))


def _save_seats(match: Match) -> None:
    match.seats.exclude(color__in=match.seating).delete()
    Seat.objects.bulk_update(match.seating.values(), ["name", "player", "computer", "secret"])

"""Who sits where, changed on a match in memory. `changes.change` saves the result."""

from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from games import catalog
from games.play.errors import Refusal
from games.play.models import Match, Seat, new_secret

#: Besides a level of the computer, what a seat can be handed to.
PERSON, NOBODY = "person", "nobody"


def vacant(match: Match) -> list[Seat]:
    """A waiting room's empty seats, in the order in which they are taken."""
    if match.stage != Match.Stage.WAITING:
        return []
    seats = (match.seating.get(color) for color in match.rules.joining)
    return [seat for seat in seats if seat and not seat.player]


def join(match: Match, player: str, name: str) -> None:
    if match.seat_of(player):
        raise Refusal(_("You already have a seat."))
    if not (seats := vacant(match)):
        raise Refusal(_("All the seats are taken, but you can watch."))
    seats[0].player, seats[0].name = player, name
    if len(seats) == 1:
        _begin(match)


def start(match: Match, player: str, *, computers: bool) -> None:
    """Begin with seats still empty: they go to the computer, or out of the game."""
    empty = vacant(match)
    if not empty or player != match.host:
        raise Refusal(_("Only the host can start a game, and only once."))
    if computers or not can_drop(match):
        for seat in empty:
            seat.computer = strongest(match)
    else:
        _drop(match, empty)
    _begin(match)


def can_drop(match: Match) -> bool:
    """Whether there would still be a game without the empty seats."""
    return len(match.seating) - len(vacant(match)) > 1


def strongest(match: Match) -> str:
    return catalog.coach(match.rules).levels[-1]


def hand_over(match: Match, player: str, color: str, to: str) -> None:
    """Give a seat to a level of the computer, back to its person, or up for good."""
    seat = match.seating.get(color)
    if not seat or to not in handovers(match, player, seat):
        raise Refusal(_("That seat cannot change hands now."))
    if to == PERSON:
        seat.computer = ""
    elif to == NOBODY:
        _leave(match, seat)
    elif match.online and match.patience:
        raise Refusal(_("%(name)s still has time to move.") % {"name": seat})
    else:
        seat.computer = to


def handovers(match: Match, player: str, seat: Seat) -> list[str]:
    """What this player may hand that seat to. The last person's seat goes to nobody."""
    if match.stage == Match.Stage.OVER or match.own_dice:
        return []
    back = [PERSON] if seat.computer else []
    people = [
        s for s in match.seating.values() if not s.computer and (s.player or not match.online)
    ]
    if people == [seat]:
        return []
    if not match.online:
        return back + [lvl for lvl in catalog.coach(match.rules).levels if lvl != seat.computer]
    if seat.player == player:
        return [*back, NOBODY]
    return [strongest(match)] if seat is match.mover and match.seat_of(player) else []


def find(match: Match, secret: str) -> Seat | None:
    """The seat that a private link is for."""
    held = (seat for seat in match.seating.values() if seat.player)
    return next((seat for seat in held if constant_time_compare(seat.secret, secret)), None)


def claim(match: Match, player: str, secret: str) -> None:
    """Move a seat to this player's device."""
    if not (seat := find(match, secret)):
        raise Refusal(_("That link is for no seat in this game."))
    if match.seat_of(player):
        raise Refusal(_("This device already has a seat in this game."))
    if match.host == seat.player:
        match.host = player
    seat.player = player


def _leave(match: Match, seat: Seat) -> None:
    if match.host == seat.player:
        match.host = next(s.player for s in match.seating.values() if s.player and s is not seat)
    seat.player, seat.secret = "", new_secret()
    if match.stage == Match.Stage.WAITING:
        seat.name = ""
    else:
        seat.computer = strongest(match)


def _drop(match: Match, empty: list[Seat]) -> None:
    for seat in empty:
        del match.seating[seat.color]
    game = match.rules
    pieces = {color: game.pieces(match.state)[color] for color in match.seating}
    match.state = game.arrange(pieces, game.turn(match.state), game.waiting_die(match.state))
    match.first_position = game.format(match.state)


def _begin(match: Match) -> None:
    match.code = None
    match.set_state(match.state)

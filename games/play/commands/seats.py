"""Who sits where."""

from dataclasses import dataclass

from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from games import catalog
from games.play.commands.base import Command
from games.play.commands.change import Change
from games.play.commands.endings import let_computer_answer
from games.play.models import Match, Seat, new_secret


def vacant(match: Match) -> list[Seat]:
    """A waiting room's empty seats, in the order in which they are taken."""
    if match.stage != Match.Stage.WAITING:
        return []
    seats = (match.seating.get(color) for color in match.rules.joining)
    return [seat for seat in seats if seat and not seat.player]


def can_drop_vacant(match: Match) -> bool:
    """Whether there would still be a game without the empty seats."""
    return len(match.seating) - len(vacant(match)) > 1


def strongest(match: Match) -> str:
    return catalog.coach(match.rules).levels[-1]


def find_seat(match: Match, secret: str) -> Seat | None:
    """The seat that a private link is for."""
    held = (seat for seat in match.seating.values() if seat.player)
    return next((seat for seat in held if constant_time_compare(seat.secret, secret)), None)


def _people(match: Match) -> list[Seat]:
    """The seats that people are playing."""
    seats = match.seating.values()
    return [seat for seat in seats if not seat.computer and (seat.player or not match.online)]


def _cannot_change_hands() -> str:
    # Translators: A seat is a player's place in a game, which another may take over.
    return _("That seat cannot change hands now.")


@dataclass(frozen=True)
class Join(Command):
    name: str

    def objection(self, match: Match) -> str:
        if match.seat_of(self.player):
            return _("You already have a seat.")
        return "" if vacant(match) else _("All the seats are taken, but you can watch.")

    def apply(self, change: Change) -> None:
        seat, *others = vacant(change.match)
        seat.player, seat.name = self.player, self.name
        change.match.moved_at = timezone.now()
        if not others:
            change.match.set_state(change.match.state)


@dataclass(frozen=True)
class Start(Command):
    """Begin with seats still empty: they go to the computer, or out of the game."""

    computers: bool = False

    def objection(self, match: Match) -> str:
        if not (vacant(match) and match.seat_of(self.player)):
            return _("Only a player in the room can start a game, and only once.")
        if self.player != match.host and match.seconds_until_idle:
            # Translators: The host is the player who made the room.
            return _("The host still has time to start the game.")
        return ""

    def apply(self, change: Change) -> None:
        match, rules = change.match, change.match.rules
        if self.computers or not can_drop_vacant(match):
            for seat in vacant(match):
                seat.computer = strongest(match)
        else:
            for seat in vacant(match):
                del match.seating[seat.color]
            kept = [piece for piece in rules.layout(match.state) if piece.side in match.seating]
            match.state = rules.rebuild(match.state, kept, None)
            match.first_position = rules.format(match.state)
        match.set_state(match.state)


@dataclass(frozen=True)
class HandOver(Command):
    """Let the computer play a seat. Online, only that of someone who keeps the rest waiting."""

    color: str
    level: str

    def is_possible(self, match: Match) -> bool:
        """Now, or online once the seat's player is idle. The last person's seat stays theirs."""
        seat = match.seating.get(self.color)
        if not seat or not match.mover or match.own_dice or _people(match) == [seat]:
            return False
        if not match.online:
            return self.level != seat.computer and self.level in catalog.coach(match.rules).levels
        is_anothers = match.seat_of(self.player) not in (None, seat)
        return (
            is_anothers
            and seat is match.mover
            and not seat.computer
            and self.level == strongest(match)
        )

    def objection(self, match: Match) -> str:
        if not self.is_possible(match):
            return _cannot_change_hands()
        if match.online and match.seconds_until_idle:
            return _("%(name)s still has time to move.") % {"name": match.names[self.color]}
        return ""

    def apply(self, change: Change) -> None:
        change.match.seating[self.color].computer = self.level
        let_computer_answer(change.match)


@dataclass(frozen=True)
class TakeBack(Command):
    """Take a seat back from the computer."""

    color: str

    def objection(self, match: Match) -> str:
        seat = match.seating.get(self.color)
        is_theirs = seat and seat.computer and (seat.player == self.player or not match.online)
        return "" if is_theirs and match.stage == Match.Stage.PLAYING else _cannot_change_hands()

    def apply(self, change: Change) -> None:
        change.match.seating[self.color].computer = ""


@dataclass(frozen=True)
class Leave(Command):
    """Give up an online seat for good. The last to leave closes the game."""

    color: str

    def objection(self, match: Match) -> str:
        seat = match.seat_of(self.player)
        is_theirs = seat and seat.color == self.color
        return "" if is_theirs and match.stage in Match.UNFINISHED else _cannot_change_hands()

    def apply(self, change: Change) -> None:
        match, seat = change.match, change.match.seating[self.color]
        seat.player, seat.secret = "", new_secret()
        if not (staying := [each for each in match.seating.values() if each.player]):
            match.stage = Match.Stage.CLOSED
            return
        if match.host == self.player:
            match.host = staying[0].player
        if match.stage == Match.Stage.WAITING:
            seat.name = ""
        else:
            seat.computer = strongest(match)
            # The computer is not to play the game out alone: it waits for those who are away.
            for each in [] if _people(match) else staying:
                each.computer = ""
            let_computer_answer(match)


@dataclass(frozen=True)
class Claim(Command):
    """Move a seat to this player's device."""

    secret: str

    def objection(self, match: Match) -> str:
        if not find_seat(match, self.secret):
            return _("That link is for no seat in this game.")
        has_seat = match.seat_of(self.player)
        return _("This device already has a seat in this game.") if has_seat else ""

    def apply(self, change: Change) -> None:
        match = change.match
        if seat := find_seat(match, self.secret):
            if match.host == seat.player:
                match.host = self.player
            seat.player = self.player

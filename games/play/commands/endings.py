"""Ending a game before its rules do."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from games import catalog
from games.play.commands.base import Command, Refusal
from games.play.commands.change import Change
from games.play.commands.moves import stale
from games.play.models import Match, Seat
from games.thinking import ask


def speaker(match: Match, player: str) -> Seat | None:
    """The seat that a player ends a game for. On one device that is the person to move."""
    if not (match.rules.can_resign and match.mover):
        return None
    if match.online:
        return match.seat_of(player)
    people = [seat for seat in (match.mover, *match.seating.values()) if not seat.computer]
    return people[0] if people else None


def may_answer(match: Match, player: str) -> bool:
    """Whether a draw is on offer to a seat that this player speaks for."""
    if not (match.draw_offer and match.mover):
        return False
    seat = match.opponent(match.draw_offer)
    return seat.player == player if match.online else not seat.computer


def let_computer_answer(match: Match) -> None:
    """Accept or decline a draw, if one is on offer to a seat that the computer plays."""
    if not (match.draw_offer and (seat := match.opponent(match.draw_offer)).computer):
        return
    if ask.accepts_draw(catalog.coach(match.rules), match.state, seat.color):
        match.stage = Match.Stage.OVER
    else:
        match.decline_draw()


@dataclass(frozen=True)
class Ending(Command):
    #: The version that the player's page showed.
    version: int | None = None

    def stale(self, match: Match) -> str:
        """On one device, an old page would speak for whoever is to move by now."""
        return "" if match.online or self.version is None else stale(match, self.version)


@dataclass(frozen=True)
class Resign(Ending):
    def objection(self, match: Match) -> str:
        return self.stale(match) if speaker(match, self.player) else _("You cannot resign now.")

    def apply(self, change: Change) -> None:
        match = change.match
        if seat := speaker(match, self.player):
            match.resigned, match.draw_offer, match.stage = seat.color, "", Match.Stage.OVER


@dataclass(frozen=True)
class Draw(Ending):
    """Offer a draw, or accept the one that is offered. The computer answers at once."""

    def objection(self, match: Match) -> str:
        if not (speaker(match, self.player) and "draw" in match.rules.events):
            # Translators: Here and elsewhere, a draw is a game that nobody wins.
            return _("A draw cannot be offered now.")
        if match.draw_offer and not may_answer(match, self.player):
            return _("You have already offered a draw.")
        return self.stale(match)

    def apply(self, change: Change) -> None:
        match = change.match
        if match.draw_offer:
            # An offer holds even if the seat that made it has since gone to the computer.
            match.stage = Match.Stage.OVER
        elif seat := speaker(match, self.player):
            match.draw_offer, match.declined_offer = seat.color, ""
            let_computer_answer(match)
            if match.declined_offer:
                raise Refusal(_("The computer would rather play on."))


@dataclass(frozen=True)
class Decline(Ending):
    def objection(self, match: Match) -> str:
        if may_answer(match, self.player):
            return self.stale(match)
        return _("There is no offer of a draw for you to decline.")

    def apply(self, change: Change) -> None:
        change.match.decline_draw()

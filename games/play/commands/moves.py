"""Making a move, and taking one back."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.play import history
from games.play.commands.base import Command
from games.play.commands.change import Change
from games.play.history import Entry
from games.play.models import MAX_ACTIONS, Action, Match

ROLL = "roll"
#: More actions than one choice can be followed by without a throw.
UNDO_REACH = 30


def offered(match: Match) -> tuple[str, ...]:
    """What the player whose turn it is may post."""
    if match.rules.awaits_roll(match.state) and not match.own_dice:
        return (ROLL,)
    return match.rules.actions(match.state)


def undoable(match: Match, recent: list[Entry]) -> list[Entry]:
    """The last thing that a person did, and all since.

    Nothing once the site has thrown, or once their seat has gone to the computer.
    """
    if match.online or match.rematch_id:
        return []
    for index in reversed(range(len(recent))):
        _version, source, ply = recent[index]
        if source != Action.Source.SITE:
            is_theirs = source == Action.Source.PERSON and not match.seating[ply.color].computer
            return recent[index:] if is_theirs else []
    return []


def stale(match: Match, version: int | None) -> str:
    """A move answers one position, unlike a command about seats."""
    if version == match.version:
        return ""
    return _("The game had already moved on. This is the board now.")


@dataclass(frozen=True)
class Move(Command):
    #: The version that the player's page showed.
    version: int | None
    action: str

    def objection(self, match: Match) -> str:
        if objection := stale(match, self.version):
            return objection
        if not match.may_move(self.player):
            is_over = match.stage not in Match.UNFINISHED
            return _("The game is over.") if is_over else _("It is not your turn.")
        if self.action not in offered(match):
            return _("That move cannot be played now.")
        if match.length >= MAX_ACTIONS:
            message = _("A game can have at most %(limit)s actions. Please start a new one.")
            return message % {"limit": f"{MAX_ACTIONS:,}"}
        return ""

    def apply(self, change: Change) -> None:
        if self.action == ROLL:
            change.throw()
        else:
            change.play(self.action, Action.Source.PERSON)


@dataclass(frozen=True)
class Undo(Command):
    version: int | None

    def objection(self, match: Match) -> str:
        nothing = "" if self._taken(match) else _("There is nothing to take back.")
        return stale(match, self.version) or nothing

    def apply(self, change: Change) -> None:
        # If another undo has come between, this change loses its race and is never saved.
        if taken := self._taken(change.match):
            change.take_back(taken)

    def _taken(self, match: Match) -> list[Entry]:
        return undoable(match, history.entries(match, UNDO_REACH))

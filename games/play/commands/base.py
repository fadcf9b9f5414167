from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.play.commands.change import Change
from games.play.models import Match

#: Each round of a race has a winner, so this is more than a full table can need.
ATTEMPTS = 10


class Refusal(Exception):
    """A command that changes nothing. Its message tells the player why."""


@dataclass(frozen=True)
class Command(ABC):
    #: The id of the player who asks.
    player: str

    @abstractmethod
    def objection(self, match: Match) -> str:
        """Why this cannot be done, or nothing. A page offers only what has no objection."""

    @abstractmethod
    def apply(self, change: Change) -> None:
        """Do it, in memory."""


def commit(load: Callable[[], Match], command: Command) -> Match:
    """Carry out the command and all that follows from it, or raise `Refusal`.

    `load` gives a match of its own each time. Whoever loses a race starts again from the new
    state: a move is then stale, and a join takes the next seat.
    """
    for _attempt in range(ATTEMPTS):
        match = load()
        if objection := command.objection(match):
            raise Refusal(objection)
        change = Change(match)
        command.apply(change)
        change.play_on()
        if change.save():
            return match
    raise Refusal(_("Too much was happening at once. Please try again."))

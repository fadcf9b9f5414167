"""One seat as a game's page shows it to one player."""

from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games import catalog, display
from games.engine import dice
from games.phrasing import computer_name
from games.play import seats
from games.play.models import Match, Seat


@dataclass
class Chair:
    match: Match
    #: The player who is looking.
    viewer: str
    seat: Seat
    name: str
    #: Its chance to win, if that is known and wanted.
    odds: float | None

    def __post_init__(self) -> None:
        self.color = self.seat.color
        self.chance = "" if self.odds is None else display.percent(self.odds)
        self.counts: dict[str, int] = self.match.tally.get(self.color, {})

    def computer(self) -> str:
        return self._level_name(self.seat.computer)

    def faces(self) -> list[int]:
        return [self.counts.get(roll, 0) for roll in dice.ROLLS]

    def totals(self) -> list[int]:
        return [self.counts.get(name, 0) for name in catalog.phrases(self.match.rules).headings()]

    def handovers(self) -> list[tuple[str, str]]:
        """On one device: the order and the label for each other hand that it can be put in."""
        return [
            (f"{self.color}:{to}", _("Person") if to == seats.PERSON else self._level_name(to))
            for to in ([] if self.match.online else self._recipients)
        ]

    def can_leave(self) -> bool:
        return seats.NOBODY in self._recipients

    def can_return(self) -> bool:
        return seats.PERSON in self._recipients

    @cached_property
    def _recipients(self) -> list[str]:
        return seats.handovers(self.match, self.viewer, self.seat)

    def _level_name(self, level: str) -> str:
        return computer_name(level, catalog.coach(self.match.rules).levels)

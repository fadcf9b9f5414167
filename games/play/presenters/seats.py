"""The players, and what can be done with their seats."""

from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games import display
from games.engine import dice
from games.phrasing import computer_name, listed
from games.play.commands import Decline, HandOver, Leave, TakeBack
from games.play.commands.seats import can_drop_vacant, strongest
from games.play.models import Match, Seat
from games.play.presenters.viewpoint import Viewpoint


@dataclass
class Card:
    """One player."""

    view: Viewpoint
    seat: Seat
    #: How far they have come, in percent, in a game that can tell.
    progress: int | None
    #: Their chance to win, if that is known and wanted.
    odds: float | None

    def __post_init__(self) -> None:
        self.match, self.color = self.view.match, self.seat.color
        self.name = self.view.names[self.color]
        self.counts: dict[str, int] = self.match.tally.get(self.color, {})

    def standing(self) -> str:
        if self.odds is None:
            return self.view.phrases.standing(self.view.state, self.color)
        # Translators: Under a player's name, so keep it short. The chance is as in “40%”.
        return _("%(chance)s to win") % {"chance": display.percent(self.odds)}

    def computer(self) -> str:
        return computer_name(self.seat.computer, self.view.coach.levels)

    def faces(self) -> list[int]:
        return [self.counts.get(roll, 0) for roll in dice.ROLLS]

    def doubles(self) -> int:
        return self.counts.get("doubles", 0)

    def totals(self) -> list[int]:
        return [self.counts.get(name, 0) for name in self.view.phrases.headings()]

    def has_moved(self) -> bool:
        """An opening roll for who starts is not yet a move."""
        return bool(self.counts.keys() - {"roll", *dice.ROLLS})

    def can_take_back(self) -> bool:
        return not TakeBack(self.view.player.id, self.color).objection(self.match)

    def can_leave(self) -> bool:
        return not Leave(self.view.player.id, self.color).objection(self.match)

    @cached_property
    def levels(self) -> list[tuple[str, str]]:
        """On one device: each level of the computer that could take over, and its name."""
        player, levels = self.view.player.id, self.view.coach.levels
        return [
            (level, computer_name(level, levels))
            for level in levels
            if not self.match.online and HandOver(player, self.color, level).is_possible(self.match)
        ]


@dataclass
class Seats:
    view: Viewpoint

    def __post_init__(self) -> None:
        self.match = self.view.match

    @cached_property
    def cards(self) -> list[Card]:
        state = self.view.state
        shows_odds = self.view.player.coached and self.match.stage == Match.Stage.PLAYING
        chances = self.view.coach.chances(state) if shows_odds else {}
        progress = self.view.rules.progress(state)
        return [
            Card(
                self.view,
                seat,
                round(progress[color] * 100) if progress else None,
                chances.get(color),
            )
            for color, seat in self.match.seating.items()
        ]

    @cached_property
    def own(self) -> Card | None:
        return next((card for card in self.cards if card.seat is self.view.seat), None)

    @cached_property
    def mover(self) -> Card | None:
        return next((card for card in self.cards if card.seat is self.match.mover), None)

    @cached_property
    def stand_in(self) -> str:
        """Online, the level that may take over from the mover once they are idle."""
        level, player = strongest(self.match), self.view.player.id
        if self.match.online and self.mover:
            return (
                level if HandOver(player, self.mover.color, level).is_possible(self.match) else ""
            )
        return ""

    @cached_property
    def present(self) -> list[str]:
        return [card.name for card in self.cards if card.seat.player]

    def roll_call(self) -> str:
        return listed(self.present)

    def absent(self) -> str:
        """Online, the people whose seats the computer is playing."""
        cards = self.cards if self.match.online else ()
        return listed(c.name for c in cards if c.seat.computer and (c.seat.name or c.seat.player))

    def can_answer_draw(self) -> bool:
        return not Decline(self.view.player.id).objection(self.match)

    def is_watching(self) -> bool:
        return self.match.online and not self.view.seat

    def rematch_host(self) -> str:
        """Who has asked for the rematch."""
        seat = self.match.rematch and self.match.seat_of(self.match.rematch.host)
        return self.view.names[seat.color] if seat and seat is not self.view.seat else ""

    def seconds_until_start(self) -> float:
        """In a room, the host can start at once, and the others once the host is idle."""
        return 0 if self.match.host == self.view.player.id else self.match.seconds_until_idle

    def can_drop_vacant(self) -> bool:
        return can_drop_vacant(self.match)

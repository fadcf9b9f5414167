"""A record, the place in it that the board shows, and the ways to move through it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games import catalog, display, records, scenes
from games.engine.base import AnyRules
from games.engine.plies import Ply
from games.engine.record import Record, by_turn
from games.phrasing import Names, side_name
from games.play.presenters.board import board
from games.play.presenters.viewpoint import RECENT
from games.web.addresses import analysis_url, with_query

#: The list of moves has at most so many on either side of the board's.
LISTED = 150


class Listed(NamedTuple):
    #: Its place in the list, from 1, and the number that players know it by.
    rank: int
    number: int
    color: str
    text: str
    #: Where its button leads.
    to: int
    is_current: bool
    #: "mistake", "find", or none.
    mark: str


def opposite(rules: AnyRules, side: str) -> str:
    """The side that sees the board the other way up, if it has a near side and a far one."""
    far = catalog.board(rules).far_side or ""
    return next(seat for seat in rules.seats if seat != far) if far and side == far else far


@dataclass(kw_only=True)
class Study:
    record: Record
    #: How many of its actions the board has seen.
    at: int
    #: The page's address, and the fields of its query that say which game it is about.
    path: str
    query: Mapping[str, str]
    #: The side from which the board is seen, unless the visitor has `chosen` another.
    usual_side: str = ""
    chosen_side: str = ""
    #: Whether the coach had no room for what this page asked of it.
    is_busy: bool = False

    def __post_init__(self) -> None:
        self.rules, self.length = self.record.rules, len(self.record.plies)
        self.phrases, self.coach = catalog.phrases(self.rules), catalog.coach(self.rules)
        # A record calls a side that has no player's name by its tag, as in [White "White"].
        given = self.record.names.items()
        self.names = Names({side: name for side, name in given if name != side.title()})
        if self.chosen_side not in self.rules.seats:
            self.chosen_side = ""

    # Addresses

    @property
    def fields(self) -> dict[str, object]:
        """All that it takes to show this very page again."""
        return {**self.query, "at": self.at, "side": self.chosen_side}

    def address(self, **changes: object) -> str:
        return with_query(self.path, self.fields | changes)

    def step(self, number: int) -> str:
        return self.address(at=number)

    def steps(self) -> dict[str, str]:
        """The address of each button under the board. One that leads nowhere has none."""
        numbers = {"first": 0, "prev": self.at - 1, "next": self.at + 1, "last": self.length}
        return {
            name: self.step(number) if number != self.at and 0 <= number <= self.length else ""
            for name, number in numbers.items()
        }

    def flipped(self) -> str:
        side = opposite(self.rules, self.side)
        return self.address(side=side) if side else ""

    def analysis(self) -> str:
        named = {side: name for side, name in self.names.items() if name != side_name(side)}
        side = self.side if opposite(self.rules, self.side) else ""
        return analysis_url(replace(self.record, names=named), at=self.at, side=side)

    def playing_on(self, **fields: str) -> str:
        """Where a game against the computer starts from the board's position, if one can."""
        if not self.rules.can_start_from(self.state):
            return ""
        options = {f"with_{name}": value for name, value in self.rules.options.items()}
        query = urlencode({"position": self.rules.format(self.state), **options, **fields})
        return f"{reverse('play:computer', args=[self.rules.slug])}?{query}"

    # The board

    @property
    def side(self) -> str:
        return self.chosen_side or self.usual_side

    @property
    def state(self) -> Any:
        return self.record.state(self.at)

    @property
    def recent(self) -> Sequence[Ply]:
        return self.record.plies[max(self.at - RECENT, 0) : self.at]

    def board(self) -> SafeString:
        return self.draw(self.state, self.recent)

    def draw(self, state: Any, plies: Sequence[Ply], overlay: str = "") -> SafeString:
        return board(self.rules, self.names, self.side, state, plies, overlay)

    @property
    def arrival(self) -> Sequence[Ply]:
        """What led here. A script plays it if the board still shows the position before it."""
        return self.recent[-1:]

    def scene(self) -> str:
        return scenes.scene(self.rules, self.arrival, self.names, self.side)

    def scene_start(self) -> str:
        return self.rules.format(self.arrival[0].before) if self.arrival else ""

    def offered(self, state: Any) -> dict[str, Any]:
        """The moves that can be made in a state in which no roll is due."""
        return {
            "prompt": self.phrases.prompt(state),
            "moves": display.moves(self.rules, state),
            "shortcuts": display.shortcuts(self.rules, state),
        }

    # Words

    def story(self) -> str:
        turns = by_turn(self.rules, self.recent)
        # Translators: The board shows the game before its first move.
        return self.phrases.story(turns[-1], self.names) if turns else _("The start.")

    def tell(self, at: int, plies: Sequence[Ply]) -> str:
        """Name the move that was made after so many actions."""
        # Translators: As in “Move 12, by Ana: 6 to 15.”
        return _("Move %(number)s, by %(name)s: %(move)s.") % {
            "number": self.move_number(at),
            "name": self.names[plies[0].color],
            "move": self.phrases.line(plies),
        }

    @cached_property
    def turns(self) -> Sequence[records.Turn]:
        return records.turns(self.record)

    def rank(self, actions: int) -> int:
        """The place in the list of the turn that has the action after so many."""
        return sum(turn.first <= actions for turn in self.turns)

    def move_number(self, actions: int) -> int:
        return self.turns[self.rank(actions) - 1].number

    @property
    def current(self) -> int:
        return self.rank(self.at - 1)

    def listed(self) -> list[Listed]:
        current = self.current
        return [
            Listed(rank, turn.number, turn.color, turn.text, turn.last, rank == current, "")
            for rank, turn in enumerate(self.turns, start=1)
            if abs(rank - current) <= LISTED
        ]

"""What a game's page shows to one player."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games import catalog, display
from games.engine import dice
from games.engine.coach import Advice
from games.engine.game import Ply
from games.phrasing import BasePhrases, Names, turn_headline
from games.play import history, moves, seats
from games.play.chairs import Chair
from games.play.history import Entry
from games.play.models import Match, Seat
from games.play.players import Player

#: How many actions are read to tell the latest turns, and to catch up after being away.
RECENT, CATCH_UP = 12, 400
TOLD_TURNS = 8


class Button(NamedTuple):
    value: str
    label: str
    detail: str


@dataclass
class Table:
    match: Match
    player: Player
    #: The version that the page last showed, if it is to play out what has happened since.
    since: int | None = None
    wants_hint: bool = False

    @cached_property
    def phrases(self) -> BasePhrases:
        return catalog.phrases(self.match.rules)

    @cached_property
    def names(self) -> Names:
        return self.match.names

    @cached_property
    def recent(self) -> list[Entry]:
        """The latest actions: at least those of the last post, and all that the page missed."""
        entries = history.entries(self.match, RECENT)
        if len(entries) == RECENT:
            oldest = entries[0].version
            if oldest == entries[-1].version or (self.since is not None and oldest > self.since):
                return history.entries(self.match, CATCH_UP)
        return entries

    @cached_property
    def news(self) -> list[Ply]:
        """What has happened that the page has not shown."""
        since = self.match.version if self.since is None else self.since
        return [entry.ply for entry in self.recent if entry.version > since]

    @property
    def version(self) -> str:
        return str(self.match.version)

    @property
    def knows_seats(self) -> bool:
        """Whether the page already shows the seats and the stage as they are."""
        return self.since is not None and self.match.arranged <= self.since <= self.match.version

    # The board

    def board(self) -> str:
        game = self.match.rules
        diagram = history.diagram(self.match, self.match.state, [e.ply for e in self.recent])
        return display.draw(
            diagram,
            fade=False,
            overlay=display.ring_choices(game, self.choices, landings=True, best=self.hinted),
            label=" ".join([str(self.phrases.name) + ".", *self.position]),
        )

    def scene(self) -> str:
        return display.scene(self.match.rules, self.news, self.names)

    @cached_property
    def position(self) -> list[str]:
        return self.phrases.position(self.match.state, self.names)

    # The words

    @cached_property
    def leader(self) -> str:
        """The color whose turn it is, or that has won; none in a room, or after a draw."""
        mover = self.match.mover
        return mover.color if mover else self.match.rules.winner(self.match.state) or ""

    @property
    def leader_name(self) -> str:
        return self.names[self.leader]

    @cached_property
    def headline(self) -> str:
        is_over = self.match.stage == Match.Stage.OVER
        if not self.leader:
            return _("It’s a draw") if is_over else _("Waiting for players")
        if is_over:
            return _("%(name)s wins!") % {"name": self.leader_name}
        if self.match.mover is self.seat:
            return _("Your turn, %(name)s") % {"name": self.leader_name}
        return turn_headline(self.leader_name)

    @cached_property
    def log(self) -> list[tuple[str, str]]:
        """The color and the story of each of the latest turns, the last one first."""
        turns = history.turns(entry.ply for entry in self.recent)[::-1][:TOLD_TURNS]
        return [(turn[0].color, self.phrases.story(turn, self.names)) for turn in turns]

    @cached_property
    def story(self) -> list[str]:
        """How the last post began and how it ended. The log has the computers' turns between."""
        last = [entry.ply for entry in self.recent if entry.version == self.recent[-1].version]
        turns = history.turns(last)
        return [self.phrases.story(turn, self.names) for turn in turns[:1] + turns[1:][-1:]]

    def announcement(self) -> str:
        """What a screen reader is told: each new action once, and what comes next."""
        story = self.phrases.story(self.news, self.names)
        if self.match.stage == Match.Stage.WAITING:
            story = self.present()
        if self.match.stage == Match.Stage.OVER and self.leader and story:
            return story
        prompt = _("Choose a move.") if self.choices else ""
        return self.hint_text or f"{story} {self.headline}. {prompt}".strip()

    # The controls

    @cached_property
    def offered(self) -> tuple[str, ...]:
        return moves.offered(self.match) if self.match.may_move(self.player.id) else ()

    @cached_property
    def choices(self) -> list[Ply]:
        game, state = self.match.rules, self.match.state
        return [] if game.awaits_roll(state) else [game.play(state, a) for a in self.offered]

    def choice_buttons(self) -> list[Button]:
        phrases = self.phrases
        return [
            Button(ply.action, phrases.choice(ply, self.names), phrases.answer(ply))
            for ply in self.choices
        ]

    @cached_property
    def faces(self) -> list[tuple[str, int]]:
        return [(action, dice.ROLLS[action]) for action in self.offered if action in dice.ROLLS]

    def can_undo(self) -> bool:
        return bool(moves.undoable(self.match, self.recent))

    # The coach

    @cached_property
    def advice(self) -> Advice | None:
        if not self.choices or self.match.online:
            return None
        return catalog.coach(self.match.rules).advise(self.match.state)

    @cached_property
    def hinted(self) -> str:
        """The move to mark, if a hint was asked for."""
        return self.advice.action if self.wants_hint and self.advice else ""

    @cached_property
    def hint_text(self) -> str:
        if not (self.hinted and self.advice):
            return ""
        return _("Hint: choice %(number)s %(reason)s.") % {
            "number": self.offered.index(self.advice.action) + 1,
            "reason": self.phrases.reason(self.advice, self.names),
        }

    @cached_property
    def lesson(self) -> tuple[str, str] | None:
        """The kind of event that has just happened for the first time, and the coach's line."""
        if self.player.coached and self.recent and self.match.stage == Match.Stage.PLAYING:
            for kind, version in self.match.lessons.items():
                if version == self.recent[-1].version and kind in self.phrases.lessons:
                    return kind, str(self.phrases.lessons[kind])
        return None

    # The players

    @cached_property
    def seat(self) -> Seat | None:
        """Online, the player's own seat."""
        return self.match.seat_of(self.player.id)

    @cached_property
    def chairs(self) -> list[Chair]:
        shows_odds = self.player.coached and self.match.stage == Match.Stage.PLAYING
        chances = catalog.coach(self.match.rules).chances(self.match.state) if shows_odds else {}
        return [
            Chair(self.match, self.player.id, seat, self.names[color], chances.get(color))
            for color, seat in self.match.seating.items()
        ]

    @cached_property
    def own_chair(self) -> Chair | None:
        return next((chair for chair in self.chairs if chair.seat is self.seat), None)

    @cached_property
    def stand_in(self) -> str:
        """Online, the order that gives another player's turn to the computer once they idle."""
        mover, level = self.match.mover, seats.strongest(self.match)
        if (
            self.match.online
            and mover
            and level in seats.handovers(self.match, self.player.id, mover)
        ):
            return f"{mover.color}:{level}"
        return ""

    def present(self) -> str:
        return ", ".join(chair.name for chair in self.chairs if chair.seat.player)

    def absent(self) -> str:
        """Online, the people whose seats the computer is playing."""
        every = self.match.seating.values() if self.match.online else ()
        return ", ".join(self.names[s.color] for s in every if s.computer and (s.name or s.player))

    def is_host(self) -> bool:
        return self.match.host == self.player.id

    def can_drop_seats(self) -> bool:
        return seats.can_drop(self.match)

    def fingerprint(self) -> str:
        return dice.fingerprint(self.match.seed)

"""The words at the table: whose turn it is, what has happened, and what the coach says."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games import scenes
from games.engine.plies import Ply
from games.phrasing import turn_headline
from games.play import history
from games.play.models import Match
from games.play.presenters.viewpoint import Viewpoint
from games.web.wording import full_stop

LOGGED_TURNS, CATCH_UP_TURNS = 6, 3


class Line(NamedTuple):
    text: str
    color: str = ""
    #: See `scenes.sign`.
    sign: str = ""
    #: The kinds of event that it tells of.
    kinds: frozenset[str] = frozenset()
    #: The key and the words of each rule that it has brought up.
    lessons: tuple[tuple[str, str], ...] = ()


@dataclass
class Story:
    view: Viewpoint

    def __post_init__(self) -> None:
        self.match, self.phrases, self.names = self.view.match, self.view.phrases, self.view.names

    @cached_property
    def leader(self) -> str:
        """The color whose turn it is, or that has won; none in a room, or after a draw."""
        mover = self.match.mover
        return mover.color if mover else self.match.winner or ""

    @cached_property
    def headline(self) -> str:
        if self.match.stage == Match.Stage.WAITING:
            return _("Waiting for players")
        if self.match.stage == Match.Stage.CLOSED:
            return _("This game is closed")
        if not self.leader:
            # Translators: A headline: nobody has won.
            return _("It’s a draw")
        name = self.names[self.leader]
        if self.match.stage == Match.Stage.OVER:
            return _("%(name)s wins!") % {"name": name}
        if self.match.mover is self.view.seat:
            return _("Your turn, %(name)s") % {"name": name}
        return turn_headline(name)

    # What the page has not shown

    @cached_property
    def missed(self) -> list[history.Entry]:
        since = self.match.version if self.view.since is None else self.view.since
        return [entry for entry in self.view.recent if entry.version > since]

    @property
    def is_catch_up(self) -> bool:
        return bool(self.missed) and self.missed[0].version != self.missed[-1].version

    @cached_property
    def news(self) -> list[Ply]:
        """What to play out: all of one post, but of several only the last few turns."""
        turns = self.view.turns(entry.ply for entry in self.missed)
        told = turns[-CATCH_UP_TURNS:] if self.is_catch_up else turns
        return [ply for turn in told for ply in turn]

    def scene(self) -> str:
        return scenes.scene(self.match.rules, self.news, self.names, self.view.side)

    def announcement(self) -> str:
        """What is read aloud: each new action once, and what comes next."""
        told = self.phrases.story(self.news, self.names) if self.news else self.taken_back
        if self.match.stage == Match.Stage.OVER and told and not self.match.was_ended_early:
            return told
        is_won = self.match.stage == Match.Stage.OVER and self.leader
        headline = self.headline if is_won else full_stop(self.headline)
        return " ".join(filter(None, [told, self.agreement, headline]))

    @cached_property
    def agreement(self) -> str:
        """A resignation, or a draw that is offered, declined or agreed."""
        match = self.match
        if match.resigned:
            return _("%(name)s resigned.") % {"name": self.names[match.resigned]}
        if match.was_ended_early:
            return _("The players agreed to a draw.")
        if match.mover and match.draw_offer:
            return self._offer(match.draw_offer)
        if match.mover and match.declined_offer:
            return self._declined(match.declined_offer)
        return ""

    def ending(self) -> str:
        """How the game ended, if its last move does not tell."""
        if self.match.stage == Match.Stage.CLOSED:
            return _("Everyone who had a seat has left.")
        if self.match.resigned:
            return f"{self.agreement} {self.headline}"
        return self.agreement if self.match.was_ended_early else ""

    def _offer(self, color: str) -> str:
        names = {"name": self.names[color], "other": self.names[self.match.opponent(color).color]}
        if color == self.view.side:
            return _("You offered a draw. %(other)s has not answered yet.") % names
        if self.view.side:
            return _("%(name)s offers a draw. Do you accept?") % names
        # Translators: The other player has to accept or decline.
        return _("%(name)s offers a draw. It is up to %(other)s.") % names

    def _declined(self, color: str) -> str:
        if color == self.view.side:
            return _("Your offer of a draw was declined.")
        return _("%(name)s’s offer of a draw was declined.") % {"name": self.names[color]}

    # Under the board

    @cached_property
    def taken_back(self) -> str:
        plies: list[Ply] = []
        for action in self.view.taken_back:
            state = plies[-1].after if plies else self.view.state
            plies.append(self.match.rules.play(state, action))
        if not plies:
            return ""
        params = {"name": self.names[plies[0].color], "move": self.phrases.story(plies, self.names)}
        # Translators: The move is told in whole sentences, with their full stops.
        return _("%(name)s’s move was taken back: “%(move)s”") % params

    @cached_property
    def lines(self) -> list[Line]:
        """The turns to tell, each with the rules that it has brought up."""
        unsaid, lines = dict(self.lessons), []
        for line in self._turns():
            own = tuple((key, unsaid.pop(key)) for key in list(unsaid) if key in line.kinds)
            lines.append(line._replace(lessons=own))
        if len(self.lessons) < 2:
            return lines
        # Two rules leave room only for their own turns and the last. The log has the others.
        return [line for line in lines if line.lessons or line is lines[-1]]

    def lessons_ahead(self) -> list[tuple[str, str]]:
        """The rules that belong to none of those turns, such as one for the move to come."""
        placed = {lesson for line in self.lines for lesson in line.lessons}
        return [lesson for lesson in self.lessons.items() if lesson not in placed]

    def _turns(self) -> list[Line]:
        """The last post, the person's own turn first. Of the rest, quiet turns share a line."""
        if self.match.was_ended_early:
            return []
        if self.taken_back or not self.view.recent:
            return [Line(f"{self.taken_back or self._start()} {self._waiting_die()}".strip())]
        first, *others = self.view.turns(self.view.last_post)
        if self.view.coach.thinks:
            # Such a computer replies in a post of its own, which is not to hide the person's turn.
            latest = self.view.turns(entry.ply for entry in self.view.recent)
            return [self._line(turn) for turn in latest[-len(others) - 2 :]]
        lines = [self._line(first)]
        for is_told, run in groupby(others, lambda turn: len(others) < 2 or self._matters(turn)):
            turns = list(run)
            lines += map(self._line, turns) if is_told else [Line(" ".join(map(self._roll, turns)))]
        return lines

    def log(self) -> list[Line]:
        """The latest turns in full, the last one first."""
        turns = self.view.turns(entry.ply for entry in self.view.recent)
        return [self._line(turn) for turn in turns[::-1][:LOGGED_TURNS]]

    @cached_property
    def lessons(self) -> dict[str, str]:
        """The coach's line for each rule that has just come up for the first time."""
        match, recent, lines = self.match, self.view.recent, self.phrases.lessons
        is_time = not match.awaits_computer and (match.mover or match.is_coached)
        if not (self.view.player.coached and is_time):
            return {}
        latest = recent[-1].version if recent else 0
        keys = (key for key in lines if match.lessons.get(key) == latest)
        return {key: str(lines[key]) for key in keys}

    def _start(self) -> str:
        rules, state = self.match.rules, self.view.state
        if not self.leader:
            return ""
        if rules.picks_starter and rules.awaits_roll(state):
            return self.phrases.prompt(state)
        # Translators: Has the first turn.
        return _("%(name)s starts.") % {"name": self.names[self.leader]}

    def _line(self, turn: list[Ply]) -> Line:
        sign = scenes.sign(self.match.rules, turn)
        kinds = frozenset(kind for ply in turn for kind in ply.kinds)
        return Line(self.phrases.story(turn, self.names), turn[-1].color, sign, kinds)

    def _matters(self, turn: list[Ply]) -> bool:
        """Whether it holds news, or what the coach is about to explain."""
        kinds = {*self.phrases.notable, *self.phrases.totals, *self.lessons}
        return not turn[0].face or any(e.kind in kinds for ply in turn for e in ply.events)

    def _roll(self, turn: list[Ply]) -> str:
        params = {"name": self.names[turn[0].color], "face": turn[0].face}
        # Translators: The face is a die's number.
        return _("%(name)s rolled a %(face)s.") % params

    def _waiting_die(self) -> str:
        if not (faces := self.match.rules.waiting_dice(self.view.state)):
            return ""
        params = {"name": self.names[self.leader], "face": "–".join(map(str, faces))}
        # Translators: The face is a roll that is still to be played: “6”, or “6-5” with two dice.
        return _("%(name)s has a %(face)s to play.") % params

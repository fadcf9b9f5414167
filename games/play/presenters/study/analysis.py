"""The board on which a visitor moves for both sides, and sees what the coach would play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, NamedTuple

from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games import display
from games.engine.coach import Line
from games.engine.plies import Ply
from games.engine.record import Record
from games.phrasing import turn_headline
from games.play.presenters.study.base import Study
from games.web.addresses import analysis_url, record_query


class Suggestion(NamedTuple):
    actions: str
    move: str
    why: str
    outlook: str
    chance: float | None


@dataclass(kw_only=True)
class Analysis(Study):
    #: The moves that the board had before the visitor tried others, if they have.
    original: str = ""
    #: What the visitor has just played.
    played: Sequence[Ply] = ()
    #: None until the coach has been asked.
    lines: Sequence[Line] | None = None

    def after(self, plies: Sequence[Ply]) -> "Analysis":
        """With these moves made. Unless they are the next ones anyway, they begin a new line."""
        while forced := self.rules.forced(plies[-1].after):
            plies = [*plies, self.rules.play(plies[-1].after, forced)]
        record, original, at = self.record, self.original, self.at + len(plies)
        if record.plies[self.at : at] != tuple(plies):
            if self.at < self.length:
                original = original or self.query["moves"]
            record = replace(record, plies=(*record.plies[: self.at], *plies))
        query = record_query(record)
        return replace(self, record=record, query=query, at=at, original=original, played=plies)

    # Addresses

    @property
    def fields(self) -> dict[str, object]:
        at = "" if self.at == self.length else self.at
        return super().fields | {"at": at, "original": self.original}

    def way_back(self) -> str:
        """The original moves, at the point where the visitor left them."""
        if not self.original:
            return ""
        pairs = zip(self.original.split(), self.record.plies, strict=False)
        shared = list(takewhile(lambda pair: pair[0] == pair[1].action, pairs))
        return self.address(moves=self.original, at=len(shared), original="")

    def setting_up(self) -> str:
        return analysis_url(Record(self.rules, self.state), "set_up", side=self.side)

    def download(self) -> str:
        return analysis_url(self.record, "analysis_record") if self.length else ""

    def review(self) -> str:
        is_worth_it = self.length and self.coach.gives_reviews
        return analysis_url(self.record, "analysis_review") if is_worth_it else ""

    # The board

    @property
    def arrival(self) -> Sequence[Ply]:
        return self.played or super().arrival

    @property
    def has_choice(self) -> bool:
        return bool(self.rules.turn(self.state)) and not self.rules.awaits_roll(self.state)

    def board(self) -> SafeString:
        if not self.has_choice:
            return super().board()
        best = self.lines[0].plies if self.lines else ()
        advice = f'<g id="advice" data-late>{display.point_out(self.rules, best, self.side)}</g>'
        overlay = advice + display.tappable(self.rules, self.state, self.side)
        return self.draw(self.state, self.recent, overlay)

    def choice(self) -> dict[str, Any] | None:
        return self.offered(self.state) if self.has_choice else None

    def rolls(self) -> list[Ply]:
        is_due = self.rules.awaits_roll(self.state)
        return display.options(self.rules, self.state) if is_due else []

    # Words

    def dice_note(self) -> str:
        """Where each player throws one of the dice, whose is which."""
        sides = self.rules.throwers(self.state)
        if len(set(sides)) != 2:
            return ""
        names = {"first": self.names[sides[0]], "second": self.names[sides[1]]}
        # Translators: Both are players' names.
        return _("The first die is %(first)s’s, and the second is %(second)s’s.") % names

    @property
    def leader(self) -> str:
        return self.rules.turn(self.state) or self.rules.winner(self.state) or ""

    def headline(self) -> str:
        if self.rules.turn(self.state):
            return turn_headline(self.names[self.leader])
        if self.leader:
            return _("%(name)s has won.") % {"name": self.names[self.leader]}
        return _("It’s a draw.")

    def outcome(self) -> str:
        return "" if self.rules.can_start_from(self.state) else self.phrases.outcome(self.state)

    @property
    def takes_advice(self) -> bool:
        return self.has_choice and self.coach.gives_advice

    @cached_property
    def suggestions(self) -> list[Suggestion]:
        has_chances = self.coach.gives_analysis
        return [
            Suggestion(
                " ".join(ply.action for ply in line.plies),
                self.phrases.line(line.plies),
                self.phrases.why(line.advice, self.names),
                _outlook(line) if has_chances else "",
                line.chance if has_chances else None,
            )
            for line in self.lines or ()
        ]

    def credit(self) -> str:
        engine = self.lines[0].engine if self.lines else ""
        # Translators: The engine is a program, such as Stockfish.
        return engine and _("These moves were worked out by %(engine)s.") % {"engine": engine}

    def chances(self) -> list[tuple[str, str, str]]:
        """In a game whose odds are known exactly: each color, its name and its chance."""
        chances = self.coach.chances(self.state).items()
        return [(side, self.names[side], display.percent(chance)) for side, chance in chances]


def _outlook(line: Line) -> str:
    certainties = {
        # Translators: This and the next two say what a suggested move leads to.
        1: _("A sure win with the best play"),
        0.5: _("A draw with the best play"),
        # Translators: The move loses, if the other side plays as well as it can.
        0: _("Loses to the best play"),
    }
    if line.proved and line.chance in certainties:
        return certainties[line.chance]
    # The coach's estimate is no finer than this.
    rounded = min(max(round(line.chance * 20), 1), 19) / 20
    # Translators: The chance is as in “40%”.
    return _("About %(chance)s to win") % {"chance": display.percent(rounded)}

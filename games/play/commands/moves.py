"""Making a move, and taking one back."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.play import history, lessons
from games.play.commands.base import Command
from games.play.commands.change import Change
from games.play.history import Entry
from games.play.models import MAX_ACTIONS, Action, Match
from games.web.wording import grouped

ROLL, DONE = "roll", "done"
#: More actions than one choice can be followed by without a throw.
UNDO_REACH = 30


def offered(match: Match) -> tuple[str, ...]:
    """What the player whose turn it is may post."""
    rules, state = match.rules, history.working_state(match)
    if match.draft and not rules.is_mid_turn(state):
        return (DONE,)
    if rules.awaits_roll(state) and not match.own_dice:
        return (ROLL,)
    return rules.actions(state)


def undoable(match: Match, recent: list[Entry]) -> list[Entry]:
    """The last thing that a person did, and all since.

    Nothing once the site has thrown, or once their seat has gone to the computer. In a game
    without dice, that thing is a whole turn.
    """
    rules = match.rules
    if match.online or match.rematch_id:
        return []
    for index in reversed(range(len(recent))):
        _version, source, ply = recent[index]
        if source != Action.Source.SITE and (rules.has_dice or not rules.is_mid_turn(ply.before)):
            is_theirs = source == Action.Source.PERSON and not match.seating[ply.color].computer
            return recent[index:] if is_theirs else []
    return []


def can_undo(match: Match, player: str, taken: list[Entry]) -> bool:
    """Whether there is anything to take back: such actions, a draft's step or an early end."""
    if match.draft and match.mover:
        return match.may_move(player)
    return bool(taken) or (match.was_ended_early and not (match.online or match.rematch_id))


def stale(match: Match, version: int | None) -> str:
    """A move answers one position, unlike a command about seats."""
    if version == match.version:
        return ""
    return _("The game had already moved on. This is the board now.")


@dataclass(frozen=True)
class Move(Command):
    #: The version that the player's page showed.
    version: int | None
    #: One action, or those of a shortcut with spaces between.
    action: str

    def objection(self, match: Match) -> str:
        if objection := stale(match, self.version):
            return objection
        if not match.may_move(self.player):
            is_over = match.stage not in Match.UNFINISHED
            return _("The game is over.") if is_over else _("It is not your turn.")
        if self.action not in offered(match) and not self._is_shortcut(match):
            return _("That move cannot be played now.")
        if match.length >= MAX_ACTIONS:
            # Translators: Actions are moves and rolls of the dice.
            message = ngettext(
                "A game can have at most %(limit)s action. Please start a new one.",
                "A game can have at most %(limit)s actions. Please start a new one.",
                MAX_ACTIONS,
            )
            return message % {"limit": grouped(MAX_ACTIONS)}
        return ""

    def apply(self, change: Change) -> None:
        match = change.match
        if self.action == ROLL:
            change.throw()
        elif self.action == DONE:
            for _version, action in match.draft:
                change.play(action, Action.Source.PERSON)
        elif match.draft or (match.keeps_drafts and match.rules.is_mid_turn(match.state)):
            for action in self.action.split():
                change.pencil_in(action)
        else:
            for action in self.action.split():
                change.play(action, Action.Source.PERSON)

    def _is_shortcut(self, match: Match) -> bool:
        shortcuts = match.rules.shortcuts(history.working_state(match))
        return self.action in map(" ".join, shortcuts.values())


@dataclass(frozen=True)
class Think(Command):
    """Play the turns of a computer that takes its time. Anyone may ask for that."""

    def objection(self, match: Match) -> str:
        return "" if match.awaits_computer else _("It is not the computer’s turn.")

    def apply(self, change: Change) -> None:
        change.may_think = True


@dataclass(frozen=True)
class Undo(Command):
    version: int | None

    def objection(self, match: Match) -> str:
        nothing = (
            ""
            if can_undo(match, self.player, self._taken(match))
            else _("There is nothing to take back.")
        )
        return stale(match, self.version) or nothing

    def apply(self, change: Change) -> None:
        match = change.match
        match.declined_offer = ""
        match.lessons = dict.fromkeys(match.lessons, lessons.SAID)
        if match.was_ended_early:
            match.resigned = match.draw_offer = ""
            match.set_state(match.state)
        elif match.draft:
            match.taken_back, match.draft = [match.draft[-1][1]], match.draft[:-1]
        # If another undo has come between, this change loses its race and is never saved.
        elif taken := self._taken(match):
            change.take_back(taken)

    def _taken(self, match: Match) -> list[Entry]:
        return undoable(match, history.entries(match, UNDO_REACH))

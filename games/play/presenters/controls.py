"""What the player can press."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games import display, scenes
from games.engine import dice
from games.engine.coach import Advice
from games.engine.diagram import last_roll
from games.engine.plies import Ply
from games.play.commands import Draw, Resign, moves
from games.play.presenters.question import Question
from games.play.presenters.viewpoint import Viewpoint
from games.thinking import ask


class Choice(NamedTuple):
    action: str
    label: str
    #: For a screen reader, which cannot see the piece's ring.
    detail: str
    taps: str


@dataclass
class Controls:
    view: Viewpoint
    wants_hint: bool = False

    def __post_init__(self) -> None:
        self.match, self.rules = self.view.match, self.view.rules
        self.question = Question(self.view)
        may_move = self.match.may_move(self.view.player.id) and not self.question.held
        self.offered = moves.offered(self.match) if may_move else ()

    @property
    def has_choice(self) -> bool:
        return bool(self.offered) and not (self.is_done or self.rules.awaits_roll(self.view.state))

    @property
    def is_done(self) -> bool:
        """Whether all that is left is to make the turn final."""
        return self.offered == (moves.DONE,)

    @cached_property
    def plies(self) -> list[Ply]:
        """Where moves are numbered, what each would do."""
        is_numbered = self.has_choice and self.rules.numbers_moves
        return [self.rules.play(self.view.state, a) for a in self.offered if is_numbered]

    def moves(self) -> list[display.Move]:
        return display.moves(self.rules, self.view.state)

    def shortcuts(self) -> list[display.Move]:
        return display.shortcuts(self.rules, self.view.state)

    def prompt(self) -> str:
        return self.view.phrases.prompt(self.view.state)

    def overlay(self) -> str:
        """What the board shows of the choice to be made."""
        # A hint takes the place of the coach's question, on the board as under it.
        warning = "" if self.advice else self.question.overlay()
        return warning if self.question.held else self._cues() + warning

    def _cues(self) -> str:
        rules, side = self.rules, self.view.side
        if rules.numbers_moves:
            best = self.advice.action if self.advice else ""
            return display.tappable(rules, self.view.state, side, best=best) if self.plies else ""
        hint = display.point_out(rules, self.advised, side) if self.advice else ""
        return hint + display.tappable(rules, self.view.state, side)

    def choices(self) -> list[Choice]:
        phrases, names = self.view.phrases, self.view.names
        return [
            Choice(ply.action, phrases.choice(ply, names), move.label, move.taps)
            for ply, move in zip(self.plies, self.moves(), strict=True)
        ]

    @cached_property
    def faces(self) -> list[tuple[str, int]]:
        """For players with a die of their own."""
        return [(action, dice.ROLLS[action]) for action in self.offered if action in dice.ROLLS]

    @property
    def own_rolls(self) -> list[tuple[str, tuple[int, ...]]]:
        """For players with two dice of their own."""
        return [(action, dice.FACES[action]) for action in self.offered if action in dice.FACES]

    def throwers(self) -> list[str]:
        """Where each player throws one of the dice, their names."""
        sides = self.rules.throwers(self.view.state)
        return [self.view.names[side] for side in sides] if len(set(sides)) > 1 else []

    def cubes(self) -> tuple[int, ...]:
        """What each big die shows."""
        roll = last_roll(self.rules, self.view.state, self.view.last_post)
        count = self.rules.dice.count if self.rules.dice else 0
        return roll[1:] if roll and len(roll) == count + 1 else (6,) * count

    def rolls_again(self) -> bool:
        post = self.view.last_post
        return bool(post) and scenes.sign(self.rules, post) == "again"

    def can_undo(self) -> bool:
        taken = moves.undoable(self.match, self.view.recent)
        return moves.can_undo(self.match, self.view.player.id, taken) and not self.question.held

    def can_resign(self) -> bool:
        return not Resign(self.view.player.id).objection(self.match)

    def can_draw(self) -> bool:
        return not Draw(self.view.player.id).objection(self.match)

    @property
    def can_hint(self) -> bool:
        return self.has_choice and not self.match.online and self.view.coach.gives_advice

    @cached_property
    def _counsel(self) -> tuple[Advice | None, tuple[Ply, ...]]:
        """The coach thinks only when it is asked."""
        asked = self.wants_hint and self.can_hint
        return ask.advice(self.view.coach, self.view.state) if asked else (None, ())

    @property
    def advice(self) -> Advice | None:
        return self._counsel[0]

    @property
    def advised(self) -> tuple[Ply, ...]:
        """The advice, and the rest of its turn."""
        return self._counsel[1]

    @cached_property
    def hint(self) -> str:
        if not self.advice:
            return ""
        why = self.view.phrases.why(self.advice, self.view.names)
        if self.rules.numbers_moves:
            number = self.offered.index(self.advice.action) + 1
            # Translators: The number on a move's button. A sentence with the reason follows.
            hint = _("Hint: choice %(number)s.") % {"number": number}
        else:
            # Translators: A move such as "6 to 15". A sentence with the reason follows.
            hint = _("Hint: %(move)s.") % {"move": self.view.phrases.line(self.advised)}
        return f"{hint} {why}"

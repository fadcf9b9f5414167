"""A mistake in a review, at which the learner looks for a better move before seeing one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games import display
from games.engine.coach import Slip
from games.engine.plies import Ply
from games.engine.record import by_turn
from games.play.presenters.study.base import Study
from games.thinking import ask

#: What a visitor can ask to see: the better move, or what the mistake allowed.
ANSWER, PUNISHMENT = "answer", "punishment"
#: A guess that loses no more of the chance to win than this share of the mistake's is right.
AS_GOOD = 0.25


class Verdict(NamedTuple):
    is_right: bool
    words: str


@dataclass
class Guessing:
    study: Study
    slip: Slip
    #: The learner's turn, as far as they have played it.
    guess: Sequence[Ply] = ()
    shown: str = ""

    def __post_init__(self) -> None:
        self.rules, self.phrases, self.names = (
            self.study.rules,
            self.study.phrases,
            self.study.names,
        )
        if self.shown not in (ANSWER, PUNISHMENT if self.slip.punishment else ANSWER):
            self.shown = ""

    @property
    def begun(self) -> Sequence[Ply]:
        """The guess, if its turn has further steps."""
        return self.guess if self.guess and self.rules.is_mid_turn(self.guess[-1].after) else ()

    @property
    def is_coachs_move(self) -> bool:
        return bool(self.guess) and self.guess[-1].after == self.slip.better[-1].after

    @cached_property
    def verdict(self) -> Verdict | None:
        if not self.guess or self.begun:
            return None
        if self.is_coachs_move:
            return Verdict(True, _("Yes, that is the move!"))
        if self.guess[-1].after == self.slip.played[-1].after:
            return Verdict(False, _("That is the move that was played."))
        weighing, slip = ask.judgment(self.study.coach, self.guess)
        if slip:
            cost = self.phrases.cost(slip, self.names)
            return Verdict(False, " ".join([_("That is a mistake, too."), cost]).strip())
        if weighing and weighing.drop <= AS_GOOD * self.slip.loss:
            return Verdict(True, _("Yes, that is a good move, too!"))
        return Verdict(False, _("The coach knows a stronger move than that."))

    @property
    def is_open(self) -> bool:
        """Whether the learner is still looking."""
        return not self.shown and not (self.verdict and self.verdict.is_right)

    @property
    def state(self) -> Any:
        return self.begun[-1].after if self.begun else self.slip.played[0].before

    def board(self) -> SafeString:
        study, slip, side = self.study, self.slip, self.study.side
        if self.shown == PUNISHMENT:
            return study.draw(self.arrival[-1].after, self.arrival)
        if self.verdict and self.verdict.is_right:
            return study.draw(self.guess[-1].after, self.guess)
        if self.shown:
            overlay = display.point_out(self.rules, slip.better, side)
        else:
            overlay = display.tappable(self.rules, self.state, side)
            overlay += "" if self.begun else display.cross_off(self.rules, slip.played, side)
        return study.draw(self.state, self.begun, overlay)

    @property
    def arrival(self) -> Sequence[Ply]:
        slip = self.slip
        return [*slip.played, *slip.punishment, *slip.sequel] if self.shown == PUNISHMENT else ()

    def choice(self) -> dict[str, Any] | None:
        return self.study.offered(self.state) if self.is_open else None

    # Words

    def played(self) -> str:
        return self.study.tell(self.study.at, self.slip.played)

    def tried(self) -> str:
        # Translators: The move that the learner has just suggested.
        return _("Your try: %(move)s.") % {"move": self.phrases.line(self.guess)}

    def cost(self) -> str:
        return self.phrases.cost(self.slip, self.names)

    def better(self) -> str:
        return _("The coach’s move: %(move)s.") % {"move": self.phrases.line(self.slip.better)}

    def why(self) -> str:
        return self.phrases.why(self.slip.advice, self.names)

    def punishment(self) -> str:
        """The reply, as a move that could have come. The game may have gone another way."""
        if not (reply := self.slip.punishment):
            return ""
        moves = [ply for ply in reply if not ply.faces]
        params = {"name": self.names[reply[0].color], "move": self.phrases.line(moves)}
        if not reply[0].faces:
            # Translators: The answer is the other side's next move.
            return _("After the move that was played, %(name)s has this answer: %(move)s.") % params
        params["roll"] = "–".join(map(str, reply[0].faces))
        # Translators: The roll is as in “6”, or “6-5” with two dice.
        return _("If %(name)s then rolls %(roll)s, this can follow: %(move)s.") % params

    def sequel(self) -> list[str]:
        return [
            # Translators: The next move of a line of play, and who makes it.
            _("Then, by %(name)s: %(move)s.")
            % {"name": self.names[turn[0].color], "move": self.phrases.line(turn)}
            for turn in by_turn(self.rules, self.slip.sequel)
        ]

    def lesson(self) -> str:
        """The address of the step that teaches the better move's idea."""
        topic = self.study.coach.lessons.get(self.slip.advice.reason)
        return reverse("tutorials:learn", args=[self.rules.slug, topic]) if topic else ""

"""What the coach says of a move that it has held back."""

from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games import display
from games.engine.blunders import wins
from games.engine.coach import Slip
from games.engine.dangers import Danger, danger
from games.phrasing import listed
from games.play.commands.questions import slip_of
from games.play.presenters.viewpoint import Viewpoint


@dataclass
class Question:
    view: Viewpoint

    @cached_property
    def slip(self) -> Slip | None:
        match = self.view.match
        return slip_of(match) if match.question and self.view.player.coached else None

    @property
    def held(self) -> str:
        """The action that waits for the learner's answer, if one does."""
        return self.view.match.question["held"] if self.slip else ""

    @cached_property
    def danger(self) -> Danger | None:
        return danger(self.view.rules, self.slip) if self.slip else None

    def words(self) -> str:
        """They name no move, since the board shows it."""
        if not self.slip:
            return ""
        view = self.view
        careful = (
            _("Careful with that move!") if self.held else _("Careful with the crossed-out move!")
        )
        if wins(view.rules, self.slip.better):
            return " ".join([careful, _("Another move wins the game right now!")])
        return f"{careful} {view.phrases.cost(self.slip, view.names)}"

    def marks(self) -> str:
        """What the board shows, for one who cannot see it."""
        if not self.slip:
            return ""
        phrases = self.view.phrases
        # Translators: A move such as “6 to 15”.
        sentences = [_("You chose “%(move)s”.") % {"move": phrases.line(self.slip.played)}]
        if self.danger:
            places = listed(map(phrases.spot, self.danger.places))
            # Translators: For a screen reader: a list of places on the board.
            sentences.append(_("The danger is here: %(places)s.") % {"places": places})
        return " ".join(sentences)

    def overlay(self) -> str:
        """The move, unless a draft shows it already, and the danger that it runs into."""
        if not self.slip:
            return ""
        view = self.view
        show = display.point_out if self.held else display.cross_off
        move = show(view.rules, () if view.draft else self.slip.played, view.side)
        return move + (display.warn_of(view.rules, self.danger, view.side) if self.danger else "")

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.engine.plies import Piece
from games.grid.rules import CHECKERED, LINES, PLAIN, SIDES, State
from games.phrasing import listed
from games.phrasing.base import Phrasebook
from games.phrasing.names import Names

STYLES = {
    PLAIN: gettext_lazy("The squares are plain."),
    CHECKERED: gettext_lazy("The squares are checkered, and a1 is dark."),
    LINES: gettext_lazy("Pieces stand where the lines cross."),
}


class Phrases(Phrasebook):
    # Translators: stands for the name in "%(game)s board.", where a game has none.
    name = pgettext_lazy("any game", "Game")

    def place(self, place: str) -> str:
        return place

    def position(self, state: State, names: Names) -> list[str]:
        grid = state.grid
        # Translators: "It" is the board, and these are its counts of columns and rows.
        size = _(
            "It is %(columns)s by %(rows)s, "
            "from a1 at the bottom left to %(last)s at the top right."
        ) % {"columns": grid.columns, "rows": grid.rows, "last": grid.places()[-1]}
        sides = [
            _("%(name)s: %(places)s.") % {"name": names[side], "places": listed(own)}
            for side in SIDES
            if (own := [_whereabouts(piece) for piece in state.pieces if piece.side == side])
        ]
        return [size, str(STYLES[grid.style]), *(sides or [_("It has no pieces.")])]


def _whereabouts(piece: Piece) -> str:
    if not piece.kind:
        return piece.place
    # Translators: in a list: the piece on a place such as e5 bears a letter or a number.
    return _("%(place)s labeled %(label)s") % {"place": piece.place, "label": piece.kind}

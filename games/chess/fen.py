"""Reads FEN as people type and paste it, and says what is wrong with one that is impossible."""

import re

import chess

from games.engine import notation
from games.engine.errors import RuleError, excerpt, named, ngettext_noop
from games.engine.errors import gettext_noop as _

#: For each field after the pieces: what stands for it if it is left out, and its form.
FIELDS = (
    ("w", "[wbWB]", _("Write w or b for the side to move, not “%(field)s”.")),
    (
        "KQkq",
        "-|K?Q?k?q?",
        _("Write some of KQkq for who may castle, or - for nobody, not “%(field)s”."),
    ),
    (
        "-",
        "-|[a-hA-H][36]",
        _("Write a square such as e3 for en passant, or - for none, not “%(field)s”."),
    ),
    ("0", "[0-9]{1,6}", _("The count toward fifty moves must be a number, not “%(field)s”.")),
    ("1", "[0-9]{1,6}", _("The number of the move must be a number, not “%(field)s”.")),
)
FAULTS = {
    chess.Status.PAWNS_ON_BACKRANK: _("A pawn cannot stand on the first or the last rank."),
    chess.Status.OPPOSITE_CHECK: _("%(waiting)s is in check, so it cannot be %(mover)s’s turn."),
    chess.Status.INVALID_EP_SQUARE: _(
        "No pawn can just have passed that square, so en passant is impossible there."
    ),
    chess.Status.TOO_MUCH_MATERIAL: _(
        "One side has too many pieces. It can have eight pawns, and an extra piece only for each "
        "pawn that is gone."
    ),
    chess.Status.IMPOSSIBLE_CHECK: _("No move can have put %(mover)s’s king in a check like this."),
}


def read(text: str) -> chess.Board:
    notation.check_length(text)
    # Addresses of chess sites have underscores for spaces, and word processors lengthen a dash.
    pieces, *typed = re.sub('[_"“”]', " ", re.sub("[–—]", "-", text)).split() or [""]
    _check_ranks(pieces)
    if len(typed) > len(FIELDS):
        message = _("A FEN has six parts, so “%(field)s” is one too many.")
        raise RuleError("bad_fen", message, field=excerpt(typed[len(FIELDS)]))
    for field, (_usual, form, message) in zip(typed, FIELDS, strict=False):
        if not re.fullmatch(form, field):
            raise RuleError("bad_fen", message, field=excerpt(field))
    turn, castling, passant, *counts = *typed, *(field[0] for field in FIELDS[len(typed) :])
    board = chess.Board(" ".join([pieces, turn.lower(), castling, passant.lower(), *counts]))
    check(board)
    return board


def check(board: chess.Board) -> None:
    """Kings may be missing. A right to castle with pieces that have left home is simply dropped."""
    for color in chess.COLORS:
        if (count := len(board.pieces(chess.KING, color))) > 1:
            message = ngettext_noop(
                "%(color)s has %(count)s king, and can have only one.",
                "%(color)s has %(count)s kings, and can have only one.",
                count,
            )
            raise RuleError("kings", message, color=side_title(color), count=count)
    if any(board.attacks_mask(king) & board.kings for king in chess.SquareSet(board.kings)):
        raise RuleError("kings", _("The two kings cannot stand next to each other."))
    status = board.status()
    if message := next((FAULTS[fault] for fault in FAULTS if fault in status), ""):
        sides = {"mover": side_title(board.turn), "waiting": side_title(not board.turn)}
        raise RuleError("impossible", message, **sides)


def side_title(color: chess.Color) -> str:
    return named(chess.COLOR_NAMES[color])


def _check_ranks(pieces: str) -> None:
    if len(ranks := pieces.split("/")) != 8:
        message = _(
            "A Chess position is a FEN, which begins with eight ranks that have a / between them, "
            "as in 4k3/8/8/8/8/8/8/R3K3 w - - 0 1."
        )
        raise RuleError("bad_fen", message)
    for number, rank in zip(range(8, 0, -1), ranks, strict=True):
        if odd := re.search("[^KQRBNPkqrbnp1-8]|[1-8]{2}", rank):
            message = _(
                "“%(text)s” in rank %(rank)s is neither a piece nor a number of empty squares. "
                "White’s pieces are KQRBNP, and Black’s are kqrbnp."
            )
            raise RuleError("bad_fen", message, text=excerpt(odd[0]), rank=number)
        if (count := sum(int(each) if each.isdigit() else 1 for each in rank)) != 8:
            message = _("Rank %(rank)s needs 8 squares, and has %(count)s.")
            raise RuleError("bad_fen", message, rank=number, count=count)

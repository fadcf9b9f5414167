"""The ideas of Chess puzzles, and how to tell which one a solution has."""

import chess

from games.chess import motifs
from games.chess.lines import Plies
from games.engine.errors import gettext_noop as _
from games.puzzles.base import Theme

GAIN = _("You are %(name)s. You can win a piece here, now or soon. Find the way!")
MATE = _("You are %(name)s. You can give checkmate, now or soon. Find the way!")
THEMES = {
    "loose-piece": Theme(
        _("Take the loose piece"),
        GAIN,
        _("Look at each black piece that you can take. Is it guarded?"),
        _("That piece was loose, so you took it for free."),
        "leave-nothing-loose",
        55,
    ),
    "good-trade": Theme(
        _("Take more than you give"),
        GAIN,
        _("A guarded piece is still worth taking, if you take it with a smaller one."),
        _("Even if Black takes back, you get more than you give."),
        "what-pieces-are-worth",
        30,
    ),
    "fork": Theme(
        # Translators: the Chess tactic, as the title of a kind of puzzle.
        _("Fork"),
        GAIN,
        _("Find a square from which one of your pieces attacks two at once."),
        _("Your fork attacked two pieces at once, and Black could not save both."),
        "forks",
        75,
    ),
    "pin": Theme(
        # Translators: the Chess tactic, as the title of a kind of puzzle.
        _("Pin"),
        GAIN,
        _("Look for a black piece that stands in line with its king or its queen."),
        _("A black piece was pinned. It could not move without exposing a bigger one."),
        "pins-and-skewers",
        45,
    ),
    "skewer": Theme(
        # Translators: the Chess tactic, as the title of a kind of puzzle.
        _("Skewer"),
        GAIN,
        _("Two black pieces stand in a line. Attack the bigger one, and see what is behind it."),
        _("The big piece had to move, and you took the one behind it."),
        "pins-and-skewers",
        30,
    ),
    "checkmate": Theme(
        _("Checkmate in one"),
        MATE,
        _("Try each of your checks. After which one has the king no way out?"),
        _("Black cannot move away, block, or take your piece."),
        "win",
        45,
    ),
    "back-rank-mate": Theme(
        _("Back-rank mate"),
        MATE,
        _("Black’s king is stuck behind its own pawns. Can you check along its rank?"),
        _("The king’s own pawns shut it in on the back rank."),
        "the-back-rank",
        35,
    ),
    "mate-in-two": Theme(
        _("Checkmate in two"),
        MATE,
        _("Start with a move that leaves Black few answers. Then look for the checkmate."),
        _("Your first move left Black no way to stop the second."),
        "win",
        50,
    ),
    "stop-the-mate": Theme(
        _("Stop the checkmate"),
        _("You are %(name)s. Black threatens checkmate. Find a good way to stop it."),
        _("Pretend that it is Black’s move. Which check would be checkmate?"),
        _("That stops the checkmate, and keeps you in the game."),
        "the-four-move-mate",
        25,
        is_defense=True,
    ),
}


def theme_of(point: Plies) -> str | None:
    """Of one or two moves and their replies, from a puzzle's start until its point is made."""
    if not point or any("promote" in ply.kinds for ply in point):
        return None
    if "win" in point[-1].kinds:
        if motifs.is_back_rank_mate(point[-1].after.board()):
            return "back-rank-mate"
        return "mate-in-two" if point[1:] else "checkmate"
    board, moves = point[0].before.board(), [chess.Move.from_uci(ply.action) for ply in point]
    return _two_moves(board, *moves[:3]) if moves[2:] else _capture(board, moves[0])


def _capture(board: chess.Board, move: chess.Move) -> str | None:
    if not (guards := board.attackers(not board.turn, move.to_square)):
        return "loose-piece"
    if all(board.is_pinned(not board.turn, guard) for guard in guards):
        return "pin"
    is_cheaper = motifs.points(board, move.from_square) < motifs.booty(board, move)
    return "good-trade" if is_cheaper else None


def _two_moves(
    board: chess.Board, first: chess.Move, reply: chess.Move, second: chess.Move
) -> str | None:
    after = motifs.played(board, first)
    targets = motifs.targets(after, first.to_square)
    if second.from_square == first.to_square:
        if targets[1:] and second.to_square in targets:
            return "fork"
        is_behind = second.to_square in motifs.skewered(after, first.to_square)
        if is_behind and reply.from_square in targets:
            return "skewer"
    # The pinned piece is attacked, and either stays to be taken or is given up for its attacker.
    pinned = motifs.pins(after, board.turn).intersection(after.attacks(first.to_square))
    victim = reply.from_square if second.to_square == reply.to_square else second.to_square
    return "pin" if victim in pinned else None

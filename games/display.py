"""What pages need in order to show any game: its picture, its moves and its refusals."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from math import copysign
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.core.exceptions import ValidationError
from django.templatetags.static import static
from django.urls import reverse
from django.utils.formats import number_format
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, ngettext

from games import catalog
from games.drawing import pieces, render
from games.drawing.board import BaseBoard
from games.drawing.choices import choices
from games.drawing.geometry import Point
from games.drawing.kit import cutouts, empty_board
from games.drawing.palette import INK, SHADES
from games.drawing.spots import spots
from games.engine.base import AnyRules
from games.engine.dangers import Danger
from games.engine.diagram import Diagram
from games.engine.errors import Counted, Large, RuleError, SideName
from games.engine.plies import Ply
from games.phrasing import Names


def draw(
    diagram: Diagram, *, fade: bool = True, overlay: str = "", label: str = "", seat: str = ""
) -> SafeString:
    """A board for a page that also holds its `definitions`."""
    label = label or catalog.phrases(diagram.game).diagram(diagram, Names())
    board = catalog.board(diagram.game, seat)
    return mark_safe(render.render(board, diagram, label, fade=fade, overlay=overlay))


def draw_alone(diagram: Diagram) -> str:
    """A board as a whole SVG file."""
    label = catalog.phrases(diagram.game).diagram(diagram, Names())
    board, words = _worded(diagram.game)
    return render.render(board, diagram, label, standalone=True, words=words)


def _worded(game: AnyRules) -> tuple[BaseBoard, render.Words]:
    words = catalog.phrases(game).board_words
    return catalog.board(game), tuple((key, str(word)) for key, word in words.items())


def kit(game: AnyRules) -> tuple[SafeString, SafeString]:
    """The empty board, and the sheet of pieces, for a page that also holds its `definitions`."""
    board = catalog.board(game)
    return (
        mark_safe(empty_board(board, game, gettext("The empty board"))),
        mark_safe(cutouts(board, game, gettext("The pieces to cut out"))),
    )


def definitions(games: Iterable[AnyRules]) -> SafeString:
    """What a page holds once, outside anything hidden or swapped, for these games' boards."""
    games = list(games)
    shapes = render.worded_definitions(*map(_worded, games))
    return mark_safe(
        "".join(_stylesheet(rules.slug) for rules in games)
        + f'<svg class="definitions" width="0" height="0" aria-hidden="true">{shapes}</svg>'
    )


@cache
def _stylesheet(slug: str) -> str:
    if not catalog.static_folder(slug):
        return ""
    return format_html('<link rel="stylesheet" href="{}">', static(f"games/{slug}/look.css"))


class Move(NamedTuple):
    """One of the moves on offer, as its button shows it."""

    #: An action; for a shortcut, several.
    value: str
    label: str
    #: The places to tap, with spaces between them, and a "|" between the ways to do so.
    taps: str
    #: If another move has the same taps: the shape of the piece that this one leaves there.
    shape: str = ""


def options(rules: AnyRules, state: Any) -> list[Ply]:
    """What each legal action would do. A roll comes once, with its higher die first."""
    plies = [rules.play(state, action) for action in rules.actions(state)]
    usual = {ply.throw for ply in plies if ply.faces[:1] >= ply.faces[1:]}
    return [ply for ply in plies if ply.faces[:1] >= ply.faces[1:] or ply.throw not in usual]


def moves(rules: AnyRules, state: Any, *, landings: bool = True) -> list[Move]:
    """A numbered move is a tap on its piece, a drag or, with `landings`, a tap on its end."""
    phrases, plies = catalog.phrases(rules), options(rules, state)
    starts = {ply.trips[0].path[0] for ply in plies if ply.trips}

    def taps(ply: Ply) -> str:
        if not (rules.numbers_moves and ply.trips):
            return " ".join(rules.taps(state, ply.action))
        start, *_way, end = ply.trips[0].path
        return f"{start}|{start} {end}" + (f"|{end}" if landings and end not in starts else "")

    found = [Move(ply.action, phrases.answer(ply), taps(ply)) for ply in plies]
    counts = Counter(move.taps for move in found)
    return [
        move._replace(shape=_shape_left(rules, ply)) if counts[move.taps] > 1 else move
        for move, ply in zip(found, plies, strict=True)
    ]


def _shape_left(rules: AnyRules, ply: Ply) -> str:
    ends = rules.taps(ply.before, ply.action)[-1:]
    kinds = (piece.kind for piece in rules.layout(ply.after) if piece.place in ends)
    return next((catalog.board(rules).shape(ply.color, kind) for kind in kinds if kind), "")


def shortcuts(rules: AnyRules, state: Any) -> list[Move]:
    found = rules.shortcuts(state).items()
    return [Move(" ".join(actions), "", " ".join(taps)) for taps, actions in found]


def tappable(
    rules: AnyRules, state: Any, seat: str = "", *, landings: bool = True, best: str = ""
) -> str:
    """An overlay for `draw` with which moves are made by taps or keys, and places read aloud.

    Numbered moves show their `landings`, and the `best` of them stands out.
    """
    board, phrases = catalog.board(rules, seat), catalog.phrases(rules)
    query = urlencode({"position": rules.format(state), **rules.options}, safe=",")
    data = {
        "why": f"{reverse('play:refusal', args=[rules.slug])}?{query}",
        # Translators: a screen reader says this after a place that can be tapped for a move.
        "legal": gettext("playable"),
        "which": str(phrases.which),
        "cancel": gettext("Cancel"),
    }
    if not rules.numbers_moves:
        labels = phrases.squares(state, seat or rules.turn(state) or rules.seats[0])
        return spots(board, rules, state, labels, cues="rings", **data)
    if rules.awaits_roll(state) or not (plies := options(rules, state)):
        return ""
    # Only pieces and the ends of moves get a spot, so that a finger need not hit a tiny square.
    labels = phrases.numbered_squares(plies)
    numbers = choices(board, rules, plies, landings=landings, best=best)
    return numbers + spots(board, rules, state, labels, cues="numbers", **data)


def answerable(rules: AnyRules, state: Any, labels: Mapping[str, str], seat: str = "") -> str:
    """An overlay for `draw` with which any of these places can be given as an answer."""
    return spots(
        catalog.board(rules, seat), rules, state, labels, cues="none", legal=gettext("playable")
    )


def point_out(rules: AnyRules, plies: Sequence[Ply], seat: str = "") -> str:
    """An overlay for `draw` that shows where to tap for these moves."""
    board, marks = catalog.board(rules, seat), []
    radius = board.cell * 0.52
    for ply, way in _ways(board, rules, plies):
        # A tint that lay over a piece would change its color.
        is_free = all(abs(t.point - way[0]) > radius for t in board.tokens(rules, ply.before))
        marks += [
            pieces.highlight(way[0], radius, tinted=is_free),
            pieces.arrow(way, INK, (radius, 0)),
        ]
    return f'<g class="choices">{"".join(marks)}</g>'


def point_at(rules: AnyRules, plies: Sequence[Ply]) -> str:
    """An overlay for `draw` that shows only the first place to tap for each of these moves."""
    board = catalog.board(rules)
    tops = {token.place: token.point for token in board.tokens(rules, plies[0].before)}
    rings = (
        pieces.highlight(tops.get(place, board.middle(place)), board.cell * 0.52, tinted=False)
        for place in (rules.taps(ply.before, ply.action)[0] for ply in plies)
    )
    return f'<g class="choices">{"".join(rings)}</g>'


def cross_off(rules: AnyRules, plies: Sequence[Ply], seat: str = "") -> str:
    """An overlay for `draw` that shows these moves as wrong."""
    board = catalog.board(rules, seat)
    ways, reach = [way for _ply, way in _ways(board, rules, plies)], board.cell * 0.25
    arrows = [pieces.arrow(way, SHADES["red"].dark, (reach, reach)) for way in ways]
    starts = {way[0] for way in ways if way[1:]}
    crosses = [pieces.cross(way[-1], reach) for way in ways if way[-1] not in starts]
    return f'<g class="choices wrong" pointer-events="none">{"".join(arrows + crosses)}</g>'


def warn_of(rules: AnyRules, danger: Danger, seat: str = "") -> str:
    """An overlay for `draw` that shows what the other side can do, and to which pieces."""
    board = catalog.board(rules, seat)
    radius, tokens = board.cell * 0.52, board.tokens(rules, danger.moves[0].before)

    def spot(place: str) -> Point:
        points = [token.point for token in tokens if token.place == place]
        return points[0] if len(points) == 1 else board.middle(place)

    ways = [way for _ply, way in _ways(board, rules, danger.moves)]
    spots = [spot(place) for place in danger.places]
    tapped = [way[0] for way in ways if not way[1:]]
    marks = [pieces.alarm(point, radius) for point in dict.fromkeys([*tapped, *spots])]
    marks += [pieces.arrow(way, SHADES["red"].dark, (radius / 2,) * 2, dashed=True) for way in ways]
    # On the side of the board's middle, a sign is never cut off by the edge.
    middle = board.origin + board.size / 2
    for point in spots:
        inward = complex(copysign(1, (middle - point).real), copysign(1, (middle - point).imag))
        marks.append(pieces.warning(point + inward * (radius * 0.7 + 8)))
    return f'<g class="choices danger" pointer-events="none">{"".join(marks)}</g>'


def _ways(
    board: BaseBoard, rules: AnyRules, plies: Sequence[Ply]
) -> Iterator[tuple[Ply, list[Point]]]:
    """For each move: the place that is tapped, or the way along which its piece goes."""
    for ply in plies:
        match rules.taps(ply.before, ply.action):
            case [place]:
                yield ply, [board.middle(place)]
            case [_start, _end]:
                yield from ((ply, way) for _event, way in board.trips(rules, ply)[:1])


def cross_out(game: AnyRules, place: str) -> str:
    """An overlay for `draw` that marks a place as wrong."""
    board = catalog.board(game)
    return pieces.cross(board.middle(place), board.cell * 0.25)


def percent(chance: float) -> str:
    """A chance that is not certain never rounds to 0% or 100%."""
    if 0 < chance < 0.005:
        # Translators: less than that percentage. %% is the percent sign.
        return gettext("<%(number)s%%") % {"number": 1}
    if 0.995 <= chance < 1:
        # Translators: more than that percentage.
        return gettext(">%(number)s%%") % {"number": 99}
    # Translators: a percentage, such as 45%. %% is the percent sign.
    return gettext("%(number)s%%") % {"number": round(chance * 100)}


def refusal(error: RuleError) -> ValidationError:
    """The engine's refusal, translated, as a form shows it."""
    template = error.template
    message = ngettext(*template.forms) if isinstance(template, Counted) else gettext(template)
    params = {name: _in_language(value) for name, value in error.params.items()}
    return ValidationError(message, code=error.code, params=params)


def _in_language(param: object) -> object:
    if isinstance(param, Large):
        return number_format(int(param), force_grouping=True)
    return gettext(param) if isinstance(param, SideName) else param

"""Turns clicks into a position, for any game: for a visitor's analysis, and in the admin."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Self

from django.utils.translation import gettext as _

from games import catalog, display
from games.drawing import pieces
from games.drawing.geometry import Point
from games.drawing.pieces import Token
from games.engine.base import AnyRules
from games.engine.errors import RuleError
from games.engine.plies import Piece
from games.phrasing import Names


@dataclass
class PositionEditor:
    game: AnyRules
    position: str = ""
    #: What a click on the board does: one of `tools`.
    tool: str = ""
    #: The first of two clicks: "<color> <place>".
    picked: str = ""

    def __post_init__(self) -> None:
        self._fit(self.state)
        self.problem = ""
        if self.tool not in (tools := self.tools()):
            self.tool = next(iter(tools))
        color, _space, place = self.picked.partition(" ")
        if color not in self.game.seats or place not in self.game.places(color):
            self.picked = ""

    def _fit(self, state: Any) -> None:
        self.game = self.game.fitted(state)
        self.board, self.phrases = catalog.board(self.game), catalog.phrases(self.game)

    @classmethod
    def read(cls, game: AnyRules, data: Mapping[str, Any]) -> Self:
        return cls(game, **{field.name: data.get(field.name, "") for field in fields(cls)[1:]})

    @property
    def state(self) -> Any:
        """The position, or while it is impossible the opening one."""
        try:
            return self.game.parse(self.position)
        except RuleError:
            return self.game.start()

    def tools(self) -> dict[str, tuple[str, str]]:
        """Each tool's name and, if it puts a piece on the board, that piece's shape."""
        if not self.game.palette:
            # Translators: what a tool of the board editor does. "Places" is the verb.
            return {"token": (_("Places tokens"), "")}
        return {
            f"put:{side}:{kind}": (
                self.phrases.piece(Piece("", side, kind)),
                self.board.shape(side, kind),
            )
            for side, kind in self.game.palette
            # Translators: what a tool of the board editor does: it takes the piece off.
        } | {"erase": (_("Clears a place"), "")}

    # Commands

    def do(self, command: str) -> None:
        """Carry out a click. One that the rules refuse changes nothing, and says why."""
        try:
            if command not in ("reset", "empty", "boardless") and self.position.strip():
                # A click must not write over a typed position that only needs correcting.
                self.game.parse(self.position)
            self._do(*command.split())
        except RuleError as error:
            self.problem = display.refusal(error).messages[0]

    def _do(self, *words: str) -> None:
        match words:
            case ["tool", tool] if tool in self.tools():
                self.tool, self.picked = tool, ""
            case ["tap", x, y] if all(re.fullmatch(r"-?\d{1,5}", n) for n in (x, y)):
                self._tap(complex(int(x), int(y)))
            case ["color", color] if color in self.game.seats:
                self._toggle(color)
            case ["turn", color] if color in self.game.seats:
                self._set(self.game.rebuild(self.state, self.game.layout(self.state), color))
            case ["die", roll]:
                self._set(self.game.with_roll(self.state, roll))
            case ["empty"] if self.game.palette:
                self._begin(self.game.empty())
            case ["reset"]:
                self._begin(self.game.start())

    def _begin(self, state: Any) -> None:
        self._set(state)

    def _set(self, state: Any) -> None:
        self._fit(state)
        self.position, self.picked = self.game.format(state), ""

    def _toggle(self, color: str) -> None:
        layout = self.game.layout(self.state)
        if (kept := [piece for piece in layout if piece.side != color]) == layout:
            start = self.game.layout(self.game.start(len(self.game.seats)))
            kept += [piece for piece in start if piece.side == color]
        self._set(self.game.rebuild(self.state, kept, None))

    def _tap(self, point: Point) -> None:
        color, _space, start = self.picked.partition(" ")
        self.picked = ""
        if self.tool != "token":
            self._edit(point)
        elif start:
            self._move(color, start, self._place(point, [color]))
        elif token := self._token(point):
            self.picked = f"{token.color} {token.place}"
        else:
            self.problem = _("Choose a token first, then the square that it should stand on.")

    def _token(self, point: Point) -> Token | None:
        near = [
            token
            for token in self.board.tokens(self.game, self.state)
            if abs(token.point - point) <= max(token.scale * pieces.RADIUS, self.board.cell / 2) + 4
        ]
        return min(near, key=lambda token: abs(token.point - point), default=None)

    def _edit(self, point: Point) -> None:
        """Put the tool's piece on the place at a point, or clear it."""
        side, _colon, kind = self.tool.removeprefix("put:").partition(":")
        if side not in self.game.seats:
            places = [self._place(point, [color]) for color in self.game.seats]
            self._set(self.game.clear(self.state, filter(None, places)))
        elif place := self._place(point, [side]):
            self._put(Piece(place, side, kind))
        else:
            self.problem = _("No piece can stand there.")

    def _put(self, piece: Piece) -> None:
        self._set(self.game.put(self.state, piece))

    def _move(self, color: str, start: str, end: str | None) -> None:
        layout = self.game.layout(self.state)
        each = [piece._replace(number=1) for piece in layout for _ in range(piece.number)]
        if not end:
            self.problem = _("%(color)s cannot stand there.") % {"color": Names()[color]}
        elif Piece(start, color) in each:
            each[each.index(Piece(start, color))] = Piece(end, color)
            self._set(self.game.rebuild(self.state, each, None))

    def _place(self, point: Point, colors: list[str]) -> str | None:
        """The place at a point. Of several names for one square, that of the earliest color."""
        places = [place for color in colors for place in self.game.places(color)]
        return self.board.place_at(point, list(dict.fromkeys(places)))

    # What its panel shows

    def picked_ring(self) -> str:
        """An overlay that marks the first of two clicks."""
        color, _space, place = self.picked.partition(" ")
        if not place:
            return ""
        spot = self.board.token_point(self.game, self.state, color, place)
        return pieces.highlight(spot or self.board.middle(place), self.board.cell * 0.6)

    def colors(self) -> list[tuple[str, str, bool, bool]]:
        """Each color, its name, whether it is in play, and whether it has the turn."""
        state, names = self.state, Names()
        in_play, turn = self.game.sides(state), self.game.turn(state)
        return [(c, names[c], c in in_play, c == turn) for c in self.game.seats]

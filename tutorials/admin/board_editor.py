"""Turns an editor's clicks into a figure's notation, for any game.

The page's script only sends a figure's fields and what was clicked, and writes back the answer.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Any

from django.utils.translation import gettext as _

from games import catalog, display
from games.drawing import pieces
from games.drawing.geometry import Point
from games.engine.diagram import Diagram, items
from games.engine.dice import ROLLS
from games.engine.errors import RuleError
from games.engine.exercise import LANDING
from games.engine.game import AnyGame, Ply
from games.phrasing import Names
from tutorials.models import Figure


@dataclass
class BoardEditor:
    game: AnyGame
    kind: str = ""
    goal: str = ""
    position: str = ""
    moves: str = ""
    arrows: str = ""
    marks: str = ""
    #: What a click on the board does: "token", "arrow" or "mark".
    tool: str = ""
    #: The first of two clicks: "<color> <place>".
    picked: str = ""

    def __post_init__(self) -> None:
        self.board, self.phrases = catalog.board(self.game), catalog.phrases(self.game)
        self.problem = ""
        self.position = self.position.strip() or self.game.format(self.game.start())
        if self.tool not in ("arrow", "mark") or self.kind != Figure.Kind.DIAGRAM:
            self.tool = "token"
        color, _space, place = self.picked.partition(" ")
        if color not in self.game.seats or place not in self.game.places(color):
            self.picked = ""

    @classmethod
    def read(cls, game: AnyGame, data: Mapping[str, Any]) -> "BoardEditor":
        return cls(game, **{field.name: data.get(field.name, "") for field in fields(cls)[1:]})

    @property
    def values(self) -> dict[str, str]:
        names = ("position", "moves", "arrows", "marks", "tool", "picked")
        return {name: getattr(self, name) for name in names}

    # Commands

    def do(self, command: str) -> None:
        """Carry out a click. One that the rules refuse changes nothing, and says why."""
        try:
            if command != "reset":
                # A click must not write over a typed position that only needs correcting.
                self.game.parse(self.position)
            self._do(*command.split())
        except RuleError as error:
            self.problem = display.refusal(error).messages[0]
        if not self.takes_moves and command:
            self.moves = ""

    def _do(self, *words: str) -> None:
        match words:
            case ["tool", ("token" | "arrow" | "mark") as tool]:
                self.tool, self.picked = tool, ""
            case ["tap", x, y] if all(re.fullmatch(r"-?\d{1,5}", n) for n in (x, y)):
                self._tap(complex(int(x), int(y)))
            case ["color", color] if color in self.game.seats:
                self._toggle(color)
            case ["turn", color]:
                self._set(self.game.pieces(self.state), color)
            case ["die", roll]:
                self._set(
                    self.game.pieces(self.state), self.game.turn(self.state), ROLLS.get(roll, 0)
                )
            case ["move", action]:
                self.game.apply(self.last_state, action)
                self.moves = " ".join([*(ply.action for ply in self.plies), action])
            case ["back"]:
                self.moves = " ".join(ply.action for ply in self.plies[:-1])
            case ["clear"]:
                self.moves = ""
            case ["follow"]:
                self._begin(self.last_state)
            case ["reset"]:
                self._begin(self.game.start())

    def begin_from(self, figures: list[Figure]) -> None:
        """Take up the position in which the last of these figures ends."""
        for figure in reversed(figures):
            with suppress(RuleError):
                diagram = Diagram.read(self.game, figure.position, figure.moves)
                self._begin(diagram.state)
                return
        self.problem = _("No earlier step has a board.")

    def _begin(self, state: Any) -> None:
        self.position = self.game.format(state)
        self.moves = self.arrows = self.marks = self.picked = ""

    def _set(self, tokens: Mapping[str, Iterable[int]], turn: str | None, face: int = 0) -> None:
        """Change the position, and keep the die and the moves as far as they still fit."""
        state = self.game.arrange(tokens, turn, face)
        self.position, self.picked = self.game.format(state), ""
        self.moves = " ".join(ply.action for ply in self.plies)

    def _toggle(self, color: str) -> None:
        tokens = self.game.pieces(self.state)
        if tokens.pop(color, None) is None:
            tokens[color] = self.game.pieces(self.game.start(len(self.game.seats)))[color]
        self._set(tokens, self.game.turn(self.state), self.face)

    def _tap(self, point: Point) -> None:
        color, _space, start = self.picked.partition(" ")
        self.picked = ""
        near = [
            token
            for token in self.board.tokens(self.game, self.state)
            if abs(token.point - point) <= max(token.scale * pieces.RADIUS, self.board.cell / 2) + 4
        ]
        token = min(near, key=lambda token: abs(token.point - point), default=None)
        if self.tool == "token":
            if start:
                self._move(color, start, self._place(point, [color]))
            elif token:
                self.picked = f"{token.color} {token.place}"
            else:
                self.problem = _("Click a token first, then the square that it should stand on.")
            return
        color = color or (token.color if token else next(iter(self.game.pieces(self.state))))
        if not (place := self._place(point, [color, *self.game.seats])):
            return
        if self.tool == "mark":
            self.marks = self._switch(self.marks, place)
        elif not start:
            owner = next(c for c in (color, *self.game.seats) if place in self.game.places(c))
            self.picked = f"{owner} {place}"
        elif self.board.point(start) != self.board.point(place):
            self.arrows = self._switch(self.arrows, f"{start}>{place}")

    def _move(self, color: str, start: str, end: str | None) -> None:
        tokens, places = self.game.pieces(self.state), self.game.places(color)
        own = list(tokens.get(color, ()))
        if not end:
            self.problem = _("%(color)s cannot stand there.") % {"color": Names()[color]}
        elif end != start and places.index(start) in own:
            own[own.index(places.index(start))] = places.index(end)
            self._set({**tokens, color: own}, self.game.turn(self.state), self.face)

    def _place(self, point: Point, colors: list[str]) -> str | None:
        """The place at a point. Of several names for one square, that of the earliest color."""

        def distance(place: str) -> int:
            spots = [self.board.middle(place), *(spot for spot, _ in self.board.spread(place, 4))]
            return round(min(abs(spot - point) for spot in spots))

        place = min((place for color in colors for place in self.game.places(color)), key=distance)
        return place if distance(place) <= self.board.cell * 0.6 else None

    def _switch(self, text: str, item: str) -> str:
        """Add an arrow or a highlight, or take away the one that is drawn there."""

        def points(item: str) -> list[Point]:
            return [self.board.point(place) for place in item.split(">")]

        Diagram.read(self.game, self.position, arrows=self.arrows, marks=self.marks)
        old = items(text)
        kept = [each for each in old if points(each) != points(item)]
        return " ".join(kept if kept != old else [*old, item])

    # What the fields say

    @property
    def state(self) -> Any:
        """The position, or while it is impossible the opening one."""
        try:
            return self.game.parse(self.position)
        except RuleError:
            return self.game.start()

    @property
    def plies(self) -> list[Ply]:
        """The moves, as far as they are legal."""
        plies: list[Ply] = []
        with suppress(RuleError):
            for action in items(self.moves):
                plies.append(self.game.play(plies[-1].after if plies else self.state, action))
        return plies

    @property
    def last_state(self) -> Any:
        return plies[-1].after if (plies := self.plies) else self.state

    @property
    def face(self) -> int:
        """The roll that waits to be played in the position, or 0."""
        return self.game.waiting_die(self.state)

    # What the template shows

    @property
    def takes_moves(self) -> bool:
        return self.kind == Figure.Kind.DIAGRAM or self.goal == LANDING

    def picture(self) -> str:
        position, moves = self.game.format(self.state), " ".join(p.action for p in self.plies)
        diagram = Diagram.read(self.game, position, moves, "before")
        if self.kind == Figure.Kind.DIAGRAM:
            with suppress(RuleError):
                diagram = Diagram.read(
                    self.game, position, moves, "before", self.arrows, self.marks
                )
        color, _space, place = self.picked.partition(" ")
        overlay = ""
        if place:
            spot = self.board.token_point(self.game, self.state, color, place)
            overlay = pieces.highlight(spot or self.board.middle(place), self.board.cell * 0.6)
        return display.draw(diagram, fade=False, overlay=overlay)

    def colors(self) -> list[tuple[str, str, bool, bool]]:
        """Each color, its name, whether it is in play, and whether it has the turn."""
        state, names = self.state, Names()
        in_play, turn = self.game.pieces(state), self.game.turn(state)
        return [(c, names[c], c in in_play, c == turn) for c in self.game.seats]

    def waiting_rolls(self) -> list[tuple[str, int]]:
        """The rolls that would leave a token to be chosen."""
        game, tokens, turn = self.game, self.game.pieces(self.state), self.game.turn(self.state)
        return [(r, n) for r, n in ROLLS.items() if game.waiting_die(game.arrange(tokens, turn, n))]

    def story(self) -> str:
        return self.phrases.story(self.plies, Names())

    def mover(self) -> str:
        color = self.game.turn(self.last_state)
        return Names()[color] if color else ""

    def legal_moves(self) -> list[tuple[str, int, str]]:
        """Each action that can come next, with its face or its words."""
        state, phrases = self.last_state, self.phrases
        return [
            (
                ply.action,
                ply.face,
                "" if ply.face else f"{phrases.answer(ply)}: {phrases.choice(ply, Names())}",
            )
            for ply in (self.game.play(state, action) for action in self.game.actions(state))
        ]

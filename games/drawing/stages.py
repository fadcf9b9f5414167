"""The parts in which a move is acted out."""

from typing import Any, Literal, NamedTuple

from games.drawing.geometry import Point
from games.drawing.pieces import Token
from games.engine.base import AnyRules
from games.engine.plies import Ply

Effect = Literal["appear", "turn", "leave"]


class Trip(NamedTuple):
    #: "move" hops from point to point, "sow" does so quickly, "fall" drops, and others glide.
    kind: str
    points: list[Point]
    #: The side and place of the token that travels, and the place where it ends.
    token: str = ""
    end: str = ""
    #: Or else a token that is on the board for this trip alone.
    svg: str = ""


class Stage(NamedTuple):
    trips: list[Trip]
    #: All the tokens once the trips are over, and by place how those that differ come to be so.
    tokens: list[Token]
    effects: dict[str, Effect] = {}


def changes(rules: AnyRules, ply: Ply) -> dict[str, Effect]:
    """What became of the pieces on the places at which the ply's events happened."""
    if rules.stacks or not (places := [e.path[0] for e in ply.events if len(e.path) == 1]):
        return {}

    def standing(state: Any) -> dict[str, tuple[str, str]]:
        return {piece.place: (piece.side, piece.kind) for piece in rules.layout(state)}

    before, after = standing(ply.before), standing(ply.after)
    for trip in ply.trips:
        before[trip.path[-1]] = before.pop(trip.path[0])
    return {
        place: "turn"
        if place in before and place in after
        else "appear"
        if place in after
        else "leave"
        for place in places
        if before.get(place) != after.get(place)
    }

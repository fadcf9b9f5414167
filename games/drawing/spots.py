"""The places that can be tapped, or read one by one. static/js/moving.js brings them to life."""

from collections.abc import Mapping
from functools import cache
from html import escape
from typing import Any

from games.drawing.board import BaseBoard
from games.drawing.geometry import corner, xy
from games.engine.base import AnyRules


def spots(
    board: BaseBoard, rules: AnyRules, state: Any, labels: Mapping[str, str], **data: str
) -> str:
    """`labels` says what is on each place. `data` is for the script."""
    tops = {token.place: token.point for token in board.tokens(rules, state)}
    shapes = []
    for place, label in labels.items():
        aim, top = rules.aim(state, place), tops.get(place, board.middle(place))
        shapes.append(
            f'<rect {_area(board, place)} aria-label="{escape(label)}"'
            + (f' data-aim="{escape(aim)}"' if aim != place else "")
            + (f' data-top="{xy(top)}"' if top != board.area(place)[0] else "")
            + "/>"
        )
    data["reach"] = f"{board.ring:g}"
    attributes = " ".join(f'data-{name}="{escape(value)}"' for name, value in data.items())
    return f'<g class="spots" fill="none" {attributes}>{"".join(shapes)}</g>'


@cache
def _area(board: BaseBoard, place: str) -> str:
    middle, size = board.area(place)
    return (
        f'data-place="{escape(place)}" {corner(middle - size / 2)} '
        f'width="{size.real:g}" height="{size.imag:g}"'
    )

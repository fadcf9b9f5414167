"""The page on which a visitor copies a position from a real board, place by place."""

from dataclasses import dataclass
from typing import NamedTuple

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import pgettext

from games import display
from games.editor import PositionEditor
from games.engine.base import AnyRules
from games.engine.diagram import Diagram
from games.engine.plies import Piece
from games.engine.record import Record
from games.play.presenters.study.base import opposite
from games.web.addresses import analysis_url

#: How many pieces one tap can put on a pile.
HANDFULS = ("1", "2", "3", "4", "5")


class HouseRule(NamedTuple):
    name: str
    title: str
    #: Each value, its sentence, and whether it is in force.
    choices: list[tuple[str, str, bool]]


@dataclass
class SettingUp(PositionEditor):
    #: The side from which the board is seen.
    side: str = ""
    handful: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.side = self.side if self.side in self.game.seats else ""
        self.handful = self.handful if self.handful in self.handfuls else ""

    @property
    def rules(self) -> AnyRules:
        return self.game

    def tools(self) -> dict[str, tuple[str, str]]:
        tools = super().tools()
        label = pgettext("tool that takes pieces off the board", "Remove")
        return tools | {"erase": (label, "")} if "erase" in tools else tools

    @property
    def handfuls(self) -> tuple[str, ...]:
        return HANDFULS if self.game.stacks and self.game.palette else ()

    @property
    def other_side(self) -> str:
        return opposite(self.game, self.side)

    def _do(self, *words: str) -> None:
        match words:
            case ["at", place] if place in self.places():
                # A token in a base stands well away from the middle of its place.
                tokens = self.board.tokens(self.game, self.state)
                points = (token.point for token in tokens if token.place == place)
                is_lifting = self.tool == "token" and not self.picked
                self._tap(next(points) if is_lifting else self.board.middle(place))
            case ["handful", handful] if handful in self.handfuls:
                self.handful = handful
            case ["flip"]:
                self.side = self.other_side
            case _:
                super()._do(*words)

    def _put(self, piece: Piece) -> None:
        """Where pieces do not pile up, a second tap takes back the first."""
        before = set(self.game.layout(self.state))
        super()._put(piece._replace(number=int(self.handful or 1)))
        if set(self.game.layout(self.state)) == before and piece in before:
            self._set(self.game.clear(self.state, [piece.place]))

    # Addresses

    @property
    def path(self) -> str:
        return reverse("play:set_up", args=[self.game.slug])

    @property
    def fields(self) -> dict[str, str]:
        """All that its page is made from, but the house rules, which have controls."""
        state = {"tool": self.tool, "picked": self.picked, "handful": self.handful}
        return {"position": self.game.format(self.state), "side": self.side, **state}

    def address(self) -> str:
        return analysis_url(Record(self.game, self.state), "set_up", **self.fields)

    def analysis(self) -> str:
        return analysis_url(Record(self.game, self.state), side=self.side)

    # What the page shows

    def places(self) -> dict[str, str]:
        """The places that a tap can mean now, each with what is on it."""
        if self.tool == "token" and not self.picked:
            words, layout = self.phrases.place_names(), self.game.layout(self.state)
            return {
                each.place: f"{words[each.place]}: {self.phrases.piece(each)}" for each in layout
            }
        owner = self.picked.partition(" ")[0] or self.tool.removeprefix("put:").partition(":")[0]
        sides = [owner] if owner in self.game.seats else self.game.seats[::-1]
        # Two sides may each have a name of their own for one place.
        distinct = {
            self.board.middle(place): (place, label)
            for side in sides
            for place, label in self.phrases.squares(self.state, side).items()
        }
        return dict(distinct.values())

    def picture(self) -> SafeString:
        overlay = self.picked_ring() + display.answerable(
            self.game, self.state, self.places(), self.side
        )
        return display.draw(
            Diagram(self.game, self.state), fade=False, overlay=overlay, seat=self.side
        )

    def house_rules(self) -> list[HouseRule]:
        return [
            HouseRule(
                name,
                str(title),
                [
                    (str(v), str(sentences[v]), v == self.game.options[name])
                    for v in self.game.house_rules[name]
                ],
            )
            for name, (title, sentences) in self.phrases.house_rules.items()
        ]

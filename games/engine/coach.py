import secrets
from typing import ClassVar, Generic, NamedTuple, TypeVar

from games.engine.game import Game

StateT = TypeVar("StateT")
EASY, STRONG = "easy", "strong"


class Advice(NamedTuple):
    """The action that the coach would play, and why. A game's phrases put `reason` in words."""

    action: str
    reason: str
    #: The opposing color that the reason is about, if any.
    rival: str = ""


class BaseCoach(Generic[StateT]):
    """What a game knows about playing well. By itself it plays at random."""

    #: How well the computer can play, weakest first.
    levels: ClassVar[tuple[str, ...]] = (STRONG,)

    def __init__(self, game: Game[StateT]) -> None:
        self.game = game

    def choose(self, state: StateT, level: str = STRONG) -> str:
        """The action that the computer would play. Where a roll is due, that is a fair throw."""
        actions = self.game.actions(state)
        if not actions:
            raise self.game.illegal(state, "choose")
        return secrets.choice(actions)

    def advise(self, state: StateT) -> Advice | None:
        """A hint, if there is a choice to make and the coach has an opinion."""
        return None

    @property
    def gives_advice(self) -> bool:
        return type(self).advise is not BaseCoach.advise

    def chances(self, state: StateT) -> dict[str, float]:
        """Each color's exact chance to win; empty in a game that is not solved."""
        return {}

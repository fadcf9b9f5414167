from random import Random
from typing import ClassVar, Generic, NamedTuple

from games.engine.base import BaseRules
from games.engine.plies import Ply, StateT

EASY, MEDIUM, STRONG = "easy", "medium", "strong"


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
    #: Whether a choice takes long enough that the person's own move should be shown first.
    thinks: ClassVar[bool] = False
    #: The source of its whims. `catalog.coach` can seed it, so that a game repeats.
    random = Random()

    def __init__(self, game: BaseRules[StateT]) -> None:
        self.game = game

    def choose(self, state: StateT, level: str = STRONG) -> str:
        """The action that the computer would play. Where a roll is due, that is a fair throw."""
        actions = self.game.actions(state)
        if not actions:
            raise self.game.illegal(state, "choose")
        return self.random.choice(actions)

    def finish_turn(self, state: StateT, level: str = STRONG) -> list[Ply[StateT]]:
        """How the computer would play the rest of a turn that has begun."""
        plies = []
        while self.game.is_mid_turn(state):
            plies.append(self.game.play(state, self.choose(state, level)))
            state = plies[-1].after
        return plies

    def accepts_draw(self, state: StateT, side: str) -> bool:
        return False

    def advise(self, state: StateT) -> Advice | None:
        """A hint, if there is a choice to make and the coach has an opinion."""
        return None

    @property
    def gives_advice(self) -> bool:
        return type(self).advise is not BaseCoach.advise

    def chances(self, state: StateT) -> dict[str, float]:
        """Each color's exact chance to win; empty in a game that is not solved."""
        return {}

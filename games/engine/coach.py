from collections.abc import Sequence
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


class Drill(NamedTuple):
    """A kind of exercise for practice. A game's phrases have its prompt, by its name."""

    name: str
    goal: str
    #: The event, or the key of a step, whose lesson teaches it.
    lesson: str
    turns: int = 1
    #: Whether the learner chooses the roll, and not the move after it.
    asks_roll: bool = False


class Slip(NamedTuple):
    """A turn in which a clearly better move was there."""

    #: How much it gave away. It only ranks the slips of one game.
    loss: float
    #: The turn from the point at which it went wrong, and what the coach would have played there.
    played: tuple[Ply, ...]
    better: tuple[Ply, ...]
    advice: Advice
    #: The other side's turn that shows what was wrong, if one does.
    punishment: tuple[Ply, ...] = ()


class BaseCoach(Generic[StateT]):
    """What a game knows about playing well. By itself it plays at random."""

    #: How well the computer can play, weakest first.
    levels: ClassVar[tuple[str, ...]] = (STRONG,)
    #: Whether a choice takes long enough that the person's own move should be shown first.
    thinks: ClassVar[bool] = False
    #: The kinds of exercise for practice, easiest first.
    drills: ClassVar[tuple[Drill, ...]] = ()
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

    def turn_from(self, state: StateT, action: str) -> tuple[Ply[StateT], ...]:
        """This action, and how the Strong computer would play the rest of its turn."""
        ply = self.game.play(state, action)
        return (ply, *self.finish_turn(ply.after))

    def accepts_draw(self, state: StateT, side: str) -> bool:
        return False

    def advise(self, state: StateT) -> Advice | None:
        """A hint, if there is a choice to make and the coach has an opinion."""
        return None

    @property
    def gives_advice(self) -> bool:
        return type(self).advise is not BaseCoach.advise

    def review(self, turn: Sequence[Ply[StateT]]) -> Slip | None:
        """What was clearly wrong with the moves of a turn. Nothing, where the coach is not sure."""
        return None

    @property
    def gives_reviews(self) -> bool:
        return type(self).review is not BaseCoach.review

    def chances(self, state: StateT) -> dict[str, float]:
        """Each color's exact chance to win; empty in a game that is not solved."""
        return {}

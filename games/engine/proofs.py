"""Proves whether a move keeps a goal in reach, by trying all that could follow it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

from games.engine.base import AnyRules
from games.engine.errors import Large, RuleError, ngettext_noop
from games.engine.plies import Ply

Line = tuple[Ply, ...]


@dataclass
class Budget:
    """How many more plies may be tried."""

    left: float = inf
    #: What each one counts for: see `BaseRules.effort`.
    cost: int = 1

    def __post_init__(self) -> None:
        self.allowed = self.left

    def spend(self) -> None:
        self.left -= self.cost
        if self.left < 0:
            limit = Large(self.allowed // self.cost)
            raise RuleError(
                "too_deep",
                ngettext_noop(
                    "Proving this would take too long: the site can try at most %(limit)s move, "
                    "and there are more ways to play it. "
                    "Ask for fewer turns, take pieces off, or choose the right moves yourself.",
                    "Proving this would take too long: the site can try at most %(limit)s moves, "
                    "and there are more ways to play it. "
                    "Ask for fewer turns, take pieces off, or choose the right moves yourself.",
                    limit,
                ),
                limit=limit,
            )


class Proof(ABC):
    """One side's goal. `turns` is how many turns the side has, counting that of the ply."""

    #: Whether the goal may lie beyond the other side's turn, and must hold against all of it.
    is_defended = False
    #: Whether a win does as well as the goal, and a loss spoils it. It is off where the question
    #: is what can happen, and not what is best.
    minds_winner = True

    def __init__(self, rules: AnyRules, side: str, budget: Budget) -> None:
        self.rules, self.side, self.budget = rules, side, budget
        self.known: dict[tuple[Any, int], bool] = {}

    @abstractmethod
    def is_met(self, ply: Ply) -> bool: ...

    def is_done(self, ply: Ply) -> bool:
        """Whether the side has no more to do: it has won, or met its goal and not lost."""
        winner = self.minds_winner and self.rules.winner(ply.after)
        return winner == self.side if winner else self.is_met(ply)

    def plies(self, state: Any) -> Iterator[Ply]:
        for action in self.rules.actions(state):
            self.budget.spend()
            yield self.rules.play(state, action)

    def turns_after(self, ply: Ply, turns: int) -> int:
        return turns - (ply.color == self.side and not self.rules.is_mid_turn(ply.after))

    def succeeds(self, ply: Ply, turns: int) -> bool:
        if self.is_done(ply):
            return True
        state, turns = ply.after, self.turns_after(ply, turns)
        if turns < 1 or not (mover := self.rules.turn(state)):
            return False
        if (state, turns) not in self.known:
            results = (self.succeeds(each, turns) for each in self.plies(state))
            is_sure = any(results) if mover == self.side else self.is_defended and all(results)
            self.known[state, turns] = is_sure
        return self.known[state, turns]

    def solution(self, ply: Ply, turns: int) -> Line:
        """From a ply that succeeds to the goal: the quickest way, against the most stubborn."""
        if self.is_done(ply):
            # A roll is shown with a move that it allows.
            is_bare = ply.faces and self.rules.is_mid_turn(ply.after)
            return (ply, next(self.plies(ply.after))) if is_bare else (ply,)
        turns, options = self.turns_after(ply, turns), list(self.plies(ply.after))
        if self.rules.turn(ply.after) == self.side:
            met = filter(self.is_done, options)
            ways = (each for n in range(1, turns + 1) for each in options if self.succeeds(each, n))
            chosen = next(met, None) or next(ways)
        else:
            chosen = self._most_stubborn(options, turns)
        return (ply, *self.solution(chosen, turns))

    def refutation(self, ply: Ply, turns: int) -> Line:
        """A ply that fails, and as much of what follows as shows why."""
        state, turns = ply.after, self.turns_after(ply, turns)
        mover, is_mid_turn = self.rules.turn(state), self.rules.is_mid_turn(state)
        if ply.faces and is_mid_turn:
            return ply, list(self.plies(state))[-1]
        is_learners_choice = mover == self.side and (turns < 2 or not is_mid_turn)
        if not (self.is_defended and mover and turns) or is_learners_choice:
            return (ply,)
        options = list(self.plies(state))
        wins = (each for each in options if self.rules.winner(each.after) not in (None, self.side))
        reply = next(wins, None) or next(p for p in options if not self.succeeds(p, turns))
        return (ply, *self.refutation(reply, turns))

    def _most_stubborn(self, defenses: list[Ply], turns: int) -> Ply:
        """The one that holds out longest. Then the one that leaves the fewest ways to the goal,
        and the least usual, since that has stopped the plain threat."""
        finishes = [
            frozenset(ply.events for ply in self.plies(each.after) if self.is_done(ply))
            for each in defenses
        ]

        def resistance(index: int) -> tuple[int, int, int]:
            defense, ways = defenses[index], finishes[index]
            needed = next(n for n in range(turns + 1) if self.succeeds(defense, n))
            return needed, -len(ways), -finishes.count(ways)

        return defenses[max(range(len(defenses)), key=resistance)]


class Bring(Proof):
    """To bring an event about on one's own turn; or for "win", to win."""

    def __init__(self, rules: AnyRules, side: str, budget: Budget, kind: str) -> None:
        super().__init__(rules, side, budget)
        self.kind, self.is_defended = kind, not rules.has_dice

    def is_met(self, ply: Ply) -> bool:
        if self.kind == "win":
            return self.rules.winner(ply.after) == self.side
        return ply.color == self.side and self.kind in ply.kinds


class Avoid(Proof):
    """To leave the next opponent no way to bring an event about in one turn, with any roll."""

    def __init__(self, rules: AnyRules, side: str, budget: Budget, kind: str) -> None:
        super().__init__(rules, side, budget)
        self.kind = kind
        self.threats: dict[Any, Line] = {}

    def is_met(self, ply: Ply) -> bool:
        if not self.rules.turn(ply.after):
            if self.kind == "win":
                return self.rules.winner(ply.after) in (None, self.side)
            return self.kind != "draw" or "draw" not in ply.kinds
        return not (self._goes_on(ply.after) or self._threat(ply.after))

    def turns_after(self, ply: Ply, turns: int) -> int:
        return int(self._goes_on(ply.after))

    def solution(self, ply: Ply, turns: int) -> Line:
        """Where the opponent can bring the event about, but only by losing, that is shown too."""
        is_over = not self.rules.turn(ply.after)
        if is_over or self.rules.has_dice or self.kind == "win" or not self.is_done(ply):
            return super().solution(ply, turns)
        return ply, *self._way(ply.after, minds_winner=False)

    def refutation(self, ply: Ply, turns: int) -> Line:
        if self._goes_on(ply.after):
            return (ply, *self.refutation(next(self.plies(ply.after)), turns))
        return (ply, *self._threat(ply.after)) if self.rules.turn(ply.after) else (ply,)

    def _goes_on(self, state: Any) -> bool:
        """The learner plays an extra turn too, unless that would take a new roll."""
        return self.rules.turn(state) == self.side and not self.rules.awaits_roll(state)

    def _threat(self, state: Any) -> Line:
        if state not in self.threats:
            # No move can stop a lucky roll from winning, so with dice only the event counts.
            minds_winner = self.minds_winner and not self.rules.has_dice
            self.threats[state] = self._way(state, minds_winner=minds_winner)
        return self.threats[state]

    def _way(self, state: Any, *, minds_winner: bool) -> Line:
        """A turn in which the next opponent gets what it must not have, if there is one."""
        rules = self.rules
        if (mover := rules.turn(state) or "") == self.side:
            sides = rules.sides(state)
            mover = sides[(sides.index(self.side) + 1) % len(sides)]
            state = rules.rebuild(state, rules.layout(state), mover)
        kinds = (self.kind, "win") if minds_winner else (self.kind,)
        if mover == self.side or not any(rules.may_happen(state, kind) for kind in kinds):
            return ()
        rival = Bring(rules, mover, self.budget, self.kind)
        rival.minds_winner = minds_winner
        # Doubles have far more ways to be played, so they are tried last.
        plies = sorted(self.plies(state), key=lambda ply: len(rules.waiting_dice(ply.after)))
        return next((rival.solution(ply, 1) for ply in plies if rival.succeeds(ply, 1)), ())


class Listed(Proof):
    """To play one of these lines. Where a line has several steps, any order of them will do."""

    def __init__(self, rules: AnyRules, side: str, budget: Budget, lines: Sequence[Line]) -> None:
        super().__init__(rules, side, budget)
        self.singles = {line[0] for line in lines if len(line) == 1}
        self.ends = {line[-1].after for line in lines if len(line) > 1}
        self.rolls = {ply.throw for ply in self.singles if ply.faces}

    def is_met(self, ply: Ply) -> bool:
        return ply.after in self.ends or ply in self.singles or ply.throw in self.rolls

    def is_done(self, ply: Ply) -> bool:
        """An editor who lists a move that loses has asked which move would lose."""
        return self.is_met(ply) or super().is_done(ply)

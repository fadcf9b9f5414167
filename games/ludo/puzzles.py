"""With dice nothing is forced. In a puzzle, the review would blame every other move."""

from collections.abc import Sequence
from statistics import mean

from games.engine.coach import EASY, Slip
from games.engine.dice import ROLL_ACTIONS
from games.engine.errors import gettext_noop as _
from games.engine.plies import Ply
from games.ludo.odds import chances, standings
from games.ludo.rules import Rules, State
from games.puzzles.bank import Answer, Puzzle, Question
from games.puzzles.base import BasePuzzles, Theme

MOVE = _("You are %(name)s, and you rolled a %(roll)s. Which move is best?")
#: How much of the chance to win each wrong move gives away at least.
CLEAR_DROP = 0.04
#: That must still hold after so many more rolls.
ROLLS_AHEAD = 3
THEMES = {"capture": "capture", "safe": "star", "escape": "run", "wait": "wait"}


class Puzzles(BasePuzzles[State]):
    rules: Rules

    size = 80
    side = "red"
    themes = {
        "capture": Theme(
            # Translators: a noun, the title of a kind of puzzle in both Ludo and Mancala.
            _("Capture"),
            MOVE,
            _("Count the roll from each of your tokens. Does one land on somebody?"),
            _("That token has to start all over again, which buys you a lot of time."),
            "capture",
            25,
        ),
        "star": Theme(
            _("Rest on a star"),
            MOVE,
            _("One of your tokens is in danger. Can it reach a safe square?"),
            _("Your token was in danger, and on a star nobody can capture it."),
            "rest-on-stars",
            20,
        ),
        "run": Theme(
            _("Run from danger"),
            MOVE,
            _("Look at the six squares behind each of your tokens. Is anybody there?"),
            _("One roll could have captured that token, and you got it away."),
            "which-token-must-run",
            25,
        ),
        "wait": Theme(
            _("Don’t step into danger"),
            MOVE,
            _("See where each token would land. Who would be close behind it then?"),
            _("Another move would have put a token right where one roll could capture it."),
            "save-the-front-token",
            25,
        ),
    }

    def theme(self, state: State) -> str | None:
        # Anybody would run into the home stretch, danger or not.
        slips = [s for s in self._slips(state) if not s.better[0].kinds & {"stretch", "home"}]
        names = {THEMES.get(slip.advice.reason) for slip in slips}
        return names.pop() if len(names) == 1 else None

    def question(self, state: State) -> Question | None:
        if not (slips := self._slips(state)):
            return None
        [best] = slips[0].better
        runner_up = max(self.prospects(slip.played[0].after, ROLLS_AHEAD) for slip in slips)
        is_clear = self.prospects(best.after, ROLLS_AHEAD) - runner_up >= CLEAR_DROP
        return {best.action: Answer("right")} if is_clear else None

    def prospects(self, state: State, rolls: int) -> float:
        """The learner's chance to win, when Strong has played every way that so many rolls fall."""
        rules = self.rules
        if not rules.turn(state):
            return rules.winner(state) == self.side
        if state.die:
            return self.prospects(rules.apply(state, self.coach.choose(state))[0], rolls)
        if not rolls:
            seat = state.colors.index(self.side)
            return chances(standings(rules, state, seat, 0))[seat]
        return mean(self.prospects(rules.apply(state, roll)[0], rolls - 1) for roll in ROLL_ACTIONS)

    def slip(self, played: Sequence[Ply], shown: Sequence[Ply], best: Sequence[Ply]) -> Slip | None:
        return self.coach.review(played)

    def hardness(self, puzzle: Puzzle) -> float:
        """More moves make it harder, and a wrong one that brings a token out or that Easy plays."""
        slips = self._slips(state := self.rules.parse(puzzle.position))
        is_tempting = any("leave" in slip.played[0].kinds for slip in slips)
        is_missed = self.coach.choose(state, EASY) not in puzzle.question
        least = min(slip.loss for slip in slips)
        is_quiet = puzzle.theme != "capture"
        return len(slips) + 2 * is_tempting + is_missed + 0.5 * is_quiet - least

    def _slips(self, state: State) -> list[Slip]:
        """One for each move but the best, if every one of them is a clear mistake."""
        _best, *others = self.coach.analyze(state, len(self.rules.actions(state)))
        slips = [self.coach.review(line.plies) for line in others]
        clear = [slip for slip in slips if slip and slip.loss >= CLEAR_DROP]
        return clear if len(clear) == len(slips) else []

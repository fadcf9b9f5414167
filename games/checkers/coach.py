from games.checkers.rules import Rules, State, jumps
from games.checkers.squares import FAR_ROWS, mask
from games.engine.plies import Ply
from games.engine.search import SearchCoach

CENTER = mask(10, 11, 14, 15, 18, 19, 22, 23)
#: For Black and for White: the opponent's half of the board.
FAR_HALVES = mask(*range(17, 33)), mask(*range(1, 17))


class Coach(SearchCoach[State]):
    game: Rules

    def successors(self, state: State) -> list[tuple[str, State]]:
        return [(move.action, self.game.after(state, move)) for move in self.game.moves(state)]

    def is_quiet(self, state: State) -> bool:
        return not jumps(state)

    def evaluate(self, state: State) -> float:
        lead = self._worth(state, 0) - self._worth(state, 1)
        # A lead counts for more with fewer pieces, so whoever is ahead trades.
        return lead * (1 + 4 / sum(state.pieces).bit_count())

    def _worth(self, state: State, seat: int) -> float:
        own = state.pieces[seat]
        men = own & ~state.kings
        return (
            100 * own.bit_count()
            + 40 * (own & state.kings).bit_count()
            + 8 * (men & FAR_ROWS[1 - seat]).bit_count()
            + 5 * (own & CENTER).bit_count()
            + 4 * (men & FAR_HALVES[seat]).bit_count()
        )

    def reason(self, ply: Ply[State]) -> str:
        if ply.after.jumping:
            return "chain"
        return next((kind for kind in ("crown", "capture") if kind in ply.kinds), "position")

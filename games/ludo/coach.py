from collections.abc import Sequence
from random import Random

from games.engine.coach import EASY, STRONG, Advice, BaseCoach, Drill, Slip
from games.engine.dice import ROLLS
from games.engine.game import Ply
from games.ludo.evaluation import features, score
from games.ludo.rules import MOVES, Rules, State
from games.ludo.track import BASE, EXPOSED, split

#: The events that are reason enough for a move, the best first.
FEATS = ("win", "capture", "home", "leave", "stretch")
#: How much of the evaluation a move must give away for a review to speak of it. A token that is
#: halfway round and within a rival's roll costs about this much.
CLEAR_LOSS = 12


class Coach(BaseCoach[State]):
    game: Rules
    levels = (EASY, STRONG)
    drills = (
        Drill("capture", "capture", "capture"),
        Drill("star", "safe", "rest-on-stars"),
        Drill("aim", "capture", "hunt-from-behind", asks_roll=True),
        Drill("run", "avoid capture", "which-token-must-run"),
    )

    def choose(self, state: State, level: str = STRONG) -> str:
        if state.seat is None or not state.die:
            return super().choose(state, level)
        plies = [self.game.play(state, move) for move in self.game.actions(state)]
        if len(plies) == 1:
            return plies[0].action
        return (self._easy(plies) if level == EASY else max(plies, key=self._worth)).action

    def advise(self, state: State) -> Advice | None:
        if state.seat is None or not state.die:
            return None
        ply = self.game.play(state, self.choose(state))
        return Advice(ply.action, *self._reason(ply, state.seat))

    def review(self, turn: Sequence[Ply]) -> Slip | None:
        played = turn[0]
        state = played.before
        # Nobody who has captured or come home would believe that it was a mistake.
        if state.seat is None or "capture" in played.kinds or "home" in played.kinds:
            return None
        better = self.game.play(state, self.choose(state))
        loss = self._worth(better) - self._worth(played)
        if loss < CLEAR_LOSS or not (fault := self._fault(played, better, state.seat)):
            return None
        return Slip(loss, (played,), (better,), Advice(better.action, *fault))

    def _fault(self, played: Ply, better: Ply, seat: int) -> tuple[str, str] | None:
        """What the better move does and the played one does not, if anyone can see it."""
        reason, rival = self._reason(better, seat)
        if reason == "capture" or (reason == "leave" and reason not in played.kinds):
            return reason, rival
        token, hunter = self._most_at_stake(played.after, seat)
        if token <= self._most_at_stake(better.after, seat)[0]:
            return None
        if token == MOVES[better.action]:
            return (reason, rival) if reason in FEATS or reason == "safe" else ("escape", hunter)
        is_rash = not self._hunters(played.before, seat, MOVES[played.action])
        return ("wait", hunter) if is_rash else None

    def _most_at_stake(self, state: State, seat: int) -> tuple[int, str]:
        """The farthest token that one roll could capture, and a color that could do it."""
        hunted = ((t, color) for t in state.tokens[seat] for color in self._hunters(state, seat, t))
        return max(hunted, default=(BASE, ""))

    def _easy(self, plies: list[Ply]) -> Ply:
        """Take a token home or bring one out. Otherwise move any, with no eye for the rivals."""
        obvious = [ply for ply in plies if any(e.kind in ("home", "leave") for e in ply.events)]
        # The position seeds the whim, so that a game can be played over exactly.
        return Random(self.game.format(plies[0].before)).choice(obvious or plies)

    def _worth(self, ply: Ply) -> float:
        # A winning move needs no bonus: the last token's move is the only one.
        return score(features(self.game, ply.after, ply.before.seat))

    def _reason(self, ply: Ply, seat: int) -> tuple[str, str]:
        """The best thing that is true of a move, and the rival that it concerns."""
        events = {event.kind: event for event in ply.events}
        for feat in FEATS:
            if feat in events:
                return feat, events[feat].color if feat == "capture" else ""
        _, end = split(events["move"].path[-1])
        hunters = self._hunters(ply.after, seat, end)
        escaped = [
            c for c in self._hunters(ply.before, seat, MOVES[ply.action]) if c not in hunters
        ]
        if "safe" in events:
            return "safe", escaped[0] if escaped else ""
        if escaped:
            return "escape", escaped[0]
        if prey := self._prey(ply.after, seat, end):
            return "chase", prey[0]
        return "advance", ""

    def _hunters(self, state: State, seat: int, token: int) -> list[str]:
        """The colors that could capture this token with one roll."""
        square = EXPOSED[state.colors[seat]][token]
        return [
            color
            for rival, color in enumerate(state.colors)
            if rival != seat
            and any(square in self._range(state, rival, t) for t in state.tokens[rival])
        ]

    def _prey(self, state: State, seat: int, token: int) -> list[str]:
        """The colors that this token could capture with one roll."""
        squares = self._range(state, seat, token)
        return [
            color
            for rival, color in enumerate(state.colors)
            if rival != seat and any(EXPOSED[color][t] in squares for t in state.tokens[rival])
        ]

    def _range(self, state: State, seat: int, token: int) -> set[int | None]:
        """The squares on which a token could capture with one roll."""
        ends = (self.game.destination(state, seat, token, die) for die in ROLLS.values())
        return {EXPOSED[state.colors[seat]][end] for end in ends if end} - {None}

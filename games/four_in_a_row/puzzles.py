from games.engine.errors import gettext_noop as _
from games.four_in_a_row.coach import SOLVABLE, forks
from games.four_in_a_row.rules import State
from games.four_in_a_row.squares import LETTERS, landings
from games.puzzles.base import DEFEND, WIN, Theme
from games.puzzles.tactics import Point, Tactics

FLIP = str.maketrans(LETTERS, LETTERS[::-1])


class Puzzles(Tactics[State]):
    mirrors = (str, lambda place: place.translate(FLIP))
    themes = {
        "four": Theme(
            _("Make four"),
            WIN,
            _("Look for three of your discs in a line: across, up, or on a slant."),
            _("Always look for your own four first."),
            "win",
            30,
        ),
        "block": Theme(
            # Translators: the title of a kind of puzzle: stop the other side's four.
            _("Block"),
            DEFEND,
            _("Your opponent is about to make four. Where?"),
            _("You blocked their four."),
            "blocking",
            35,
            is_defense=True,
        ),
        "double-threat": Theme(
            _("Double threat"),
            WIN,
            _("Find a disc that gives you two ways to make four."),
            _("You had two ways to make four, and only one could be blocked."),
            "the-double-threat",
            50,
        ),
        "stacked-threats": Theme(
            _("Two threats in one column"),
            WIN,
            _("Make them block on a square that has another of your winning squares right above."),
            _("Their disc landed right under your winning square, and lifted you up to it."),
            "stack-two-threats",
            50,
        ),
        "make-them-block": Theme(
            _("Make them block"),
            WIN,
            _("Start with a threat that they must block, and then look for two threats at once."),
            _("They were too busy blocking to stop your plan."),
            "make-them-block",
            75,
        ),
        "quiet-win": Theme(
            _("The quiet move"),
            WIN,
            _("The best move threatens nothing yet. Get ready for threats that they cannot stop."),
            _("Your first move looked harmless, but after it there was no defense."),
            "stay-out-from-under",
            25,
        ),
        "stop-it-early": Theme(
            _("Stop it early"),
            DEFEND,
            _("If it were your opponent’s turn, where could they make two threats at once?"),
            _("That stops a double threat before it starts."),
            "stop-it-early",
            40,
            is_defense=True,
        ),
        "look-ahead": Theme(
            _("Look before you drop"),
            DEFEND,
            _("For each column, ask what your opponent would do next. Check the square above."),
            _("That keeps you in the game."),
            "look-before-you-drop",
            45,
            is_defense=True,
        ),
    }

    def count(self, state: State) -> int:
        return 0

    def horizon(self, state: State) -> int:
        return 6 if state.taken.bit_count() >= SOLVABLE and self.rules.actions(state)[3:] else 0

    def needs_proof(self, state: State) -> bool:
        return True

    def name(self, point: Point) -> str | None:
        first, *rest = point.plies
        before, after, seat = first.before, first.after, first.before.seat
        if point.is_win and not rest:
            return "four"
        if before.threats(1 - seat) & landings(before.taken):
            return None if point.is_win else "block"
        if not point.is_win:
            is_foiled = forks(before, 1 - seat) and not forks(after, 1 - seat)
            return "stop-it-early" if is_foiled else "look-ahead"
        threats = (after.threats(seat) & landings(after.taken)).bit_count()
        if not threats:
            return "quiet-win"
        if rest[2:]:
            return "make-them-block"
        return "double-threat" if threats > 1 else "stacked-threats"

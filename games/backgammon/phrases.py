from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, ngettext, pgettext, pgettext_lazy

from games.backgammon.motives import contrasts
from games.backgammon.moves import BAR, HOME, OFF, facing, pips, rearmost
from games.backgammon.outlook import hitting_rolls
from games.backgammon.reasons import COSTS, DRILLS, REASONS
from games.backgammon.rules import PLACES, SIDES, Rules, State, point_of
from games.backgammon.turns import end_of
from games.engine.coach import Slip
from games.engine.plies import Event, Piece, Ply
from games.phrasing import Names, Phrasebook, listed
from games.phrasing.names import side_name

SIDE_NAMES = gettext_noop("White"), gettext_noop("Black")


class Phrases(Phrasebook):
    game: Rules

    name = gettext_lazy("Backgammon")
    event_names = {
        **Phrasebook.event_names,
        "roll": gettext_lazy("Rolling the dice"),
        "doubles": gettext_lazy("Rolling doubles"),
        "hit": gettext_lazy("Hitting a checker"),
        "enter": gettext_lazy("Entering from the bar"),
        "point": pgettext_lazy("backgammon", "Making a point"),
        "off": gettext_lazy("Bearing off"),
        "pass": gettext_lazy("Having no move"),
        "gammon": gettext_lazy("Winning a gammon"),
    }
    reasons = {**Phrasebook.reasons, **REASONS}
    drills = DRILLS
    lessons = {
        "hit": gettext_lazy("A hit checker starts over."),
        "enter": gettext_lazy("The bar always comes first."),
        "pass": gettext_lazy("A blocked die is lost."),
        "doubles": gettext_lazy("Doubles give four moves."),
        "off": gettext_lazy("Once all are home, bear off."),
        "point": gettext_lazy("Two checkers close a point."),
        "gammon": gettext_lazy("Winning before the loser bears off a checker is a gammon."),
        "two-dice-two-moves": gettext_lazy(
            "Each die is one move, for the same checker or for two."
        ),
        "the-way-home": gettext_lazy("Bring all your checkers home, to points 1 to 6."),
        "use-both-dice": gettext_lazy(
            "Play both dice if you can. If you must pick one, play the higher."
        ),
        "bearing-off": gettext_lazy("A die that is too big bears off from your highest point."),
    }
    shortfalls = {
        "doubles": gettext_lazy("Those dice are not alike."),
        "hit": gettext_lazy("That way, nothing is hit."),
        "enter": gettext_lazy("That brings no checker in from the bar."),
        "point": gettext_lazy("That way, no new point is made."),
        "off": gettext_lazy("That way, no checker comes off."),
        "pass": gettext_lazy("That can be played."),
        "gammon": gettext_lazy("That does not win a gammon."),
        "win": gettext_lazy("That way, a checker is left on the board."),
    }
    lacks = {
        **Phrasebook.lacks,
        "hit": gettext_lazy("Now no roll lets %(name)s hit you."),
        "enter": gettext_lazy("Now no roll lets %(name)s enter from the bar."),
        "point": gettext_lazy("Now no roll lets %(name)s make a new point."),
        "off": gettext_lazy("Now no roll lets %(name)s bear a checker off."),
    }
    totals = {
        "roll": gettext_lazy("Rolls"),
        "doubles": gettext_lazy("Doubles"),
        "hit": pgettext_lazy("backgammon", "Hits"),
    }

    def place(self, place: str) -> str:
        point = point_of(place)
        if point == OFF:
            # Translators: where checkers go that are borne off. A label that stands alone.
            return pgettext("backgammon", "the tray")
        # Translators: the ridge where a checker waits that was hit. A label that stands alone.
        return pgettext("backgammon", "the bar") if point == BAR else str(point)

    def spot(self, place: str) -> str:
        point = point_of(place)
        params = {"side": side_name(place.split(":")[0]), "point": point}
        if point in (OFF, BAR):
            return (_("%(side)s’s tray") if point == OFF else _("%(side)s’s bar")) % params
        # Translators: a label for one of the 24 points, as that side numbers them: "White's 13".
        return _("%(side)s’s %(point)s") % params

    def squares(self, state: State, side: str) -> dict[str, str]:
        """The other side's checkers stand on the same points, under other names."""
        squares, seat = super().squares(state, side), SIDES.index(side)
        for point, place in enumerate(PLACES[side][1:BAR], start=1):
            if count := state.checkers[1 - seat][facing(point)]:
                squares[place] = f"{point}: {self.piece(Piece(place, SIDES[1 - seat], '', count))}"
        return squares

    def standing(self, state: State, color: str) -> str:
        count = pips(state.checkers[SIDES.index(color)])
        # Translators: how many steps a side's checkers still have to go, in all.
        return ngettext("%s pip", "%s pips", count) % count

    def prompt(self, state: State) -> str:
        if state.opening:
            return _("Roll one die each, White first. The higher die starts.")
        if not state.dice:
            return _("Roll the dice.")
        if state.own[BAR]:
            return _("Enter from the bar: tap where it goes.")
        if rearmost(state.own) <= HOME:
            return _("To bear off, tap a checker, then your tray.")
        return _("Tap a checker, then where it goes.")

    def cost(self, slip: Slip, names: Names) -> str:
        played = end_of(slip.played)
        if not (fault := next(contrasts(played, end_of(slip.better)), None)):
            return ""
        rival = SIDES[1 - SIDES.index(slip.played[0].color)]
        return str(COSTS[fault]) % {"name": names[rival], "rolls": hitting_rolls(played)}

    def event(self, event: Event, ply: Ply, names: Names) -> str:
        params = {"name": names[event.color], "amount": event.amount}
        match event.kind:
            case "roll":
                return self._roll(ply, names)
            case "move":
                # Translators: %(steps)s is a list, such as "bar to 22, 13 to 8, 6 to the
                # tray". It may follow a colon.
                return _("%(name)s moved %(steps)s.") % (params | {"steps": self.answer(ply)})
            case "hit":
                # Translators: one of that player's checkers is sent to the bar.
                return _("%(name)s is hit!") % params
            case "point":
                return _("%(name)s made a new point!") % params
            case "pass" if ply.faces:
                return _("%(name)s has no move, and passes.") % params
            case "pass":
                # Translators: %(amount)s is the face of a die.
                return _("The %(amount)s cannot be played.") % params
            case "gammon":
                # Translators: a triple win. A gammon is a double win.
                return _("It’s a backgammon!") if event.cause else _("It’s a gammon!")
        return super().event(event, ply, names)

    def _roll(self, ply: Ply, names: Names) -> str:
        first, second = ply.faces
        params = {"name": names[ply.color], "first": first, "second": second}
        if ply.after.opening:
            return _("%(name)s rolled a tie for the start. Roll again!") % params
        if ply.before.opening:
            params |= {side: names[side] for side in SIDES}
            params["name"] = names[SIDES[second > first]]
            # Translators: %(white)s and %(black)s are players, and each rolled one die.
            message = _("%(white)s rolled %(first)s and %(black)s %(second)s: %(name)s starts.")
            return message % params
        if first == second:
            # Translators: both dice show %(first)s. The "s" after it is English's plural: "double
            # 6s".
            return _("%(name)s rolled double %(first)ss!") % params
        return _("%(name)s rolled %(first)s–%(second)s.") % params

    def answer(self, ply: Ply) -> str:
        if ply.faces:
            return super().answer(ply)
        start, end = ply.trips[0].path
        if point_of(start) == BAR:
            # Translators: a move from the bar to a point's number, on a button or in a list.
            return _("bar to %(end)s") % {"end": point_of(end)}
        if point_of(end) == OFF:
            # Translators: bearing off from a point's number, on a button or in a list.
            return _("%(start)s to the tray") % {"start": point_of(start)}
        return super().answer(ply)

    def spoken(self) -> list[tuple[str, str]]:
        # Translators: the faces of two dice, read aloud.
        dice = _("%(one)s and %(other)s") % {"one": "$1", "other": "$2"}
        entering = _("bar to %(end)s") % {"end": "$1"}
        # Translators: read aloud for 6/off, which bears a checker off from point 6.
        leaving = _("%(start)s to off") % {"start": "$1"}
        # A second pass finds the second step of 24/18/13.
        step = (r"\b(\d\d?)\*?/(\d\d?)\b\*?", self.said_move())
        return [
            (r"\b([1-6])[–-]([1-6])\b", dice),
            (r"(/\d\d?\*?) (?=\w+/)", "$1, "),
            (r"\bbar/(\d\d?)\b\*?", entering),
            step,
            step,
            (r"\b(\d\d?)\*?/off\b", leaving),
            *super().spoken(),
        ]

    def line(self, plies: Sequence[Ply]) -> str:
        """Steps that are alike are counted, since doubles would fill a phone's screen."""
        steps = Counter(map(self.answer, plies))
        return listed(step if n == 1 else f"{step} (×{n})" for step, n in steps.items())

    def story(self, plies: Iterable[Ply], names: Names) -> str:
        """All the steps of a turn share one sentence."""
        sentences = []
        for (color, is_roll), run in groupby(plies, lambda ply: (ply.color, bool(ply.faces))):
            steps = list(run)
            if not is_roll:
                params = {"name": names[color], "steps": self.line(steps)}
                sentences.append(_("%(name)s moved %(steps)s.") % params)
            news = (self.event(e, p, names) for p in steps for e in p.events if e.kind != "move")
            sentences += dict.fromkeys(filter(None, news))
        return " ".join(sentences)

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, ngettext, pgettext, pgettext_lazy

from games.engine.coach import Advice, Slip
from games.engine.game import Event, Ply
from games.ludo.rules import Rules, State
from games.ludo.threats import needless
from games.ludo.track import BASE, HOME, LENGTH, OFFSETS, SQUARES, STARS, START, STRETCH, split
from games.phrasing import COLOR_NAMES, BasePhrases, Names, Reason

REASONS = {
    "win": gettext_noop("It wins the game."),
    # Translators: in this and the next sentences, "It" is a move that the coach explains.
    "home": gettext_noop("It brings a token home."),
    "leave": gettext_noop("It brings a token into play."),
    "stretch": gettext_noop("It reaches the home stretch, where nothing can hit it."),
    "safe": gettext_noop("It reaches a star, where it is safe."),
    "advance": gettext_noop("It gains ground."),
}
RIVAL_REASONS = {
    "capture": gettext_noop("It sends %(rival)s back to base."),
    # Translators: a player's range is the squares that their tokens can reach with one roll.
    "safe": gettext_noop("It reaches a star, out of %(rival)s’s range."),
    "escape": gettext_noop("It gets out of %(rival)s’s range."),
    "wait": gettext_noop("It keeps your other token from landing in %(rival)s’s range."),
    "chase": gettext_noop("It lands within one roll of %(rival)s."),
}


class Phrases(BasePhrases):
    game: Rules

    name = gettext_lazy("Ludo")
    house_rules = {
        "tokens": (
            pgettext_lazy("of a game", "Length"),
            {
                4: gettext_lazy("Four tokens each."),
                2: gettext_lazy("Two tokens each, for a short game."),
            },
        ),
        "easy_start": (
            gettext_lazy("Leaving base"),
            {
                False: gettext_lazy("Only a 6 brings a token out."),
                True: gettext_lazy("A 1 or a 6 brings a token out."),
            },
        ),
        "bonus_roll": (
            gettext_lazy("Extra rolls"),
            {
                False: gettext_lazy("Only a 6 gives another roll."),
                True: gettext_lazy("A 6, a capture or reaching home gives another roll."),
            },
        ),
        "blockades": (
            gettext_lazy("Blockades"),
            {
                False: gettext_lazy("Tokens never block each other."),
                True: gettext_lazy("Two tokens of a color block opponents, except on a star."),
            },
        ),
    }
    event_names = {
        **BasePhrases.event_names,
        "leave": gettext_lazy("Leaving base"),
        "safe": gettext_lazy("Landing on a star"),
        "stretch": gettext_lazy("Entering the home stretch"),
        "capture": pgettext_lazy("ludo", "Capturing"),
        "home": gettext_lazy("Reaching home"),
        "pass": gettext_lazy("Having no move"),
        "forfeit": gettext_lazy("Rolling a third six"),
    }
    lessons = {
        "capture": gettext_lazy("Land on an opponent to send it back to base."),
        "forfeit": gettext_lazy("A third 6 is lost, but the first two stand."),
        "home": gettext_lazy("Bring all of your tokens home to win."),
        "stretch": gettext_lazy("Nobody can follow you into your home stretch."),
        "leave": gettext_lazy("Coming out of base uses the whole roll."),
        "safe": gettext_lazy("Nobody is captured on a star or a start square."),
        "pass": gettext_lazy("When no token can play the roll, you pass."),
        "again": gettext_lazy("Rolling a 6 earns another roll."),
        "leaving-base": gettext_lazy("You need a 6 to bring a token out of base."),
        "moving-around-the-board": gettext_lazy(
            "A roll moves just one token, and you choose which."
        ),
        "getting-home": gettext_lazy("A token needs the exact roll to get home."),
    }
    shortfalls = {
        "leave": gettext_lazy("No token comes out."),
        "safe": gettext_lazy("The token does not land on a star."),
        "stretch": gettext_lazy("That does not reach the home stretch."),
        "capture": gettext_lazy("That captures nobody."),
        "home": gettext_lazy("That is not home yet."),
        "win": gettext_lazy("That does not win yet."),
        "forfeit": gettext_lazy("That roll counts as usual."),
        "again": gettext_lazy("Only a 6 earns another roll."),
    }
    lacks = {
        **BasePhrases.lacks,
        "capture": gettext_lazy("Now no roll lets %(name)s capture a token."),
        "home": gettext_lazy("Now no roll brings a token of %(name)s’s home."),
    }
    drills = {
        "capture": gettext_lazy("%(name)s rolled a %(roll)s. Capture a token."),
        "star": gettext_lazy("%(name)s rolled a %(roll)s. Land a token on a star."),
        "aim": gettext_lazy("Which roll lets %(name)s capture a token?"),
        "run": gettext_lazy(
            "%(name)s rolled a %(roll)s. Leave no token where one roll can capture it."
        ),
    }
    notable = ("win", "home", "forfeit")
    totals = {"capture": pgettext_lazy("ludo", "Captures")}

    def place(self, place: str) -> str:
        return _place_words(place)[0] % {"number": _number(place)}

    def spot(self, place: str) -> str:
        color, _progress = split(place)
        return _place_words(place)[1] % {"number": _number(place), "color": COLOR_NAMES[color]}

    def standing(self, state: State, color: str) -> str:
        own = self.game.pieces(state)[color]
        # Translators: on a player's card: 1 of their 4 tokens has reached home.
        return _("%(home)s of %(all)s home") % {"home": own.count(HOME), "all": len(own)}

    def event(self, event: Event, ply: Ply, names: Names) -> str:
        kinds = [other.kind for other in ply.events]
        params = {"name": names[ply.color], "amount": event.amount}
        match event.kind:
            case "move" | "safe" if "leave" in kinds:
                return ""
            case "move":
                return (
                    ngettext(
                        "%(name)s moved %(amount)s square.",
                        "%(name)s moved %(amount)s squares.",
                        event.amount,
                    )
                    % params
                )
            case "leave":
                return _("%(name)s brought a token out.") % params
            case "safe":
                return _("Safe on a star.")
            case "stretch" if "home" not in kinds:
                return _("Into the home stretch!")
            case "home":
                return _("A token is home!")
            case "capture" if event is ply.events[kinds.index("capture")]:
                count = kinds.count("capture")
                return ngettext(
                    "Captured! %(rival)s’s token goes back to base.",
                    "Captured! %(count)s of %(rival)s’s tokens go back to base.",
                    count,
                ) % {"rival": names[event.color], "count": count}
            case "pass":
                return self._pass(event) % params
            case "forfeit":
                return _("Third six: turn lost.")
            case "again" if event.cause == "bonus":
                return _("That earns another roll!")
        return super().event(event, ply, names)

    def _pass(self, event: Event) -> str:
        if event.cause == "exact":
            return _("No move: %(name)s needs exactly %(amount)s to get home.")
        if event.cause == "blockade":
            return _("No move: a blockade is in the way.")
        if self.game.easy_start:
            return _("No move: %(name)s needs a 1 or a 6 to leave base.")
        return _("No move: %(name)s needs a 6 to leave base.")

    def choice(self, ply: Ply, names: Names) -> str:
        events = {event.kind: event for event in ply.events}
        if "capture" in events:
            # Translators: this and the next are short buttons, each for one move. %(rival)s is a
            # player.
            return _("Capture %(rival)s") % {"rival": names[events["capture"].color]}
        if "home" in events:
            return _("Go home")
        if "leave" in events:
            return _("Leave base")
        if "stretch" in events:
            return _("Into the stretch")
        if "safe" in events:
            return _("Reach a star")
        _color, progress = split(events["move"].path[0])
        out = [token for token in self.game.pieces(ply.before)[ply.color] if BASE < token < HOME]
        if min(out) == max(out):
            return _("Move %(amount)s ahead") % {"amount": events["move"].amount}
        if progress == max(out):
            # Translators: the player's token that has come farthest.
            return _("Front token")
        return _("Back token") if progress == min(out) else _("Middle token")

    def answer(self, ply: Ply) -> str:
        """The board has no numbers, so a token is known by its place in the race."""
        if ply.face:
            return super().answer(ply)
        _color, progress = split(ply.trips[0].path[0])
        if progress == BASE:
            return _("Bring a token out")
        out = sorted(set(self.game.pieces(ply.before)[ply.color]) - {BASE, HOME}, reverse=True)
        if len(out) == 1:
            return _("Move the token that is out")
        if progress == out[0]:
            return _("Move the front token")
        if progress == out[-1]:
            return _("Move the back token")
        return _("Move the second token") if progress == out[1] else _("Move the third token")

    def landings(self, color: str, origin: str) -> dict[str, str]:
        """The board has no numbers, and a distance from the token would be the answer itself."""
        words = {
            place: self.place(place) if square is None else _landmark(square)
            for place, square in zip(self.game.places(color), SQUARES[color], strict=True)
        }
        # Translators: %(place)s is a label such as "base" or "2 squares after Red's start". "It" is
        # the token.
        return words | {origin: _("%(place)s, where it is now") % {"place": words[origin]}}

    def teach(self, plies: Sequence[Ply], names: Names) -> str:
        sentences = (self._teach(event, ply, names) for ply in plies for event in ply.events)
        return " ".join(filter(None, sentences))

    def _teach(self, event: Event, ply: Ply, names: Names) -> str:
        kinds = [other.kind for other in ply.events]
        params = {"name": names[ply.color], "face": ply.face or ply.before.die}
        match event.kind:
            case "roll":
                return ""
            case "move" if "leave" not in kinds:
                return (
                    ngettext(
                        "A %(face)s moves %(name)s’s token %(face)s square.",
                        "A %(face)s moves %(name)s’s token %(face)s squares.",
                        event.amount,
                    )
                    % params
                )
            case "leave":
                return _("A %(face)s brings %(name)s’s token out to the start square.") % params
            case "safe" if "leave" in kinds:
                return _("That square is a star, so it is safe there.")
            case "safe":
                # Translators: here and in the next sentences, "It" is the token that moved.
                return _("It lands on a star, where it is safe.")
            case "stretch" if "home" not in kinds:
                return _("It turns into the home stretch.")
            case "home":
                return _("That is exactly enough to reach home.")
            case "capture" if event is ply.events[kinds.index("capture")]:
                rival = {"rival": names[event.color]}
                return _("It lands on %(rival)s, who goes back to base.") % rival
            case "pass":
                return _("No token of %(name)s’s can play a %(face)s.") % params
            case "forfeit":
                return _("A third 6 in a row is lost, and the turn ends.")
            case "again":
                return _("The 6 also earns another roll.")
        return self.event(event, ply, names)

    def reason(self, advice: Advice, names: Names) -> str:
        if advice.rival:
            return Reason(RIVAL_REASONS[advice.reason], rival=names[advice.rival])
        return Reason(REASONS[advice.reason])

    def cost(self, slip: Slip, names: Names) -> str:
        played, better = slip.played[-1], slip.better[-1]
        if threat := needless(self.game, played.after, better.after, played.color):
            message = _("It leaves a token where %(rival)s can capture it by rolling a %(die)s.")
            return message % {"rival": names[threat.hunter_color], "die": threat.die}
        if slip.advice.reason == "capture":
            message = _("It misses a chance to send %(rival)s back to base.")
            return message % {"rival": names[slip.advice.rival]}
        return _("It leaves a token waiting in base.") if slip.advice.reason == "leave" else ""


def _place_words(place: str) -> tuple[str, str]:
    """A place's label, and the same with the color whose place it is."""
    color, progress = split(place)
    if progress == BASE:
        # Translators: where tokens wait to come out. This and the next places are labels that
        # stand alone, in a list or before a colon. Give them no article.
        return pgettext("ludo", "base"), _("base of %(color)s")
    if progress == HOME:
        # Translators: the goal in the middle of the board.
        return pgettext("ludo", "home"), _("home of %(color)s")
    if progress == START:
        return _("the start square"), _("the start square of %(color)s")
    if progress >= STRETCH:
        return _("home stretch square %(number)s"), _("home stretch square %(number)s of %(color)s")
    if SQUARES[color][progress] in STARS:
        return _("the star on square %(number)s"), _("the star on square %(number)s of %(color)s")
    return _("square %(number)s"), _("square %(number)s of %(color)s")


def _number(place: str) -> int:
    _color, progress = split(place)
    return progress - STRETCH + 1 if progress >= STRETCH else progress


def _landmark(square: int) -> str:
    """A square of the track, by the nearest of the colored start squares."""
    ways = {
        color: (square - at + LENGTH // 2) % LENGTH - LENGTH // 2 for color, at in OFFSETS.items()
    }
    color = min(ways, key=lambda each: abs(ways[each]))
    count = abs(ways[color])
    if ways[color] > 0:
        words = ngettext(
            "%(count)s square after %(color)s’s start",
            "%(count)s squares after %(color)s’s start",
            count,
        )
    elif count:
        words = ngettext(
            "%(count)s square before %(color)s’s start",
            "%(count)s squares before %(color)s’s start",
            count,
        )
    else:
        # Translators: a label for that side's start square.
        words = _("%(color)s’s start")
    return words % {"count": count, "color": COLOR_NAMES[color]}

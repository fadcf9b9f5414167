"""The coach's reasons and drills, in words."""

from django.utils.translation import gettext_lazy, gettext_noop

from games.phrasing import Reason

#: Each is true of a whole turn.
REASONS = {
    # Translators: in this and the next sentences, "It" is a move that the coach explains.
    "win": Reason(gettext_noop("It wins the game.")),
    "hit_two": Reason(gettext_noop("It hits two checkers at once.")),
    "hit_point": Reason(gettext_noop("It hits, and makes a point on the same spot.")),
    "hit": Reason(gettext_noop("It hits a lone checker, which must start again.")),
    "prime": Reason(gettext_noop("It builds a wall of points that is hard to pass.")),
    "anchor": Reason(gettext_noop("It makes a safe point in your opponent’s home.")),
    "cover": Reason(gettext_noop("It covers a lone checker, so that it cannot be hit.")),
    # Translators: to make a point is to put a second checker on one of the 24 triangles. 7 is that
    # triangle's number.
    "point_7": Reason(gettext_noop("It makes your 7 point.")),
    "point_6": Reason(gettext_noop("It makes your 6 point.")),
    "point_5": Reason(gettext_noop("It makes your 5 point.")),
    "point_4": Reason(gettext_noop("It makes your 4 point.")),
    "point_3": Reason(gettext_noop("It makes your 3 point.")),
    "point": Reason(gettext_noop("It makes a point, where your opponent cannot land.")),
    "break": Reason(gettext_noop("It gets past the last danger while you lead the race.")),
    "escape": Reason(gettext_noop("It runs a back checker out of your opponent’s home.")),
    "off": Reason(gettext_noop("It bears off as many checkers as it can.")),
    "off_safe": Reason(gettext_noop("It bears off, and leaves nothing to be hit.")),
    "safe": Reason(gettext_noop("It leaves nothing that can be hit.")),
    "fewest": Reason(gettext_noop("It leaves the fewest rolls that hit you.")),
    "home": Reason(gettext_noop("It heads for home, so that you can bear off sooner.")),
    "split": Reason(gettext_noop("It splits your back checkers, to give them more ways out.")),
    "builder": Reason(gettext_noop("It brings a spare checker closer, to help make a point.")),
    "keep": Reason(gettext_noop("It keeps all the points that you have made.")),
    "enter": Reason(gettext_noop("It brings a checker in from the bar.")),
    "rear": Reason(gettext_noop("It gets a checker moving that has the farthest to go.")),
    "onward": Reason(gettext_noop("It moves your front checkers, and lets the last ones wait.")),
    # The rest are true beside the turn that a review blames.
    "stay": Reason(gettext_noop("It stays behind your opponent, where you may still get a hit.")),
    "fewer": Reason(gettext_noop("It leaves fewer rolls that hit you.")),
    "hold": Reason(gettext_noop("It holds a safe point in your opponent’s home.")),
    "own_point": Reason(gettext_noop("It holds a point that would be open otherwise.")),
    "in_play": Reason(
        gettext_noop("It keeps a checker in play, where it can still help to block.")
    ),
    "run": Reason(gettext_noop("It leaves fewer checkers stuck in your opponent’s home.")),
    "wait": Reason(gettext_noop("It lets a back checker wait in your opponent’s home.")),
    "more_off": Reason(gettext_noop("It bears off more checkers.")),
    "more_home": Reason(gettext_noop("It gets more checkers home.")),
    "tidy": Reason(gettext_noop("It leaves fewer checkers alone.")),
}

#: What a blamed turn does, for each way in which the better turn differs. `%(name)s` is the rival.
COSTS = {
    "win": gettext_lazy("It misses a chance to win at once."),
    "hit": gettext_lazy("It leaves a checker of %(name)s’s that you could have hit."),
    "stay": gettext_lazy("It gives up all hope of a hit, though %(name)s leads the race."),
    "fewer": gettext_lazy("%(name)s can then hit you with %(rolls)s of the 36 rolls."),
    "hold": gettext_lazy("It leaves you with no safe point in %(name)s’s home."),
    "own_point": gettext_lazy("It leaves a point open that you could have held."),
    "in_play": gettext_lazy("It puts a checker so deep in your home that it is out of play."),
    "run": gettext_lazy("It leaves a checker in %(name)s’s home, where it can get trapped."),
    "wait": gettext_lazy("It runs a checker out of %(name)s’s home too soon."),
    "rear": gettext_lazy("It leaves your last checker farther behind."),
    "more_off": gettext_lazy("It bears off fewer checkers than it could."),
    "more_home": gettext_lazy("It leaves more checkers outside your home than it has to."),
    "tidy": gettext_lazy("It leaves more checkers alone than it has to."),
}

DRILLS = {
    "hit": gettext_lazy("%(name)s to play. Hit a lone checker."),
    "point": gettext_lazy("%(name)s to play. Make a new point."),
    "safe": gettext_lazy("%(name)s to play. Leave nothing that can be hit."),
    "aim": gettext_lazy("%(name)s to roll. Choose a roll that can hit."),
}

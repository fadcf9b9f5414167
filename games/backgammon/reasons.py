"""The coach's reasons and drills, in words."""

from django.utils.translation import gettext_lazy

#: Each is true of a whole turn, as in "It …".
REASONS = {
    "win": gettext_lazy("wins the game"),
    "hit_two": gettext_lazy("hits two checkers at once"),
    "hit_point": gettext_lazy("hits, and makes a point on the same spot"),
    "hit": gettext_lazy("hits a lone checker, which must start again"),
    "prime": gettext_lazy("builds a wall of points that is hard to pass"),
    "anchor": gettext_lazy("makes a safe point in your opponent’s home"),
    "cover": gettext_lazy("covers a lone checker, so that it cannot be hit"),
    "point_7": gettext_lazy("makes your 7 point"),
    "point_6": gettext_lazy("makes your 6 point"),
    "point_5": gettext_lazy("makes your 5 point"),
    "point_4": gettext_lazy("makes your 4 point"),
    "point_3": gettext_lazy("makes your 3 point"),
    "point": gettext_lazy("makes a point, where your opponent cannot land"),
    "break": gettext_lazy("gets past the last danger while you lead the race"),
    "escape": gettext_lazy("runs a back checker out of your opponent’s home"),
    "off": gettext_lazy("bears off as many checkers as it can"),
    "off_safe": gettext_lazy("bears off, and leaves nothing to be hit"),
    "safe": gettext_lazy("leaves nothing that can be hit"),
    "fewest": gettext_lazy("leaves the fewest rolls that hit you"),
    "home": gettext_lazy("heads for home, so that you can bear off sooner"),
    "split": gettext_lazy("splits your back checkers, to give them more ways out"),
    "builder": gettext_lazy("brings a spare checker closer, to help make a point"),
    "keep": gettext_lazy("keeps all the points that you have made"),
    "best": gettext_lazy("leaves you the best chance to win"),
}

DRILLS = {
    "hit": gettext_lazy("%(name)s to play. Hit a lone checker."),
    "point": gettext_lazy("%(name)s to play. Make a new point."),
    "safe": gettext_lazy("%(name)s to play. Leave nothing that can be hit."),
    "aim": gettext_lazy("%(name)s to roll. Choose a roll that can hit."),
}

"""What brings a player back: their unfinished games, and their last set-up."""

from typing import Any, NamedTuple

from django.db.models import Q, prefetch_related_objects

from games.play.models import Match, Seat


class Unfinished(NamedTuple):
    match: Match
    #: Each player's color, name and progress in percent.
    players: list[tuple[str, str, int | None]]


def unfinished(player: str, **only: str) -> list[Unfinished]:
    matches = list(Match.objects.of(player).filter(**only).unfinished())
    prefetch_related_objects(matches, "seats")
    return [Unfinished(match, _players(match)) for match in matches]


def _players(match: Match) -> list[tuple[str, str, int | None]]:
    names, progress = match.names, match.rules.progress(match.state)
    percent = {color: round(share * 100) for color, share in progress.items()}
    return [(color, names[color], percent.get(color)) for color in match.seating]


def last_setup(player: str, page: str, slug: str | None) -> dict[str, Any]:
    """What the player last chose on this set-up page for this game; failing that, just names.

    A game from a position has its own colors and no `players`, so it gives and takes only names.
    """
    online = page == "online"
    earlier = Match.objects.filter(host=player, online=online).order_by("-pk")
    # The first release did not note the page, and had only one for a game on one device.
    on_page = Q(setup__page=page) | (
        Q(pk=None) if page == "computer" else ~Q(setup__has_key="page")
    )
    if slug and (same := earlier.filter(on_page, game=slug, setup__has_key="players").first()):
        setup = dict(same.setup)
    else:
        other = earlier.first()
        setup = {k: v for k, v in other.setup.items() if k.startswith("name")} if other else {}
    if online:
        # A rematch's set-up has its first host's name, whoever is its host now.
        setup["name"] = last_name(player)
    return {name: value for name, value in setup.items() if value or name != "name"}


def last_name(player: str) -> str:
    """What the player was last called online."""
    names = Seat.objects.filter(player=player).order_by("-pk").values_list("name", flat=True)
    return names.first() or ""

"""What the admin's forms share."""

from typing import Any

from django.http import HttpRequest, QueryDict

from games import catalog
from games.engine.game import AnyGame
from tutorials.models import Tutorial


class UncutText:
    """Lets too long a text be typed, and so refused. With `maxlength` a paste is cut unseen."""

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field = super().formfield_for_dbfield(db_field, request, **kwargs)  # type: ignore[misc]
        if field:
            field.widget.attrs.pop("maxlength", None)
        return field


def event_choices(tutorial: Tutorial | None) -> list[tuple[str, Any]]:
    """The events of the tutorial's game; until one is chosen, those of every game."""
    games: list[AnyGame | None] = [*map(catalog.get, catalog.GAMES)]
    names: dict[str, Any] = {}
    for game in filter(None, [tutorial.game.rules] if tutorial else games):
        names |= {event: catalog.phrases(game).event_names[event] for event in game.events}
    return list(names.items())


def with_values(data: Any, changes: dict[str, str]) -> QueryDict:
    """A copy of posted data with some values changed."""
    changed: QueryDict = data.copy()
    for name, value in changes.items():
        changed[name] = value
    return changed

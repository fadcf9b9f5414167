from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.web import languages
from games.web.addresses import public_url
from tutorials.models import Game, Page, SiteTexts


def site(request: HttpRequest) -> dict[str, Any]:
    """What every page's frame needs. Templates call the functions only if they use them."""
    return {
        "site_texts": SimpleLazyObject(SiteTexts.current),
        "language": languages.current,
        "beta_banner": settings.BETA_BANNER,
        "site_games": SimpleLazyObject(lambda: list(Game.listed())),
        "site_pages": lambda: Page.objects.filter(published=True).only("title", "slug"),
        "origin": lambda: public_url(request, ""),
    }

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.web import languages
from games.web.addresses import public_url
from tutorials.models import Game, Page, SiteTexts
from tutorials.translating.reader import Translator


def site(request: HttpRequest) -> dict[str, Any]:
    """What every page's frame needs. Templates call the functions only if they use them."""
    translator = Translator()
    return {
        "site_texts": SimpleLazyObject(lambda: translator.one(SiteTexts.current())),
        "language": languages.current,
        "beta_banner": settings.BETA_BANNER,
        "site_games": SimpleLazyObject(lambda: translator.games(Game.listed())),
        "site_pages": lambda: [
            translator.one(each) for each in Page.objects.filter(published=True).defer("text")
        ],
        "origin": lambda: public_url(request, ""),
    }

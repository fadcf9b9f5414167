from django.contrib.sitemaps import Sitemap
from django.urls import reverse

from games.web import languages
from tutorials.models import Game, Page


class Pages(Sitemap[str]):
    i18n = alternates = True

    def items(self) -> list[str]:
        paths = [reverse("home")]
        for game in Game.with_readings():
            paths += [page.get_absolute_url() for page in (game, *getattr(game, "readings", []))]
        return paths + [page.get_absolute_url() for page in Page.objects.filter(published=True)]

    def location(self, item: str) -> str:
        return languages.current().address(item)

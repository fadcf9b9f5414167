from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext, gettext_noop
from django.utils.translation import gettext_lazy as _

from tutorials import text
from tutorials.models.edition import ContentManager, Edition

HEADLINE = _("Learn a board game.\nPlay it right away.")
BANNER = _("This site is new.")
#: The usual value of the setting `SITE_NAME`, which unlike an owner's own has translations.
USUAL_NAME = gettext_noop("Board Games")
LAST_READ = "site-texts"


class SiteTexts(models.Model):
    """One row, with the owner's own words. Where a field is empty, the site has the usual ones."""

    name = models.CharField(
        _("name"),
        max_length=60,
        blank=True,
        help_text=_("At the top of every page, in page titles and in the previews of links."),
    )
    headline = models.TextField(
        _("headline"),
        max_length=120,
        blank=True,
        help_text=_("The large words on the home page. A second line is shown in gold."),
    )
    banner = models.CharField(
        _("banner"),
        max_length=160,
        blank=True,
        help_text=_(
            "The thin line under the site’s name. Your words take the place of the Beta badge, "
            "and the link for feedback follows them."
        ),
    )

    objects = ContentManager["SiteTexts"]()

    class Meta:
        default_permissions = ["view", "change"]
        verbose_name = _("site")
        verbose_name_plural = _("site name, headline and banner")

    def __str__(self) -> str:
        return self.shown_name

    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        Edition.renew()

    def get_absolute_url(self) -> str:
        return reverse("home")

    @classmethod
    def current(cls) -> "SiteTexts":
        texts = cls.objects.first() or cls()
        cache.set(LAST_READ, texts, timeout=None)
        return texts

    @classmethod
    def last_read(cls) -> "SiteTexts":
        """As this worker last saw them, for a page that cannot ask the database."""
        return cache.get(LAST_READ) or cls()

    @property
    def shown_name(self) -> str:
        return self.name or gettext(settings.SITE_NAME)

    @property
    def headline_lines(self) -> list[str]:
        lines = (self.headline or str(HEADLINE)).splitlines()
        return [text.in_language(line, text.language(self.headline)) for line in lines]

    @property
    def shown_banner(self) -> str:
        return self.banner or str(BANNER)


def site_name() -> str:
    return SiteTexts.current().shown_name

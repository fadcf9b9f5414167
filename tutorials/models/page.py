from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games import catalog
from tutorials.models.edition import ContentManager
from tutorials.models.game import Game, is_reserved
from tutorials.models.tutorial import MAX_STEP_LENGTH
from tutorials.models.written import Written


class Page(Written):
    """A page about the site, such as Privacy. Its address has the same form as a game's."""

    title = models.CharField(
        _("title"), max_length=60, help_text=_("The heading, and the link in every page's footer.")
    )
    slug = models.SlugField(
        _("address"), unique=True, help_text=_("The last part of the web address, such as about.")
    )
    text = models.TextField(
        _("text"),
        max_length=MAX_STEP_LENGTH,
        help_text=_(
            "An empty line starts a paragraph, ## starts a heading, **stars** make bold, and a "
            "line that starts with - makes a list."
        ),
    )
    order = models.PositiveIntegerField(
        _("order"), default=10, help_text=_("The footer lists pages from the lowest number up.")
    )
    published = models.BooleanField(
        _("published"), default=True, help_text=_("Untick to keep the page from readers.")
    )

    objects = ContentManager["Page"]()

    class Meta:
        ordering = ["order", "id"]
        verbose_name = _("page")
        verbose_name_plural = _("pages")

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("tutorials:game", args=[self.slug])

    def clean(self) -> None:
        # A page keeps an address that a later release has given to a game.
        if Page.objects.filter(pk=self.pk, slug=self.slug):
            return
        if (
            is_reserved(self.slug)
            or self.slug in catalog.GAMES
            or Game.objects.filter(slug=self.slug)
        ):
            raise ValidationError({"slug": _("The site uses that address for something else.")})

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games import catalog
from games.engine.game import AnyGame
from tutorials.models.edition import ContentQuerySet


class Game(models.Model):
    """What editors say about a game. Its slug finds the engine, if there is one."""

    name = models.CharField(_("name"), max_length=100, help_text=_("As it is written on the box."))
    slug = models.SlugField(
        _("address"),
        unique=True,
        help_text=_("The game's part of the web address, such as nine-mens-morris."),
    )
    facts = models.CharField(
        _("facts line"),
        max_length=200,
        blank=True,
        help_text=_("Shown under every title, such as: 2–4 players · 10–20 min · Easy to learn"),
    )
    summary = models.CharField(
        _("summary"), max_length=300, blank=True, help_text=_("A sentence for the home page.")
    )
    order = models.PositiveIntegerField(_("order"), default=0, db_index=True)

    objects = ContentQuerySet["Game"].as_manager()

    class Meta:
        ordering = ["order", "id"]
        verbose_name = _("game")
        verbose_name_plural = _("games")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tutorials:game", args=[self.slug])

    @property
    def rules(self) -> AnyGame | None:
        """The game's engine, under the site's own rules."""
        return catalog.get(self.slug) if self.slug in catalog.GAMES else None

from collections.abc import Iterable
from typing import TYPE_CHECKING

from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games import catalog
from games.engine.base import AnyRules
from games.web import languages
from tutorials import pictures
from tutorials.models.edition import ContentManager
from tutorials.models.written import Written

if TYPE_CHECKING:
    from tutorials.models.tutorial import Tutorial

#: The first parts of the site's other addresses.
RESERVED_SLUGS = ("admin", "feedback", "forget", "healthz", "join", "search", "static", "uploads")


def is_reserved(slug: str) -> bool:
    return slug in RESERVED_SLUGS or languages.with_texts(slug) is not None


class Game(Written):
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
    #: The name of an uploaded picture, for a game that has no engine to draw its board.
    cover = models.CharField(_("cover"), max_length=200, blank=True)
    order = models.PositiveIntegerField(
        _("order"), default=10, help_text=_("Games are listed from the lowest number up.")
    )

    other_names = models.CharField(
        _("other names"),
        max_length=500,
        blank=True,
        help_text=_("What else people call the game when they search, with commas between."),
    )
    other_words = models.TextField(
        _("other words"),
        max_length=5000,
        blank=True,
        help_text=_(
            "For the search: on each line, words that mean the same in this game, with commas "
            "between them, such as: seed, stone, bead"
        ),
    )

    objects = ContentManager["Game"]()

    class Meta:
        ordering = ["order", "id"]
        verbose_name = _("game")
        verbose_name_plural = _("games")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tutorials:game", args=[self.slug])

    def clean(self) -> None:
        # A game keeps an address that a later release has taken for the site.
        if Game.objects.filter(pk=self.pk, slug=self.slug):
            return
        pages = apps.get_model("tutorials", "Page").objects
        if is_reserved(self.slug) or pages.filter(slug=self.slug).exists():
            raise ValidationError({"slug": _("The site uses that address for something else.")})

    def check_events(self, events: Iterable[str]) -> None:
        """Refuse what a step of this game cannot explain."""
        known = rules.events if (rules := self.rules) else ()
        for event in events:
            if event not in known:
                message = _("“%(event)s” does not happen in this game. Its events are: %(known)s.")
                params = {"event": event, "known": ", ".join(known) or "–"}
                raise ValidationError({"explains": ValidationError(message, params=params)})

    @classmethod
    def listed(cls) -> models.QuerySet["Game"]:
        """The games that have something to play or to read."""
        has_content = models.Q(slug__in=catalog.GAMES) | models.Q(tutorials__published=True)
        return cls.objects.filter(has_content).distinct()

    @classmethod
    def with_readings(cls) -> models.QuerySet["Game"]:
        """The listed games, each with its published tutorials as `readings`."""
        published = apps.get_model("tutorials", "Tutorial").objects.filter(published=True)
        return cls.listed().prefetch_related(models.Prefetch("tutorials", published, "readings"))

    @property
    def rules(self) -> AnyRules | None:
        """The game's engine, under the site's own rules."""
        return catalog.get(self.slug) if self.slug in catalog.GAMES else None

    @property
    def has_practice(self) -> bool:
        return bool(
            (rules := self.rules) and (catalog.coach(rules).drills or catalog.puzzles(rules))
        )

    @property
    def cover_picture(self) -> pictures.Picture | None:
        return pictures.find(self.cover)

    @property
    def first_lesson(self) -> "Tutorial | None":
        """Where a beginner should start, for a game from `with_readings`."""
        readings: list[Tutorial] = getattr(self, "readings", [])
        return min(readings, key=lambda each: each.slug != "tutorial", default=None)

    @property
    def rules_page(self) -> "Tutorial | None":
        """Where to look a rule up, for a game from `with_readings`."""
        readings: list[Tutorial] = getattr(self, "readings", [])
        return next((each for each in readings if each.slug == "rules"), None)

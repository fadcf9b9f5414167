import re
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from tutorials import text
from tutorials.models.edition import ContentManager
from tutorials.models.game import Game
from tutorials.models.written import Written

MAX_STEPS = 100
MAX_STEP_LENGTH = 20_000
MAX_FIGURES = 20
#: The slugs that have a short address, `/<game>/<slug>`.
MAIN_SLUGS = ("tutorial", "rules")


class Tutorial(Written):
    class Layout(models.TextChoices):
        STEPS = "steps", _("One step at a time")
        ARTICLE = "article", _("One article, with a contents list")

    game = models.ForeignKey(
        Game,
        models.PROTECT,
        related_name="tutorials",
        verbose_name=_("game"),
        help_text=_("The game that it teaches."),
    )
    title = models.CharField(_("title"), max_length=200, help_text=_("The heading of the page."))
    slug = models.SlugField(
        _("address"),
        help_text=_("The last part of the web address. Changing it breaks links to the page."),
    )
    summary = models.CharField(
        _("summary"),
        max_length=300,
        blank=True,
        help_text=_("A sentence for lists, search engines and shared links."),
    )
    layout = models.CharField(
        _("layout"),
        max_length=10,
        choices=Layout,
        default=Layout.STEPS,
        help_text=_("How readers go through the steps."),
    )
    published = models.BooleanField(
        _("published"),
        default=False,
        help_text=_("Until this is ticked, only editors can see the tutorial."),
    )

    objects = ContentManager["Tutorial"]()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["game", "slug"], name="one_slug_a_game")]
        verbose_name = _("tutorial")
        verbose_name_plural = _("tutorials")

    def __str__(self) -> str:
        # A rules page is usually titled with just its game's name.
        needs_label = self.slug == "rules" and self.label.lower() not in self.title.lower()
        return f"{self.title}: {self.label}" if needs_label else self.title

    def get_absolute_url(self) -> str:
        name = "tutorials:main" if self.slug in MAIN_SLUGS else "tutorials:further"
        return reverse(name, args=[self.game.slug, self.slug])

    @property
    def label(self) -> str:
        """Its name in a list that is already about its game."""
        labels = {
            "tutorial": _("Tutorial"),
            "more-rules": _("More rules"),
            "rules": _("Rules"),
            "strategy": _("Strategy"),
        }
        return str(labels.get(self.slug, self.title))

    @property
    def is_article(self) -> bool:
        return self.layout == self.Layout.ARTICLE


class Step(models.Model):
    tutorial = models.ForeignKey(
        Tutorial,
        models.CASCADE,
        related_name="steps",
        verbose_name=_("tutorial"),
        help_text=_("The tutorial that the step belongs to."),
    )
    # Not unique: a reorder passes through duplicates.
    order = models.PositiveIntegerField(_("order"), default=0)
    title = models.CharField(_("title"), max_length=200, help_text=_("One idea, in a few words."))
    key = models.SlugField(
        _("key"),
        max_length=60,
        blank=True,
        help_text=_("The step's permanent name in links. Left empty, it is made from the title."),
    )
    text = models.TextField(
        _("opening text"),
        blank=True,
        help_text=_(
            "What comes before the first diagram. An empty line starts a paragraph, **stars** "
            "make bold, and a line that starts with - makes a list."
        ),
    )
    explains = models.CharField(
        _("explains"),
        max_length=300,
        blank=True,
        help_text=_("When one of these first happens in a game, the coach links to this step."),
    )
    published = models.BooleanField(
        _("published"), default=True, help_text=_("Untick to keep the step from readers.")
    )

    #: For a reader of a translation: whether the original has changed since that was made.
    is_outdated = False

    objects = ContentManager["Step"]()

    class Meta:
        ordering = ["order", "id"]
        constraints = [models.UniqueConstraint(fields=["tutorial", "key"], name="one_step_a_key")]
        verbose_name = _("step")
        verbose_name_plural = _("steps")

    def __str__(self) -> str:
        return self.title

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.title, self.text = text.one_line(self.title), text.tidy(self.text)
        if not self.key:
            taken = set(self.tutorial.steps.values_list("key", flat=True))
            self.key = new_key(self.title, taken)
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return f"{self.tutorial.get_absolute_url()}#{self.key}"

    def clean(self) -> None:
        if self.key and not is_key(self.key):
            message = _("A key has only small letters, digits and hyphens, and is not like step-3.")
            raise ValidationError({"key": message})

    @property
    def events(self) -> list[str]:
        """The kinds of event that the step explains."""
        return self.explains.split()


def check_step_count(steps: int) -> None:
    """Refuse one more step in a tutorial that has this many."""
    if steps >= MAX_STEPS:
        message = _("A tutorial can have at most %(limit)s steps.")
        raise ValidationError(message, params={"limit": MAX_STEPS})


def check_size(opening: str, following: list[str]) -> None:
    """Refuse too large a step, given its opening text and the text after each figure."""
    if len(following) > MAX_FIGURES:
        message = _("A step can have at most %(limit)s diagrams, exercises and pictures.")
        raise ValidationError(message, params={"limit": MAX_FIGURES})
    length = sum(len(text.tidy(part)) for part in (opening, *following))
    if length > MAX_STEP_LENGTH:
        message = _("A step can have at most %(limit)s characters of text. This has %(length)s.")
        params = {"limit": f"{MAX_STEP_LENGTH:,}", "length": f"{length:,}"}
        raise ValidationError(message, params=params)


def is_key(key: str) -> bool:
    """A key is an id in the page, whose other ids are `step-N` or hold an underscore."""
    return bool(re.fullmatch(r"(?!step-\d+$)[a-z0-9-]+", key))


def new_key(title: str, taken: set[str]) -> str:
    stem = slugify(title.replace("_", " "))[:50].strip("-")
    if not is_key(stem) or stem == "step":
        stem = f"the-{stem or 'step'}"
    key, number = stem, 1
    while key in taken:
        number += 1
        key = f"{stem}-{number}"
    return key

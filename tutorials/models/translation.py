from django.apps import apps
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.web import languages
from tutorials.models.edition import ContentManager


class Translation(models.Model):
    """The editors' own words for a game, a tutorial, a step, a page or the site, in one language.

    Those that come with the site stay in their files, so an upgrade and an editor never meet.
    """

    language = models.CharField(_("language"), max_length=35, editable=False)
    #: The original's model and id. Deleting it leaves this behind, for when it is recovered.
    kind = models.CharField(max_length=20, editable=False)
    original_id = models.PositiveBigIntegerField(editable=False)
    #: For each place in the original, such as `diagram-1.caption`: each text that it had when it
    #: was translated, with the translation. See `translating.segments`.
    words = models.JSONField(default=dict, blank=True, editable=False)
    #: Changes to those that are saved and not yet published. An empty text takes one away.
    draft = models.JSONField(default=dict, blank=True, editable=False)

    objects = ContentManager["Translation"]()

    class Meta:
        default_permissions = ["view", "change"]
        constraints = [
            models.UniqueConstraint(
                fields=["language", "kind", "original_id"], name="one_translation_a_language"
            )
        ]
        verbose_name = _("translation")
        verbose_name_plural = _("translations")

    def __str__(self) -> str:
        return f"{self.original or '–'} ({languages.get(self.language).name})"

    @property
    def original(self) -> models.Model | None:
        model = apps.get_model("tutorials", self.kind)
        found: models.Model | None = model.objects.filter(pk=self.original_id).first()
        return found

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from tutorials.models.tutorial import Step


class Draft(models.Model):
    """Changes to a step that are saved, and not yet published. See `tutorials.documents`."""

    step = models.OneToOneField(Step, models.CASCADE, related_name="draft")
    #: The step as it was live when they were made, and as it is with them.
    base = models.JSONField()
    document = models.JSONField()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    saved_at = models.DateTimeField(auto_now=True)

    class Meta:
        default_permissions = ()
        verbose_name = _("unpublished draft")

    def __str__(self) -> str:
        return str(self.document.get("title", ""))


class Receipt(models.Model):
    """A post that the admin has saved, so that the second half of a double click saves nothing."""

    submission = models.CharField(max_length=64, unique=True)
    #: Where its answer led.
    location = models.TextField()
    saved_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.location

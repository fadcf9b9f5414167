from django.db import models
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

MAX_MESSAGE, MAX_PAGE = 5000, 500


class Feedback(models.Model):
    message = models.TextField(_("message"), max_length=MAX_MESSAGE)
    email = models.EmailField(_("email"), blank=True)
    page = models.CharField(_("page"), max_length=MAX_PAGE, blank=True)
    sent_at = models.DateTimeField(_("sent"), auto_now_add=True)
    handled = models.BooleanField(
        _("handled"), default=False, help_text=_("Tick this when nothing more needs doing.")
    )
    #: Stands for one served form and what was typed in it, so that a double tap counts once.
    submission = models.CharField(max_length=64, unique=True, null=True, blank=True, editable=False)

    class Meta:
        ordering = ["handled", "-sent_at"]
        verbose_name = verbose_name_plural = _("feedback")

    def __str__(self) -> str:
        return Truncator(self.message).chars(80)

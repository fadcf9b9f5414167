from django.db import models
from django.utils.translation import gettext_lazy as _

from games.web import languages


def own_language() -> str:
    return languages.own().texts


class Written(models.Model):
    """Content that knows its language, which stays when the owner changes the site's own."""

    language = models.CharField(
        _("written in"),
        max_length=35,
        default=own_language,
        help_text=_("The language of the text here. It can be translated into the others."),
    )

    class Meta:
        abstract = True

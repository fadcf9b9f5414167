from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class FeedbackConfig(AppConfig):
    name = "boardgames.feedback"
    verbose_name = _("Feedback")

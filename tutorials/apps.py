from django.apps import AppConfig
from django.db.models.signals import post_delete, post_migrate, post_save
from django.utils.translation import gettext_lazy as _


class TutorialsConfig(AppConfig):
    name = "tutorials"
    verbose_name = _("Tutorials")

    def ready(self) -> None:
        from tutorials.authoring import shipped
        from tutorials.models import Edition, Figure, Game, Page, Step, Translation, Tutorial

        for model in (Game, Tutorial, Step, Figure, Page, Translation):
            post_save.connect(Edition.renew, model)
        # Figures renew it themselves, so that a thousand of them are deleted by one query.
        for model in (Game, Tutorial, Step, Page):
            post_delete.connect(Edition.renew, model)
        post_migrate.connect(shipped.load, self)

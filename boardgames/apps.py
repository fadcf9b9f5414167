from django.apps import AppConfig, apps
from django.contrib.admin import apps as admin_apps
from django.db.models.signals import post_migrate


class SiteConfig(AppConfig):
    name = "boardgames"

    def import_models(self) -> None:
        from boardgames import catalogs

        # Now, since Django reads the own language's catalog as soon as a model is defined.
        catalogs.compile_if_changed()
        super().import_models()

    def ready(self) -> None:
        from boardgames import editors

        # Only an app with models is a sender, and any one of them will do.
        post_migrate.connect(editors.create_group, apps.get_app_config("feedback"))


class EditorsAdminConfig(admin_apps.AdminConfig):
    default_site = "boardgames.admin_site.EditorsSite"

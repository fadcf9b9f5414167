from django.apps import AppConfig, apps
from django.contrib.admin import apps as admin_apps
from django.db.models.signals import post_migrate


class SiteConfig(AppConfig):
    name = "boardgames"

    def ready(self) -> None:
        from boardgames import catalogs, editors

        catalogs.compile_if_changed()
        # Only an app with models is a sender, and any one of them will do.
        post_migrate.connect(editors.create_group, apps.get_app_config("feedback"))


class EditorsAdminConfig(admin_apps.AdminConfig):
    default_site = "boardgames.admin_site.EditorsSite"

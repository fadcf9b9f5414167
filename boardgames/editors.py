from typing import Any

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import transaction

from tutorials.authoring import shipped

GROUP = "Editors"
PERMISSIONS = [
    *(
        f"{verb}_{model}"
        for verb in ("view", "add", "change", "delete")
        for model in ("game", "tutorial", "step", "figure", "page")
    ),
    *("view_feedback", "change_feedback", "delete_feedback"),
    *("view_sitetexts", "change_sitetexts", "view_translation", "change_translation"),
]


# An interrupted start must not leave the group without its permissions.
@transaction.atomic
def create_group(**signal: Any) -> None:
    """Make the group that manages content and feedback. One that exists is left as it is."""
    if not shipped.is_migrated():
        return
    group, is_new = Group.objects.get_or_create(name=GROUP)
    if is_new:
        labels = ("tutorials", "feedback")
        for label in labels:
            create_permissions(apps.get_app_config(label), verbosity=0)
        group.permissions.set(
            Permission.objects.filter(content_type__app_label__in=labels, codename__in=PERMISSIONS)
        )

from typing import Any

from django.db import migrations


def let_editors_keep_pages(apps: Any, schema_editor: Any) -> None:
    """A new site has no group yet, and makes it with these permissions."""
    if group := apps.get_model("auth", "Group").objects.filter(name="Editors").first():
        types = apps.get_model("contenttypes", "ContentType").objects
        page, _is_new = types.get_or_create(app_label="tutorials", model="page")
        for verb in ("view", "add", "change", "delete"):
            permission, _is_new = apps.get_model("auth", "Permission").objects.get_or_create(
                content_type=page, codename=f"{verb}_page", defaults={"name": f"Can {verb} page"}
            )
            group.permissions.add(permission)


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("tutorials", "0002_pages_and_covers"),
    ]

    operations = [migrations.RunPython(let_editors_keep_pages, migrations.RunPython.noop)]

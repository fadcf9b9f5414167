from typing import Any

from django.db import migrations, models

import tutorials.models.written


def mark_ours_as_english(apps: Any, schema_editor: Any) -> None:
    """All else that a site has is taken to be in its own language."""
    games, tutorials, pages, shipped = (
        apps.get_model("tutorials", name).objects
        for name in ("Game", "Tutorial", "Page", "Shipped")
    )
    for name in shipped.values_list("name", flat=True):
        game, _slash, slug = name.rpartition(".")[0].rpartition("/")
        if name.endswith(".toml"):
            games.filter(slug=game).update(language="en")
        elif game:
            tutorials.filter(game__slug=game, slug=slug).update(language="en")
        else:
            pages.filter(slug__in=[slug, f"{slug}-this-site"]).update(language="en")


def let_editors_translate(apps: Any, schema_editor: Any) -> None:
    """A new site has no group yet, and makes it with these permissions."""
    if group := apps.get_model("auth", "Group").objects.filter(name="Editors").first():
        types = apps.get_model("contenttypes", "ContentType").objects
        kind, _is_new = types.get_or_create(app_label="tutorials", model="translation")
        for verb in ("view", "change"):
            permission, _is_new = apps.get_model("auth", "Permission").objects.get_or_create(
                content_type=kind,
                codename=f"{verb}_translation",
                defaults={"name": f"Can {verb} translation"},
            )
            group.permissions.add(permission)


class Migration(migrations.Migration):
    dependencies = [
        ("tutorials", "0011_words_for_the_search"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="language",
            field=models.CharField(
                default=tutorials.models.written.own_language,
                help_text="The language of the text here. It can be translated into the others.",
                max_length=35,
                verbose_name="written in",
            ),
        ),
        migrations.AddField(
            model_name="page",
            name="language",
            field=models.CharField(
                default=tutorials.models.written.own_language,
                help_text="The language of the text here. It can be translated into the others.",
                max_length=35,
                verbose_name="written in",
            ),
        ),
        migrations.AddField(
            model_name="tutorial",
            name="language",
            field=models.CharField(
                default=tutorials.models.written.own_language,
                help_text="The language of the text here. It can be translated into the others.",
                max_length=35,
                verbose_name="written in",
            ),
        ),
        migrations.CreateModel(
            name="Translation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "language",
                    models.CharField(editable=False, max_length=35, verbose_name="language"),
                ),
                ("kind", models.CharField(editable=False, max_length=20)),
                ("original_id", models.PositiveBigIntegerField(editable=False)),
                ("words", models.JSONField(blank=True, default=dict, editable=False)),
                ("draft", models.JSONField(blank=True, default=dict, editable=False)),
            ],
            options={
                "verbose_name": "translation",
                "verbose_name_plural": "translations",
                "default_permissions": ["view", "change"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("language", "kind", "original_id"),
                        name="one_translation_a_language",
                    )
                ],
            },
        ),
        migrations.RunPython(mark_ours_as_english, migrations.RunPython.noop),
        migrations.RunPython(let_editors_translate, migrations.RunPython.noop),
    ]

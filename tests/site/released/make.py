"""Made the files beside it, by running version 1.0 (commit c94e1a5). They are never to be edited.

In a `git archive` of that commit, with its requirements installed:

    PYTHONPATH=. BOARDGAMES_DATA_DIR=/some/new/folder python /path/to/make.py
"""

import json
import os
import shutil
from io import BytesIO
from pathlib import Path

import django
from PIL import Image

HERE = Path(__file__).parent
PASSWORD = "an editor's password"
TEXT = """Our club's **own** words: 5 < 6 & <b>no tags</b>, a note[^1], ![a die](die.png).

• a bullet from Word
- a list
- with [a link](https://example.com/rules)

Underlined
---

| Roll | Then |
|---|---|
| 6 | लूडो, لودو |

[^1]: not a footnote"""


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "boardgames.settings"
    django.setup()
    from django.conf import settings
    from django.contrib.auth.models import Group, User
    from django.core.management import call_command
    from django.db import connection
    from django.test import Client

    from tests.pages import Page
    from tests.tutorials.editors import ADD_STEP, change_page, figure, save, upload
    from tests.visitors import Visitor
    from tutorials import text
    from tutorials.models import Step, Tutorial

    settings.ALLOWED_HOSTS += ["testserver"]
    call_command("migrate", verbosity=0)
    user = User.objects.create_user("edith", password=PASSWORD, is_staff=True)
    user.groups.add(Group.objects.get(name="Editors"))
    editor, picture = Client(), BytesIO()
    editor.force_login(user)

    ludo = Tutorial.objects.get(game__slug="ludo", slug="tutorial")
    step = ludo.steps.first()
    for words in ("Our first try.", TEXT):
        assert save(editor, change_page(step), text=words).status_code == 302
    Image.new("RGB", (30, 20), "red").save(picture, "PNG")
    box = figure(kind="picture", upload=upload("box.png", picture.getvalue()), alt="Our box")
    assert save(editor, ADD_STEP, tutorial=ludo.pk, title="The Box", **box).status_code == 302

    family = Visitor().start("snakes-and-ladders", dice="own").do("r2", "r3")
    host = Visitor().start("snakes-and-ladders", where="online")
    guest = Visitor().join(host, "Bo")
    host.reload().do("roll")
    pair = Visitor().start("ludo", dice="own").do("r6")
    players = {"family": family, "host": host.reload(), "guest": guest.reload(), "pair": pair}

    page = Page(Client().get(ludo.get_absolute_url()))
    pieces = (each.text for step in ludo.steps.all() for each in (step, *step.figures.all()))
    words = [Page(text.html(piece)).text.strip() for piece in pieces if piece]
    assert all(each in page for each in words)
    facts = {
        "password": PASSWORD,
        "players": {
            name: {
                "cookie": each.client.cookies["player"].value,
                "path": each.path,
                "position": each.page.position,
            }
            for name, each in players.items()
        },
        "words": words,
        "keys": list(Step.objects.order_by("pk").values_list("pk", "key")),
    }
    editor.logout()
    (HERE / "facts.json").write_text(json.dumps(facts, indent=2) + "\n")
    (HERE / "db.sql").write_text("\n".join(connection.connection.iterdump()) + "\n", "utf-8")
    shutil.copyfile(settings.DATA_DIR / "secret_key", HERE / "secret_key")
    shutil.copytree(settings.MEDIA_ROOT, HERE / "uploads")


if __name__ == "__main__":
    main()

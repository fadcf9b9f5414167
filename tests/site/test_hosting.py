"""What an operator does: start, configure, back up, restore and prune."""

import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack
from datetime import timedelta
from io import StringIO
from urllib.request import Request, urlopen
from zipfile import ZipFile

import pytest
from django.contrib.auth.models import User
from django.contrib.staticfiles.utils import matches_patterns
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from boardgames import storage
from boardgames.management.commands import serve
from games.play.models import Action, Match
from tests.servers import ROOT, Site, free_port, new_database
from tests.visitors import Remote, Visitor, at_once

pytestmark = pytest.mark.slow


def sign_in(site, password):
    return Remote(site).open("/admin/").send(username="admin", password=password, next="/admin/")


def test_the_first_start_prints_a_working_password_once_and_a_restart_resumes(new_site):
    site = new_site()
    assert f"{site.url}/" in site.log.read_text()
    family = Remote(site).start("snakes-and-ladders", dice="own").do("r2")
    site.kill()
    site.start()
    assert site.log.read_text().count("Password:") == 1
    assert "Site administration" in sign_in(site, site.password).page
    assert family.do("r1").page.position == "red=38 blue=1 turn=red"


def test_an_account_is_kept_only_once_its_password_is_printed(db, monkeypatch):
    class Interrupted(StringIO):
        def flush(self):
            raise KeyboardInterrupt

    monkeypatch.setattr(storage, "collect_if_changed", lambda: None)
    with pytest.raises(KeyboardInterrupt):
        serve.Command(stdout=Interrupted()).prepare("http://localhost", is_private=True)
    assert not User.objects.exists()


def test_two_first_starts_at_once_share_one_account_and_one_key(site, tmp_path):
    site.lend_static_files(tmp_path / "data")
    database = new_database()
    one, other = both = [Site(tmp_path / "data", **database) for _ in range(2)]
    with ExitStack() as stack:
        at_once(stack.enter_context, both)
        assert one.log.read_text().count("Password:") == 1
        editor = sign_in(one, one.password)
        editor.site = other
        assert "Site administration" in editor.reload().page


def test_a_full_disk_ends_a_command_in_one_line_and_the_next_start_works(site, tmp_path):
    resource = pytest.importorskip("resource")
    site.lend_static_files(tmp_path / "data")
    cramped = Site(tmp_path / "data", DATABASE_URL="")

    def refusal(*arguments, room):
        result = subprocess.run(
            [sys.executable, "manage.py", *arguments],
            cwd=ROOT,
            env=cramped.environment,
            capture_output=True,
            text=True,
            timeout=60,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        )
        [line] = result.stderr.splitlines()
        assert result.returncode == 1
        return line

    assert "Cannot use the database" in refusal("serve", f"--port={cramped.port}", room=200_000)
    with cramped:
        assert "Site administration" in sign_in(cramped, cramped.password).page
    assert "Cannot use the database" in refusal("prune_games", "--days=1", room=0)


def test_a_site_open_to_the_network_makes_no_account_and_answers_by_its_name(new_site):
    site = new_site("--host", "0.0.0.0", BOARDGAMES_SERVED_HOSTS="phones.test")
    log = site.log.read_text()
    assert f"http://phones.test:{site.port}/" in log
    assert ("createsuperuser" in log, "Password" in log) == (True, False)
    with urlopen(Request(site.url, headers={"Host": f"phones.test:{site.port}"})) as response:
        assert response.status == 200


def test_a_busy_port_gets_a_one_line_remedy(site):
    result = site.manage("serve", "--port", str(site.port))
    [line] = result.stderr.splitlines()
    assert (result.returncode, f"--port {site.port + 1}" in line) == (1, True)


def test_static_files_are_hashed_compressed_and_immutable(site):
    page = Remote(site).open("/ludo/tutorial").page
    script = page.values("src", type="module")[-1]
    with urlopen(Request(site.url + script, headers={"Accept-Encoding": "gzip"})) as response:
        assert "immutable" in response.headers["Cache-Control"]
        assert response.headers["Content-Encoding"] == "gzip"
    imports = re.findall(r'"\./(.*)";', Remote(site).open(script).page.html)
    assert imports
    assert all(re.fullmatch(r"[\w/]+\.[0-9a-f]{12}\.js", name) for name in imports)


@pytest.mark.parametrize("name", ["js/play/table.js", r"js\play\table.js"])
def test_imports_are_hashed_whichever_slash_the_system_uses(name):
    assert matches_patterns(name, [storage.StaticStorage.patterns[-1][0]])


def test_hsts_reaches_further_on_request(tmp_path):
    asked = {"BOARDGAMES_HSTS_SUBDOMAINS": "1", "BOARDGAMES_HSTS_PRELOAD": "1"}
    shown = Site(tmp_path, BOARDGAMES_URL="https://games.test", **asked).manage("diffsettings")
    assert "SECURE_HSTS_INCLUDE_SUBDOMAINS = True" in shown.stdout
    assert "SECURE_HSTS_PRELOAD = True" in shown.stdout


def test_a_refused_csrf_check_logs_its_cause(site):
    assert Remote(site).open("/feedback", {"message": "Hello"}).status == 403
    assert "Forbidden (CSRF cookie not set.): /feedback" in site.log.read_text()


def test_the_deployment_checks_are_clean_behind_https(tmp_path):
    site = Site(tmp_path, BOARDGAMES_URL="https://games.test", DATABASE_URL="")
    result = site.manage("check", "--deploy", "--fail-level", "WARNING")
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    "name",
    ["BOARDGAMES_URL", "BOARDGAMES_TRUSTED_PROXIES", "BOARDGAMES_RATE_LIMIT", "DATABASE_URL"],
)
def test_a_bad_setting_is_refused_by_name(tmp_path, name):
    result = Site(tmp_path, **{name: "nonsense"}).manage("serve", "--port", str(free_port()))
    [line] = result.stderr.splitlines()
    assert (result.returncode, name in line) == (1, True)


def test_a_backup_of_a_running_site_restores_whole(new_site, tmp_path):
    site = new_site(DATABASE_URL="")
    host = Remote(site).start(where="online")
    Remote(site).join(host)
    (site.folder / "uploads").mkdir()
    (site.folder / "uploads/box.small.webp").write_text("pixels")
    assert site.manage("backup", str(tmp_path / "site.zip")).returncode == 0
    assert "exists" in site.manage("backup", str(tmp_path / "site.zip")).stderr
    assert "is not empty" in site.manage("restore", str(tmp_path / "site.zip")).stderr

    restored = Site(tmp_path / "restored", DATABASE_URL="")
    assert restored.manage("restore", str(tmp_path / "site.zip")).returncode == 0
    if os.name == "posix":
        files = [path for path in restored.folder.rglob("*") if path.is_file()]
        assert [path.stat().st_mode & 0o777 for path in files] == [0o600] * 3
        assert restored.folder.stat().st_mode & 0o777 == 0o700
    (restored.folder / "static").rmdir()
    site.lend_static_files(restored.folder)
    with restored as host.site:
        assert host.reload().page.actions == ["roll"]
        assert Remote(host.site).open("/uploads/box.small.webp").page.html == "pixels"
        assert "Site administration" in sign_in(host.site, site.password).page


def killed_at(site, function, *arguments):
    """Run a command, and kill it when it first calls that function of `shutil`."""
    script = (
        f"import os, shutil; shutil.{function} = lambda *_: os._exit(9);"
        "from boardgames.cli import main; main()"
    )
    command = [sys.executable, "-c", script, *map(str, arguments)]
    assert subprocess.run(command, cwd=ROOT, env=site.environment).returncode == 9


@pytest.mark.skipif(os.name != "posix", reason="Windows keeps the name of an open file.")
def test_a_killed_backup_leaves_nothing_and_a_killed_restore_can_be_tried_again(new_site, tmp_path):
    site, shelf = new_site(DATABASE_URL=""), tmp_path / "shelf"
    shelf.mkdir()
    killed_at(site, "copyfileobj", "backup", shelf / "site.zip")
    assert list(shelf.iterdir()) == []

    (site.folder / "uploads").mkdir()
    (site.folder / "uploads/box.webp").write_text("pixels")
    site.manage("backup", str(shelf / "site.zip")).check_returncode()
    restored = Site(tmp_path / "restored", DATABASE_URL="")
    killed_at(restored, "move", "restore", shelf / "site.zip")
    # As if it had got a little further.
    (restored.folder / "uploads/box.webp").write_text("pix")
    restored.manage("restore", str(shelf / "site.zip")).check_returncode()
    files = {path.name for path in restored.folder.rglob("*") if path.is_file()}
    assert files == {"db.sqlite3", "secret_key", "box.webp"}
    assert (restored.folder / "uploads/box.webp").read_text() == "pixels"


@pytest.mark.parametrize(
    ("members", "reason"),
    [
        ({"../escaped": "x"}, "does not belong"),
        ({"uploads/../../escaped.webp": "x"}, "does not belong"),
        ({"secret_key": "x"}, "has no db.sqlite3"),
        ({"secret_key": "x", "db.sqlite3": "Some text. " * 99}, "not a database"),
        (None, "not a zip"),
    ],
)
def test_restore_refuses_what_is_no_backup_and_leaves_nothing(
    settings, tmp_path, monkeypatch, members, reason
):
    monkeypatch.setattr(connection, "vendor", "sqlite")
    settings.DATA_DIR, file = tmp_path / "data", tmp_path / "odd.zip"
    settings.DATA_DIR.mkdir()
    file.touch()
    for name, content in (members or {}).items():
        with ZipFile(file, "a") as archive:
            archive.writestr(name, content)
    with pytest.raises(CommandError, match=reason):
        call_command("restore", file)
    assert set(tmp_path.rglob("*")) == {settings.DATA_DIR, file}


def test_old_games_go_only_when_the_operator_says_so(db):
    Visitor().start().do("roll")
    Match.objects.update(moved_at=timezone.now() - timedelta(days=31))
    recent, out = Visitor().start().match, StringIO()
    call_command("prune_games", "--days=30", "--dry-run", stdout=out)
    assert (out.getvalue(), Match.objects.count()) == ("Games to delete: 1\n", 2)
    call_command("prune_games", "--days=30", stdout=out)
    assert (list(Match.objects.all()), Action.objects.count()) == ([recent], 0)


def test_stalled_posts_do_not_hold_the_site_up(site):
    head = b"POST /feedback HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\nCookie: csrftoken="
    head += b"a" * 32 + b"\r\nContent-Type: application/x-www-form-urlencoded\r\n\r\nmessage=half"
    with ExitStack() as stack:
        for _ in range(12):
            stack.enter_context(socket.create_connection(("127.0.0.1", site.port))).sendall(head)
        assert site.is_up()


def test_two_duplicates_at_once_make_two_copies(new_site):
    site = new_site()
    editor = sign_in(site, site.password).open("/admin/tutorials/tutorial/1/change/")
    token = {"csrfmiddlewaretoken": editor.page.fields["csrfmiddlewaretoken"]}
    paths = [f"/admin/tutorials/{model}/1/duplicate/" for model in ("tutorial", "step")] * 2
    replies = at_once(lambda path: editor.request(path, token), paths)
    assert len({address for status, address, _ in replies if status == 200}) == 4

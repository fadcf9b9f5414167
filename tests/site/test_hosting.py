"""What an operator does: start, configure, back up, restore and prune."""

import re
import socket
from contextlib import ExitStack
from datetime import timedelta
from io import StringIO
from urllib.request import Request, urlopen
from zipfile import ZipFile

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.play.models import Action, Match
from tests.servers import Site, eventually, free_port
from tests.visitors import Remote, Visitor, at_once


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


def test_workers_do_not_outlive_a_killed_supervisor(new_site):
    site = new_site("--workers", "2")
    site.process.kill()

    def is_refused():
        try:
            Remote(site).open("/healthz")
        except OSError:
            return True
        return False

    assert eventually(is_refused)


def test_static_files_are_hashed_compressed_and_immutable(site):
    page = Remote(site).open("/ludo/tutorial").page
    script = page.values("src", type="module")[0]
    with urlopen(Request(site.url + script, headers={"Accept-Encoding": "gzip"})) as response:
        assert "immutable" in response.headers["Cache-Control"]
        assert response.headers["Content-Encoding"] == "gzip"
    imports = re.findall(r'"\./(.*)";', Remote(site).open(script).page.html)
    assert imports
    assert all(re.fullmatch(r"[\w/]+\.[0-9a-f]{12}\.js", name) for name in imports)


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
    (site.folder / "uploads/box.webp").write_text("pixels")
    assert site.manage("backup", str(tmp_path / "site.zip")).returncode == 0
    assert "exists" in site.manage("backup", str(tmp_path / "site.zip")).stderr

    ZipFile(tmp_path / "site.zip").extractall(tmp_path / "restored")
    site.lend_static_files(tmp_path / "restored")
    with Site(tmp_path / "restored", DATABASE_URL="") as host.site:
        assert host.reload().page.actions == ["roll"]
        assert Remote(host.site).open("/uploads/box.webp").page.html == "pixels"
        assert "Site administration" in sign_in(host.site, site.password).page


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

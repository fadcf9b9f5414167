"""Games on real servers: races, streams, restarts, and PostgreSQL."""

import signal
import sys
from urllib.request import urlopen

import pytest

from tests.servers import Postgres, eventually
from tests.visitors import Remote, at_once

pytestmark = pytest.mark.slow

SNAKES = "snakes-and-ladders"


def listen(site, visitor):
    """The versions that a game's stream announces."""
    with urlopen(f"{site.url}{visitor.path}/events", timeout=30) as stream:
        assert stream.headers["Content-Type"] == "text/event-stream"
        for line in stream:
            if line.startswith(b"data:"):
                yield int(line[5:])


@pytest.fixture
def two_workers(new_site):
    return new_site("--workers", "2")


def test_races_on_two_workers_have_one_winner(two_workers):
    family = Remote(two_workers).start(SNAKES, dice="own")
    fields = family.page.fields | {"action": "r3"}
    replies = at_once(lambda visitor: visitor.request(family.path, fields), [family] * 20)
    assert {status for status, _, _ in replies} == {200}
    assert (family.reload().page.position, family.version) == ("red=3 blue=0 turn=blue", 1)

    for players, seated in ((2, 1), (4, 3)):
        host = Remote(two_workers).start(where="online", players=players)
        guests = [Remote(two_workers).open(host.path) for _ in range(5)]
        at_once(lambda guest: guest.do("join"), guests)
        assert sum("Watching" not in guest.reload().page for guest in guests) == seated

    pupils = [Remote(two_workers) for _ in range(30)]
    at_once(lambda pupil: pupil.start(where="online"), pupils)
    assert len({pupil.path for pupil in pupils if pupil.status == 200}) == 30


def test_a_stream_sends_the_version_on_connecting_and_on_each_change(site):
    host = Remote(site).start(where="online")
    versions = listen(site, host)
    assert next(versions) == 0
    Remote(site).join(host)
    assert next(versions) == 1
    host.reload().do("roll")
    assert next(versions) == 2
    assert Remote(site).open("/ludo/play/nothing/events").status == 404


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send SIGINT to a process.")
@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_ends_open_streams_cleanly(new_site, workers):
    site = new_site("--workers", workers)
    versions = listen(site, Remote(site).start(where="online"))
    next(versions)
    site.process.send_signal(signal.SIGINT)
    assert set(versions) <= {0}
    site.process.wait(30)
    assert "ERROR" not in site.log.read_text()
    assert "Traceback" not in site.log.read_text()


def test_a_game_goes_on_across_two_servers_and_a_restart_of_their_database(new_site):
    with Postgres() as postgres:
        shared = {"DATABASE_URL": postgres.url, "BOARDGAMES_SECRET_KEY": "shared"}
        one, other = new_site(**shared), new_site(**shared)
        ana = Remote(one).start(SNAKES, "red=80 blue=81", where="online")
        bo = Remote(other).join(ana)
        versions = listen(other, bo)
        assert next(versions) == 1

        postgres.stop()
        answers = at_once(lambda path: Remote(one).open(path), ["/healthz", ana.path])
        assert [answer.status for answer in answers] == [503, 503]
        assert "Back in a moment" in answers[1].page
        postgres.start()
        eventually(lambda: one.is_up() and other.is_up())

        rolls = 0
        while "rematch" not in ana.reload().page.actions:
            mover = ana if ana.page.actions else bo.reload()
            rolls += 1
            assert mover.do("roll").version == rolls + 1
        assert rolls + 1 in versions
        assert bo.reload().page.position == ana.page.position
        assert "ERROR" in one.log.read_text()

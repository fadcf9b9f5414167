"""The limits hold on a real server that has little memory and CPU time to spend."""

import pytest

from tests.disturbances import MB, add_picture, picture, sign_in, upload

pytestmark = pytest.mark.slow

resource = pytest.importorskip("resource")
HEAD = b"---\ngame: ludo\nslug: big\ntitle: Big\n---\n## Step\n"


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can cap another process.")
def test_input_at_and_past_the_limits_is_answered_under_a_cap(new_site):
    site = new_site()
    editor = sign_in(site)
    resource.prlimit(site.process.pid, resource.RLIMIT_DATA, (1024 * MB, 1024 * MB))
    resource.prlimit(site.process.pid, resource.RLIMIT_CPU, (90, 90))

    for content, answer in [
        (picture("RGBA", (10_000, 6000)), "added successfully"),
        (picture("1", (30_000, 30_000)), "at most 60 megapixels"),
        (picture("RGB", (10_000, 6000), "WEBP"), "at most 30 megapixels"),
        (bytes(50 * MB), "at most 20 MB"),
    ]:
        assert answer in add_picture(editor, content)

    for filler, answer in [
        (b"x" * 60 * MB, "at most 50 MB"),
        (b"x\r" * 2 * MB, "at most 20,000 characters"),
        (b"## x\n" * (MB - 20), "at most 100 steps"),
        (b"```diagam" * (MB // 2), "at most 20,000 characters"),
        (b"~~~a\n~~~\n" * (MB // 2), "at most 20,000 characters"),
    ]:
        assert answer in upload(editor, "/admin/tutorials/tutorial/import/", "file", HEAD + filler)

    for query, answer in [("size=99999", "2,048"), (f"moves={'r1+' * 9000}", "at most 200")]:
        assert answer in editor.open(f"/ludo/diagram.png?{query}").page
    assert site.is_up()

"""The limits hold on a real server that has little memory and CPU time to spend."""

from io import BytesIO
from urllib.request import Request

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from PIL import Image

from tests.pages import Page
from tests.visitors import Remote

resource = pytest.importorskip("resource")
HEAD = b"---\ngame: ludo\nslug: big\ntitle: Big\n---\n## Step\n"
MB = 2**20


def png(mode, size):
    output = BytesIO()
    Image.new(mode, size).save(output, "PNG", compress_level=1)
    return output.getvalue()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can cap another process.")
def test_input_at_and_past_the_limits_is_answered_under_a_cap(new_site):
    site = new_site()
    editor = Remote(site).open("/admin/").send(username="admin", password=site.password)
    resource.prlimit(site.process.pid, resource.RLIMIT_DATA, (1024 * MB, 1024 * MB))
    resource.prlimit(site.process.pid, resource.RLIMIT_CPU, (90, 90))

    def upload(path, name, content, **fields):
        fields = {k: v for k, v in editor.open(path).page.fields.items() if v} | fields
        body = encode_multipart(BOUNDARY, fields | {name: SimpleUploadedFile("file", content)})
        request = Request(site.url + path, body, {"Content-Type": MULTIPART_CONTENT})
        with editor.opener.open(request) as response:
            return Page(response.read().decode())

    picture = {"title": "Big", "figures-0-kind": "picture", "figures-0-alt": "Big"}
    for content, answer in [
        (png("RGBA", (10_000, 6000)), "added successfully"),
        (png("1", (30_000, 30_000)), "at most 60 megapixels"),
        (bytes(50 * MB), "at most 20 MB"),
    ]:
        path = "/admin/tutorials/step/add/?tutorial=1"
        assert answer in upload(path, "figures-0-upload", content, **picture)

    for filler, answer in [
        (b"x" * 60 * MB, "at most 50 MB"),
        (b"x\r" * 2 * MB, "at most 20,000 characters"),
        (b"## x\n" * (MB - 20), "at most 100 steps"),
        (b"```diagam" * (MB // 2), "at most 20,000 characters"),
        (b"~~~a\n~~~\n" * (MB // 2), "at most 20,000 characters"),
    ]:
        assert answer in upload("/admin/tutorials/tutorial/import/", "file", HEAD + filler)

    for query, answer in [("size=99999", "2,048"), (f"moves={'r1+' * 9000}", "at most 200")]:
        assert answer in editor.open(f"/ludo/diagram.png?{query}").page
    assert site.is_up()

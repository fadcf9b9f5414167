import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import uharfbuzz
from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.files.storage import FileSystemStorage
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from games.drawing.png import DEVANAGARI

SUBSET = "fonts/Baloo2-Devanagari.ttf"
#: As the `unicode-range` in devanagari.css: the script, its joiners and the dotted circle.
LETTERS = (*range(0x900, 0x980), 0x200C, 0x200D, 0x25CC)


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed and compressed files once they are collected, and the plain sources until then."""

    # Our modules import each other's hashed names. Django's own switch for this would also apply
    # to the libraries' scripts, and fail on them.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        # On Windows, the names that this is matched with have backslashes.
        (r"js[\/]*.js", ((r'(?P<matched>"(?P<url>\.\.?/[\w/]+\.js)")(?=[;)])', '"%(url)s"'),)),
    )

    def stored_name(self, name: str) -> str:
        return str(super().stored_name(name)) if self.hashed_files else name


class FontFinder(finders.BaseFinder):
    """Finds one file, which it makes: Baloo 2 with only its Devanagari, at 60% of the download."""

    def find(self, path: str, find_all: bool = False) -> Any:
        if Path(path) != Path(SUBSET):
            return []
        found = _with_subset(settings.COMPILED_DIR).path(SUBSET)
        return [found] if find_all else found

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterable[Any]:
        return [(SUBSET, _with_subset(settings.COMPILED_DIR))]


@cache
def _with_subset(folder: Path) -> FileSystemStorage:
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(LETTERS)
    font = uharfbuzz.subset(uharfbuzz.Face(Path(DEVANAGARI).read_bytes()), wanted).blob.data
    path = folder / SUBSET
    # `serve` comes here first, so its workers find the file written.
    if not path.exists() or path.read_bytes() != font:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(font)
    return FileSystemStorage(folder)


def collect_if_changed() -> None:
    """Run `collectstatic`, which takes seconds, unless the sources are as they last were."""
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, source in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + Path(source.path(name)).read_bytes())
    stamp = Path(settings.STATIC_ROOT) / ".sources"
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        # If a full disk cut the last manifest short, `collectstatic` would fail on reading it.
        stamp.with_name(StaticStorage.manifest_name).unlink(missing_ok=True)
        call_command("collectstatic", interactive=False, clear=True, verbosity=0)
        stamp.write_text(digest.hexdigest())

"""Changes an editors' translation."""

from tutorials.models import Translation
from tutorials.translating.memory import Entry, Words
from tutorials.translating.segments import Original


def row(original: Original, language: str) -> Translation:
    key = {"language": language, "kind": original.kind, "original_id": original.subject.pk}
    return Translation.objects.filter(**key).first() or Translation(**key)


def note(changes: Words, place: str, source: str, words: str, former: Entry | None) -> None:
    """Add a translation to the changes. It replaces the editors' own of an earlier wording."""
    pairs = changes.setdefault(place, {})
    if former and former.is_own:
        pairs.setdefault(former.made_from, "")
    pairs[source] = words

"""Exports and imports translations as PO files: the content's, and the interface's."""

import hashlib
from collections import defaultdict
from typing import Any

import polib
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.errors import excerpt
from games.web import languages
from tutorials.authoring import history, store
from tutorials.authoring.files.faults import Fault
from tutorials.models import Game, Translation
from tutorials.translating import interface, memory, po, saving
from tutorials.translating.segments import Original, originals

#: The header by which the interface's file is told from the content's.
TEXTS, INTERFACE = "X-Texts", "interface"


def export_content(language: str, game: Game | None = None) -> str:
    file, stored = polib.POFile(wrapwidth=0), memory.stored(language)
    file.metadata = interface.metadata(language)
    for original in (each for each in originals(game) if each.language != language):
        own = stored.get((original.kind, original.subject.pk), Translation()).words
        entries = memory.entries(original, language, own)
        for entry in {(each.segment.place, each.source): each for each in entries}.values():
            file.append(
                polib.POEntry(
                    msgctxt=memory.context(original, entry.segment),
                    msgid=entry.source,
                    msgstr=entry.words,
                    flags=["fuzzy"] if entry.is_outdated else [],
                    previous_msgid=entry.made_from if entry.is_outdated else None,
                    comment="" if entry.is_outdated else _mark(entry.words, is_own=entry.is_own),
                )
            )
    return str(file)


def _mark(words: object, *, is_own: bool) -> str:
    """Tells an import whose words these were, and that the translator has left them as they are."""
    digest = hashlib.sha256(repr(words).encode()).hexdigest()[:8]
    return f"{'exported' if is_own else 'shipped'} {digest}" if words else ""


def _is_stale(entry: polib.POEntry, words: object, *, site_has_own: bool) -> bool:
    """Untouched words never replace the editors' own, and ours never become theirs."""
    marks = {_mark(words, is_own=False), _mark(words, is_own=site_has_own)}
    return any(mark in entry.comment for mark in marks)


def export_interface(language: str) -> str:
    ours, own = map(interface.read, interface.files(language))
    file = interface.catalog(language, ours | own)
    file.metadata[TEXTS] = INTERFACE
    for entry in file.translated_entries():
        mark = _mark(_forms(entry), is_own=interface.key(entry) in own)
        entry.comment = f"{entry.comment}\n{mark}".strip()
    return str(file)


def load(data: bytes, user: Any = None) -> list[str]:
    """Import a file, whole or not at all. Return what there is to say, or raise `Fault`."""
    catalog, language, doubt = po.read(data)
    entries = [entry for entry in catalog if entry.translated() or _is_half_done(entry)]
    # Every text of the content has a context, and few of the interface have.
    is_interface = catalog.metadata.get(TEXTS) == INTERFACE or any(
        not e.msgctxt and e.occurrences for e in catalog
    )
    notes = _load_interface(entries, language) if is_interface else _load(entries, language, user)
    if count := len(catalog.fuzzy_entries()):
        message = ngettext(
            "%(count)s text is marked as needing work, and was left as it is.",
            "%(count)s texts are marked as needing work, and were left as they are.",
            count,
        )
        notes.append(message % {"count": count})
    return [*notes, *filter(None, [doubt])]


def _is_half_done(entry: polib.POEntry) -> bool:
    return any(entry.msgstr_plural.values()) and not (entry.fuzzy or entry.obsolete)


def _changed(count: int, language: str) -> str:
    message = ngettext(
        "%(count)s text has a new translation in %(language)s.",
        "%(count)s texts have a new translation in %(language)s.",
        count,
    )
    return message % {"count": count, "language": languages.get(language).name}


@store.exclusively()
def _load(entries: list[polib.POEntry], language: str, user: Any) -> list[str]:
    known = {each.name: each for each in originals()}
    same = {name for name, each in known.items() if each.language == language}
    games = {"", *Game.objects.values_list("slug", flat=True)}
    by_name, notes, count = defaultdict(list), list[str](), 0
    for entry in entries:
        name, _space, place = (entry.msgctxt or "").partition(" ")
        if not place or entry.msgid_plural or name.partition("/")[0] not in games:
            message = _(
                "The msgctxt “%(context)s” names nothing on this site. Start from an export."
            )
            raise Fault(entry.linenum, message % {"context": excerpt(entry.msgctxt or "")})
        if name in same:
            message = _("This text is written in the file’s language. Check the header’s Language.")
            raise Fault(entry.linenum, message)
        if name in known and any(each.place == place for each in known[name].segments):
            by_name[name].append(entry)
        else:
            message = _("Line %(line)s: “%(context)s” is no longer on the site, and was left out.")
            notes.append(message % {"line": entry.linenum, "context": entry.msgctxt})
    for name, own in by_name.items():
        count += _load_one(known[name], own, language, user, notes)
    return [_changed(count, language), *notes]


def _load_one(
    original: Original, entries: list[polib.POEntry], language: str, user: Any, notes: list[str]
) -> int:
    row, changes, count = saving.row(original, language), memory.Words(), 0
    now = list(memory.entries(original, language, row.words))
    for entry in entries:
        here = [each for each in now if memory.context(original, each.segment) == entry.msgctxt]
        segment = here[0].segment
        try:
            words = segment.clean(entry.msgstr)
        except ValidationError as error:
            raise Fault(entry.linenum, error.messages[0]) from error
        former = next((each for each in here if entry.msgid in (each.source, each.made_from)), None)
        # What comes with the site must not become the editors' own by a round trip.
        if former and (former.made_from, former.words) == (entry.msgid, words):
            continue
        if _is_stale(entry, entry.msgstr, site_has_own=bool(former and former.is_own)):
            message = _(
                "Line %(line)s: the site’s translation is newer than the file’s, and stays."
            )
            notes.append(message % {"line": entry.linenum})
            continue
        if not any(each.source == entry.msgid for each in here):
            message = _(
                "Line %(line)s: the original has changed, so this translation is out of date."
            )
            notes.append(message % {"line": entry.linenum})
        saving.note(changes, segment.place, entry.msgid, words, former)
        count += 1
    if changes:
        row.words = memory.overlaid(row.words, changes)
        row.save()
        history.record(row, user, _("Imported from a file."))
    return count


def _load_interface(entries: list[polib.POEntry], language: str) -> list[str]:
    texts, (shipped, path) = interface.texts(), interface.files(language)
    ours, own = interface.read(shipped), interface.read(path)
    before, count = ours | own, 0
    for entry in entries:
        if not (original := texts.get(key := interface.key(entry))):
            continue
        if _is_stale(entry, _forms(entry), site_has_own=key in own):
            continue
        _check_interface(original, entry, language)
        count += _forms(entry) != _forms(before.get(key))
        own[key] = entry
    # What is the same as ours is left out, so that an upgrade can improve it.
    own = {key: entry for key, entry in own.items() if _forms(entry) != _forms(ours.get(key))}
    file = polib.POFile(wrapwidth=0)
    file.metadata = interface.metadata(language)
    file.extend(own.values())
    interface.write(path, str(file).encode())
    return [_changed(count, language), _("Readers get them once the site has been started again.")]


def _forms(entry: polib.POEntry | None) -> object:
    return entry and (entry.msgstr, sorted(entry.msgstr_plural.items()))


def _check_interface(original: polib.POEntry, entry: polib.POEntry, language: str) -> None:
    wanted = interface.plural_count(language) if original.msgid_plural else 0
    if sorted(n for n, words in entry.msgstr_plural.items() if words) != list(range(wanted)):
        message = _("This text needs %(count)s forms, one for each kind of number.")
        raise Fault(entry.linenum, message % {"count": wanted or 1})
    if wrong := interface.misfit(original, entry):
        message = _(
            "%(mark)s must be in the translation just as it is in the original, or in neither."
        )
        raise Fault(entry.linenum, message % {"mark": wrong})

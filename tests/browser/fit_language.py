"""A made-up language of long words, which is written from right to left."""

import re
from math import ceil

from tutorials.translating import interface

CODE = "ar-xb"
#: Arabic letters would join, and so take less room than the Latin ones.
LETTERS = str.maketrans("abcdefghijklmnopqrstuvwxyz", "אבכדהפגחיטקלמנעפקרסתושצזטז")
KEPT = re.compile(rf"({interface.PLACEHOLDER.pattern}|&#?\w+;)")


def lengthened(word):
    """By 35%, and by more if it is short."""
    letters = word[0].lower().translate(LETTERS)
    return (letters * 2)[: ceil(len(letters) * 1.35)]


def translation(text):
    parts = KEPT.split(text)
    parts[::2] = [re.sub("[A-Za-z]+", lengthened, part) for part in parts[::2]]
    return "".join(parts)


def install(data_folder):
    """As an owner would add a language."""
    catalog = interface.catalog(CODE, {})
    for entry in catalog:
        if entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(
                entry.msgstr_plural, translation(entry.msgid_plural)
            )
        else:
            entry.msgstr = translation(entry.msgid)
    folder = data_folder / "uploads/locale"
    folder.mkdir(parents=True, exist_ok=True)
    catalog.save(folder / f"{CODE}.po")

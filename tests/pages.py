"""Reads a page as a browser would: its text, its boards and what its forms would send."""

import re
from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.html = response if isinstance(response, str) else response.text
        self.elements, self.fields, self._words, self._open = [], {}, [], None
        #: The search box on another page is none of that page's fields.
        self._is_aside = False
        self.feed(self.html)

    def handle_starttag(self, tag, pairs):
        attributes = {name: value or "" for name, value in pairs}
        self.elements.append((tag, attributes))
        name, kind = attributes.get("name"), attributes.get("type")
        if tag == "form":
            self._is_aside = (
                attributes.get("action") == "/search" and "Rule search" not in self.html
            )
        if self._is_aside:
            return
        if tag in ("select", "textarea"):
            self._open = (tag, name)
            self.fields[name] = "" if tag == "textarea" else None
        elif tag == "option":
            if "selected" in attributes or self.fields[self._open[1]] is None:
                self.fields[self._open[1]] = attributes["value"]
        elif tag == "input" and name and kind not in ("submit", "file"):
            if kind == "checkbox" and "checked" in attributes:
                self.fields.setdefault(name, []).append(attributes.get("value", "on"))
            elif kind not in ("checkbox", "radio") or "checked" in attributes:
                self.fields[name] = attributes.get("value", "")

    def handle_endtag(self, tag):
        self._is_aside &= tag != "form"
        if tag in ("select", "textarea"):
            self._open = None

    def handle_data(self, data):
        self._words.append(data)
        if self._open and self._open[0] == "textarea":
            self.fields[self._open[1]] = data.removeprefix("\n")

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return self.text

    @property
    def text(self):
        return re.sub(r"\s+", " ", "".join(self._words))

    def values(self, attribute, **having):
        """That attribute of each element that has it, and the others given."""
        found = (a for _, a in self.elements if attribute in a and having.items() <= a.items())
        return [attributes[attribute] for attributes in found]

    @property
    def rows(self):
        """The text of each cell of each table row."""
        rows = re.findall(r"<tr>(.*?)</tr>", self.html, re.S)
        cells = (re.findall(r"<t[hd].*?</t[hd]>", row, re.S) for row in rows)
        return [[Page(cell).text.strip() for cell in row] for row in cells]

    @property
    def position(self):
        return self.values("data-position")[0]

    @property
    def actions(self):
        return self.values("value", name="action")

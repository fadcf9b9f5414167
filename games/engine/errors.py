class RuleError(ValueError):
    """A position, action or option that the rules refuse.

    `str(error)` is English and fit to show a person. `template` and `params` let the site
    translate it, and `field` names the part of a diagram or exercise that is at fault.
    """

    def __init__(self, code: str, template: str, /, **params: object) -> None:
        super().__init__(code, template)
        self.code = code
        self.template = template
        self.params = params
        self.field = ""

    def __str__(self) -> str:
        return self.template % self.params


def gettext_noop(template: str) -> str:
    """Mark a message for `makemessages`, as Django's function of this name does."""
    return template


class Counted(str):
    """A message in the English form for a count, which remembers what a translation needs."""

    forms: tuple[str, str, int]


def ngettext_noop(singular: str, plural: str, count: int) -> str:
    """Mark a message in which this count stands beside a noun."""
    message = Counted(singular if count == 1 else plural)
    message.forms = singular, plural, count
    return message


class SideName(str):
    """A parameter that the site translates too."""


def named(side: str) -> SideName:
    """A side as a parameter, where a message speaks of it and not of its notation."""
    return SideName(side.title())


class Large(int):
    """A parameter whose thousands are set apart, in the way of the reader's language."""

    def __str__(self) -> str:
        return f"{self:,}"


def excerpt(value: object) -> str:
    """As much of a refused value as a message can show."""
    text = "".join(c if c.isprintable() else "\ufffd" for c in str(value)[:41])
    return text if len(text) <= 40 else f"{text[:40]}…"

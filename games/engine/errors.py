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


def excerpt(value: object) -> str:
    """As much of a refused value as a message can show."""
    text = "".join(c if c.isprintable() else "\ufffd" for c in str(value)[:41])
    return text if len(text) <= 40 else f"{text[:40]}…"

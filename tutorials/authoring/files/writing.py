import hashlib
import json
from collections.abc import Iterator

from tutorials import text
from tutorials.authoring.files import escapes, front
from tutorials.models import Figure, Part, Tutorial, parts_of
from tutorials.models.written import own_language


def write(tutorial: Tutorial, *, stamped: bool = True) -> str:
    """The tutorial's file, its unpublished steps included."""
    steps = list(map(step_text, parts_of(tutorial)))
    values = {"game": tutorial.game.slug, "slug": tutorial.slug, **heading(tutorial)}
    if tutorial.language != own_language():
        values["written-in"] = tutorial.language
    if stamped:
        values["exported"] = " ".join([digest(heading(tutorial)), *map(digest, steps)])
    quoted = {key: front.write(text.one_line(value)) for key, value in values.items() if value}
    return "\n\n".join([_block("---", quoted, "---"), *steps]) + "\n"


def heading(tutorial: Tutorial) -> dict[str, str]:
    layout = "" if tutorial.layout == Tutorial.Layout.STEPS else tutorial.layout
    values = {"title": tutorial.title, "summary": tutorial.summary, "layout": layout}
    return {key: text.one_line(value) for key, value in values.items()}


def step_text(part: Part) -> str:
    return "\n\n".join(filter(None, _chunks(part)))


def digest(written: str | dict[str, str]) -> str:
    """Exported files hold these, so the recipe must stay."""
    return hashlib.sha256(json.dumps(written).encode()).hexdigest()[:6]


def _chunks(part: Part) -> Iterator[str]:
    step = part.step
    yield f"## {escapes.escape_title(text.one_line(step.title))}"
    values = {"key": step.key, "draft": "" if step.published else "yes", "explains": step.explains}
    yield _block("```step", values, "```")
    yield escapes.escape(text.tidy(step.text))
    for figure in part.figures:
        values = figure.values() | {"key": figure.key}
        if values.get("show") == Figure.Show.AFTER:
            del values["show"]
        yield _block(f"```{figure.kind}", values, "```")
        yield escapes.escape(text.tidy(figure.text))


def _block(opening: str, values: dict[str, str], closing: str) -> str:
    lines = [
        value if key in Figure.LISTED else f"{key}: {text.one_line(value)}"
        for key, value in values.items()
        if value
    ]
    return "\n".join([opening, *lines, closing])

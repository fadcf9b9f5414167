from collections.abc import Iterator

from tutorials import editing, text
from tutorials.editing import Part
from tutorials.files import escapes, front
from tutorials.models import Figure, Tutorial


def write(tutorial: Tutorial) -> str:
    """The tutorial's file, its draft steps included."""
    values = {
        "game": tutorial.game.slug,
        "slug": tutorial.slug,
        "title": tutorial.title,
        "summary": tutorial.summary,
        "layout": "" if tutorial.layout == Tutorial.Layout.STEPS else tutorial.layout,
    }
    quoted = {key: front.write(text.one_line(value)) for key, value in values.items() if value}
    chunks = (chunk for part in editing.parts(tutorial) for chunk in _chunks(part) if chunk)
    return "\n\n".join([_block("---", quoted, "---"), *chunks]) + "\n"


def _chunks(part: Part) -> Iterator[str]:
    step = part.step
    yield f"## {escapes.escape_title(text.one_line(step.title))}"
    values = {"key": step.key, "draft": "" if step.published else "yes", "explains": step.explains}
    yield _block("```step", values, "```")
    yield escapes.escape(text.tidy(step.text))
    for figure in part.figures:
        values = {name: getattr(figure, name) for name in Figure.FIELDS[figure.kind]}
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

from typing import NamedTuple

from tutorials.models.figure import Figure
from tutorials.models.tutorial import Step, Tutorial


class Part(NamedTuple):
    """A step with its figures, saved or not."""

    step: Step
    figures: list[Figure]

    @property
    def texts(self) -> tuple[str, ...]:
        """The opening text, and the text after each figure."""
        return self.step.text, *(figure.text for figure in self.figures)


def parts_of(tutorial: Tutorial, **only: str) -> list[Part]:
    found = {step.pk: Part(step, []) for step in tutorial.steps.filter(**only)}
    for figure in Figure.objects.filter(step__in=found):
        found[figure.step_id].figures.append(figure)
    return list(found.values())

"""The kinds of figure. Each class says what its kind holds, checks it, and shows it."""

from tutorials.figures.base import Shown
from tutorials.figures.diagram import ShownDiagram
from tutorials.figures.exercise import ShownExercise
from tutorials.figures.picture import ShownPicture
from tutorials.figures.quiz import ShownQuiz

KINDS: dict[str, type[Shown]] = {
    "diagram": ShownDiagram,
    "exercise": ShownExercise,
    "quiz": ShownQuiz,
    "picture": ShownPicture,
}

"""Where editors write. Importing these modules registers their pages."""

from tutorials.admin import game, step, tutorial

__all__ = ["game", "step", "tutorial"]

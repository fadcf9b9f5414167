"""Where editors write. Importing these modules registers their pages."""

from tutorials.admin import game, page, step, tutorial

__all__ = ["game", "page", "step", "tutorial"]

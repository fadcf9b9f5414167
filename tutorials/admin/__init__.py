"""Where editors write. Importing these modules registers their pages."""

from tutorials.admin import game, page, site, step, translation, tutorial

__all__ = ["game", "page", "site", "step", "translation", "tutorial"]

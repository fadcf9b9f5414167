from tutorials.models.draft import Draft, EarlierDraft, Receipt
from tutorials.models.edition import Edition
from tutorials.models.figure import Figure
from tutorials.models.game import Game
from tutorials.models.page import Page
from tutorials.models.parts import Part, parts_of
from tutorials.models.shipped import Shipped
from tutorials.models.site import SiteTexts
from tutorials.models.translation import Translation
from tutorials.models.tries import FirstAnswer
from tutorials.models.tutorial import Step, Tutorial

__all__ = [
    "Draft",
    "EarlierDraft",
    "Edition",
    "Figure",
    "FirstAnswer",
    "Game",
    "Page",
    "Part",
    "Receipt",
    "Shipped",
    "SiteTexts",
    "Step",
    "Translation",
    "Tutorial",
    "parts_of",
]

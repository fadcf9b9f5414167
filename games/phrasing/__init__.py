"""Puts events and positions into words. This, and each game's `phrases`, is what translates."""

from games.phrasing.base import Phrasebook
from games.phrasing.names import COLOR_NAMES, Names, computer_name, side_name, turn_headline
from games.phrasing.race import BasePhrases
from games.phrasing.sentences import Reason, listed

__all__ = [
    "COLOR_NAMES",
    "BasePhrases",
    "Names",
    "Phrasebook",
    "Reason",
    "computer_name",
    "listed",
    "side_name",
    "turn_headline",
]

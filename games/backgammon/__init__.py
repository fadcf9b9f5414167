"""Backgammon, one game at a time and without the doubling cube."""

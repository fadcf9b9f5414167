"""Checkers, as it is played in America and England."""

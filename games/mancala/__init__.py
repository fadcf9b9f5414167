"""Mancala, by the rules of Kalah."""

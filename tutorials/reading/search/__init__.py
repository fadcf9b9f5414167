"""Finds the sentences that answer a question about the rules."""

"""Translations: their texts, how readers get them, and the files in which they travel."""

"""The games: a plain Python library, with one Django app, `games.play`, on top."""

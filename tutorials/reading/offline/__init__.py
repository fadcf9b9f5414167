"""What a browser saves of a game, to read and answer it with no network."""

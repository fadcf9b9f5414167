"""What players post: the set-up of a game, and commands at its table."""

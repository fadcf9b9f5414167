"""What the rules of every game share. Nothing here imports Django."""

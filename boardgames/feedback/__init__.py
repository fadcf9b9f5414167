"""What visitors tell the editors."""

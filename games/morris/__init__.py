"""Nine Men's Morris, with flying."""

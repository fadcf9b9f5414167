"""Tutorials and rules pages: their models, reading views, admin and file format."""

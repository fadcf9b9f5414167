"""Draws any game's diagrams as SVG. Nothing here imports Django.

Colors are hex attributes, so that a picture stands alone, and classes let a page's CSS darken it.
"""

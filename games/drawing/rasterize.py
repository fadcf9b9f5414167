"""A program that reads SVG and writes PNG: `python rasterize.py SIDE FONT`.

resvg holds the interpreter's lock while it draws, so in the site's process it would stop all games.
"""

import os
import sys

import resvg_py

if __name__ == "__main__":
    side, font = sys.argv[1:]
    if sys.platform != "win32":
        os.nice(10)
    picture = resvg_py.svg_to_bytes(
        svg_string=sys.stdin.buffer.read().decode(),
        width=int(side),
        height=int(side),
        # Without a font of its own, resvg silently leaves the text out.
        skip_system_fonts=True,
        font_files=[font],
        sans_serif_family="Source Sans Pro",
    )
    sys.stdout.buffer.write(picture)

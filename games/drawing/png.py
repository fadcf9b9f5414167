"""Turns our SVG into PNG, alone or on a card for link previews."""

import re
from html import escape
from io import BytesIO
from typing import NamedTuple

import fontpkg_baloo_2
import resvg_py
import uharfbuzz
from font_source_sans_pro import font_files_ttf
from PIL import Image

from games.drawing.palette import INK, PAPER, SHADES

MAX_SIDE = 2048
CARD = (1200, 630)
BOLD, REGULAR = font_files_ttf["SourceSansProBold"], font_files_ttf["SourceSansPro"]
#: Every weight is in this one file, and Latin letters too.
DEVANAGARI = str(fontpkg_baloo_2.ROOT / "files/Baloo2[wght].ttf")
_LETTERS = "\u0900-\u097f"


class _Type(NamedTuple):
    family: str
    file: str
    size: int
    weight: int

    @classmethod
    def of(cls, text: str, size: int, weight: int) -> "_Type":
        if re.search(f"[{_LETTERS}]", text):
            return cls("Baloo 2", DEVANAGARI, size, weight)
        return cls("Source Sans Pro", BOLD if weight > 400 else REGULAR, size, weight)

    def width(self, text: str) -> float:
        font = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(self.file)))
        font.set_variations({"wght": self.weight})
        glyphs = uharfbuzz.Buffer()
        glyphs.add_str(text)
        glyphs.script = "Deva" if self.file == DEVANAGARI else "Latn"
        glyphs.guess_segment_properties()
        uharfbuzz.shape(font, glyphs)
        advance = sum(glyph.x_advance for glyph in glyphs.glyph_positions)
        return float(advance * self.size / font.face.upem)

    def line(self, text: str, y: int) -> str:
        return (
            f'<text x="60" y="{y}" font-family="\'{self.family}\'" font-size="{self.size}" '
            f'font-weight="{self.weight}" fill="{INK}">{escape(text)}</text>'
        )


def png(svg: str, side: int) -> bytes:
    """The picture, fitted into a square with this side."""
    return _drawn(svg, side, [BOLD, DEVANAGARI])


def card(svg: str | None, title: str, footer: str) -> bytes:
    """A title beside a board, at the size that messengers show."""
    width, height = CARD
    shapes = [f'<rect width="{width}" height="{height}" fill="{PAPER}"/>']
    for n, shades in enumerate(SHADES.values()):
        shapes.append(f'<circle cx="{77 + n * 46}" cy="87" r="17" fill="{shades.main}"/>')
    font = _Type.of(title, 66, 700)
    lines = _wrap(title, font, 520 if svg else width - 120, most=5)
    shapes += [font.line(line, 190 + n * 79) for n, line in enumerate(lines)]
    font = _Type.of(footer, 34, 400)
    shapes += [font.line(line, height - 60) for line in _wrap(footer, font, 520, most=1)]
    words = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f"{''.join(shapes)}</svg>"
    )
    image = Image.open(BytesIO(_drawn(words, width, [BOLD, REGULAR, DEVANAGARI]))).convert("RGB")
    if svg:
        board = Image.open(BytesIO(png(svg, 560))).convert("RGBA")
        image.paste(board, (width - board.width - 35, (height - board.height) // 2), board)
    output = BytesIO()
    image.save(output, "PNG")
    return output.getvalue()


def _drawn(svg: str, side: int, fonts: list[str]) -> bytes:
    # resvg joins Devanagari's letters by itself, where Pillow needs a library of the system's.
    # But it takes a run's script from its first letter, so an unseen mark begins a new run.
    svg = re.sub(f">[^<>{_LETTERS}]+(?=[{_LETTERS}])", "\\g<0>\N{RIGHT-TO-LEFT MARK}", svg)
    return resvg_py.svg_to_bytes(
        svg_string=svg,
        width=side,
        height=side,
        # Without a font of its own, resvg silently leaves the text out.
        skip_system_fonts=True,
        font_files=fonts,
        sans_serif_family="Source Sans Pro",
    )


def _wrap(text: str, font: _Type, width: int, most: int) -> list[str]:
    lines: list[str] = []
    # XML has no place for these characters.
    for word in re.sub("[\x00-\x1f\ufffe\uffff]", " ", text).split():
        if lines and font.width(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    if len(lines) > most:
        lines[most - 1 :] = [f"{lines[most - 1]}…"]
    for n in range(len(lines)):
        while font.width(lines[n]) > width:
            lines[n] = f"{lines[n][:-2]}…"
    return lines

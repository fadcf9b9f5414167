"""Pictures draw Devanagari with its letters joined, and any title at all."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from games.drawing import png
from games.drawing.palette import PAPER

#: Joined, these three letters are one, and narrower than the two with no mark between them.
JOINED, APART = "क्ष", "कष"


def in_board(text):
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 300"><text y="99" font-size="50" '
        f'font-family="system-ui,sans-serif" font-weight="700">{text}</text></svg>'
    )
    return Image.open(BytesIO(png.png(svg, 300))).getbbox()[2]


def on_card(title, footer=""):
    """How far to the right its words reach."""
    image = Image.open(BytesIO(png.card(None, title, footer)))
    assert image.size == png.CARD
    ink = ImageChops.difference(image, Image.new("RGB", png.CARD, PAPER))
    return ink.crop((0, 110, *png.CARD)).getbbox()[2]


@pytest.mark.parametrize("before", ["", "Ludo "])
@pytest.mark.parametrize("reach", [in_board, on_card, lambda text: on_card("", text)])
def test_letters_are_joined(reach, before):
    assert reach(before + JOINED) < reach(before + APART)


@pytest.mark.parametrize("word", ["साँप-सीढ़ी ", "¿<Cómo> & \x01", "W"])
def test_a_long_title_stays_on_the_card(word):
    assert 800 < on_card(word * 60) <= png.CARD[0] - 55

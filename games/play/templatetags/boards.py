from typing import Any

import segno
from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games import display
from games.engine.game import AnyGame
from games.phrasing import COLOR_NAMES

register = template.Library()


@register.simple_tag
def definitions(games: AnyGame | list[AnyGame] | None) -> SafeString:
    """The shapes that this page's boards and tokens refer to."""
    return display.definitions(games if isinstance(games, list) else [games] if games else [])


@register.filter
def token(color: str) -> SafeString:
    """A color's token as an icon, beside a name."""
    return format_html(
        '<svg class="token" viewBox="-21 -21 42 44" role="img" aria-label="{}">'
        '<use href="#token_{}"/></svg>',
        COLOR_NAMES[color],
        color,
    )


@register.filter
def face(number: Any) -> SafeString:
    """A die as an icon."""
    return format_html(
        '<svg class="face" viewBox="-27 -27 54 56" role="img" aria-label="{0}">'
        '<use href="#die_{0}"/></svg>',
        number,
    )


@register.filter
def qr_code(address: str) -> SafeString:
    svg = segno.make_qr(address).svg_inline(omitsize=True, light="#fff", svgclass=None)
    return mark_safe(svg)

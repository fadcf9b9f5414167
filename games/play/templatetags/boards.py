from functools import cache

import segno
from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games import display
from games.engine.game import AnyGame

register = template.Library()


@register.simple_tag
def definitions(games: AnyGame | list[AnyGame] | None) -> SafeString:
    """The shapes that this page's boards and tokens refer to."""
    return display.definitions(games if isinstance(games, list) else [games] if games else [])


@register.filter
@cache
def token(color: str) -> SafeString:
    """A color's token as an icon, beside a name that says the same."""
    return format_html(
        '<svg class="token" viewBox="-21 -21 42 44" aria-hidden="true">'
        '<use href="#token_{}"/></svg>',
        color,
    )


@register.filter
@cache
def face(number: int | str) -> SafeString:
    """A die as an icon."""
    return format_html(
        '<svg class="face" viewBox="-27 -27 54 56" role="img" aria-label="{0}">'
        '<use href="#die_{0}"/></svg>',
        number,
    )


@register.filter
def cells(counts: list[int]) -> SafeString:
    """A table row's numbers. A loop in the template would take a tenth of a move's time."""
    return mark_safe("".join(f"<td>{count:d}</td>" for count in counts))


@register.filter
def qr_code(address: str) -> SafeString:
    svg = segno.make_qr(address).svg_inline(omitsize=True, light="#fff", svgclass=None)
    return mark_safe(svg)

from functools import cache

import segno
from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games import catalog, display, web
from games.engine.game import AnyGame

register = template.Library()
register.filter(web.is_loopback)


@register.simple_tag
def definitions(*games: AnyGame | None) -> SafeString:
    """The shapes that the page's boards and tokens refer to: for these games, or else for all."""
    return display.definitions(filter(None, games) if games else map(catalog.get, catalog.GAMES))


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

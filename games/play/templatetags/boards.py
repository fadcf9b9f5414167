from functools import cache

import segno
from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games import catalog, display
from games.engine.base import AnyRules
from games.web.addresses import is_loopback
from games.web.wording import ago, full_stop

register = template.Library()
register.filter(is_loopback)
register.filter(ago)
register.filter(full_stop)


@register.simple_tag
def definitions(*games: AnyRules | None) -> SafeString:
    """The shapes that the page's boards and tokens refer to: for these games, or else for all.

    None stands for a game with no engine.
    """
    games = games or (*map(catalog.get, catalog.GAMES), None)
    return display.definitions(rules or catalog.grid() for rules in games)


@register.simple_tag(takes_context=True)
def game_name(context: template.Context, rules: AnyRules) -> str:
    """What the site's header calls a game, which editors may have changed."""
    names = (game.name for game in context.get("site_games") or () if game.slug == rules.slug)
    return str(next(names, catalog.phrases(rules).name))


@register.filter
def token(side: str, rules: AnyRules) -> SafeString:
    """A side's piece as an icon, beside a name that says the same."""
    return icon(catalog.board(rules).shape(side))


@register.filter
@cache
def icon(shape: str) -> SafeString:
    return format_html(
        '<svg class="token" viewBox="-21 -21 42 44" aria-hidden="true"><use href="#{}"/></svg>',
        shape,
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
def qr_code(address: str) -> SafeString:
    svg = segno.make_qr(address).svg_inline(omitsize=True, light="#fff", svgclass=None)
    return mark_safe(svg)

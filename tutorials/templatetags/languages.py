from typing import Any

from django import template

from games.web import languages
from tutorials.models import Translation
from tutorials.translating.segments import Content, Original

register = template.Library()


@register.simple_tag(takes_context=True)
def alternates(context: template.RequestContext) -> list[tuple[languages.Language, str]]:
    """This page's address in each language, if the site has several."""
    request = context.request
    if getattr(request, "is_shared", False):
        here = context.get("came_from") or request.path
    else:
        here = request.get_full_path()
    offered = languages.offered()
    return [(each, each.address(here)) for each in offered] if offered[1:] else []


@register.inclusion_tag("admin/tutorials/translation/links.html")
def translation_links(content: Content | Translation) -> dict[str, Any]:
    if isinstance(content, Translation):
        return {}
    original = Original(content)
    others = [each for each in languages.offered() if each.texts != original.language]
    return {"original": original, "languages": others}


@register.filter
def in_language(address: str, texts: str) -> str:
    """Nothing, if the site does not offer that language."""
    return language.address(address) if (language := languages.with_texts(texts)) else ""

from urllib.parse import urlencode

from django import template
from django.urls import reverse

register = template.Library()


@register.simple_tag(takes_context=True)
def feedback_url(context: template.RequestContext) -> str:
    """The feedback form for this page. A view whose path says too little or too much gives
    `came_from`."""
    page = context.get("came_from", context.request.path)
    return f"{reverse('feedback')}?{urlencode({'page': page}, safe='/')}"

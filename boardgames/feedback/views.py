from http import HTTPStatus
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods

from boardgames.feedback.forms import FeedbackForm
from boardgames.feedback.models import MAX_PAGE
from games.web.limits import over_limit


@require_http_methods(["GET", "HEAD", "POST"])
def feedback(request: HttpRequest) -> HttpResponse:
    page, status = _page(request), HTTPStatus.OK
    posted = request.POST if request.method == "POST" else None
    # The search hands over a question that it could not answer.
    form = FeedbackForm(posted, initial={"message": request.GET.get("message")}, label_suffix="")
    if form.is_valid():
        if not (refusal := over_limit(request, "feedback")):
            form.send(page)
            return redirect(f"{request.path}?{urlencode({'sent': 1, 'page': page})}")
        form.add_error(None, refusal)
        status = HTTPStatus.TOO_MANY_REQUESTS
    sent = "sent" in request.GET and not form.is_bound
    context = {"form": form, "came_from": page, "sent": sent}
    return render(request, "feedback.html", context, status=status)


def _page(request: HttpRequest) -> str:
    """The path on this site that the visitor came from, or nothing."""
    page = request.POST.get("page") or request.GET.get("page")
    page = page or request.headers.get("Referer", "")
    page = page.removeprefix(f"{request.scheme}://{request.get_host()}")[:MAX_PAGE]
    is_ours = page.startswith("/") and url_has_allowed_host_and_scheme(page, None)
    return page if is_ours and page.isprintable() else ""

"""Lets a view leave slow work to the server's thread for thinking, where it holds up no move."""

import logging
from collections.abc import Callable

from django.db import close_old_connections
from django.http import HttpRequest

#: The key of a request's jobs in its ASGI scope.
JOBS = "boardgames.jobs"

logger = logging.getLogger(__name__)


def before_reply(request: HttpRequest, job: Callable[[], None]) -> None:
    """Have the job done before the reply is sent. Under plain WSGI, that is here and now."""
    jobs = request.META.get("asgi.scope", {}).get(JOBS)
    if jobs is None:
        job()
    else:
        jobs.append(job)


def run(job: Callable[[], None]) -> None:
    """The reply is made by now, and is sent whatever becomes of the job."""
    try:
        job()
    except Exception:
        logger.exception("The computer could not finish thinking.")
    finally:
        close_old_connections()

"""The error pages. None of them asks the database, which may be what failed."""

import errno
import sys
from http import HTTPStatus

from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    context = {"too_big": isinstance(exception, RequestDataTooBig)}
    return render(request, "400.html", context, status=HTTPStatus.BAD_REQUEST)


def server_error(request: HttpRequest) -> HttpResponse:
    """A database that is away or a full disk will pass, so the page says to try again."""
    error = sys.exception()
    disk_is_full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
    if disk_is_full or isinstance(error, OperationalError | InterfaceError):
        response = render(request, "503.html", status=HTTPStatus.SERVICE_UNAVAILABLE)
        response["Retry-After"] = "10"
        return response
    return render(request, "500.html", status=HTTPStatus.INTERNAL_SERVER_ERROR)

import gc
import os

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "boardgames.settings")

application = get_wsgi_application()

# What is loaded by now lives as long as the process, so the garbage collector can pass it over.
get_resolver().url_patterns  # noqa: B018
gc.freeze()

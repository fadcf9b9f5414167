import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    """Both `manage.py` and the installed `boardgames` command."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "boardgames.settings")
    command = sys.argv[1:2]
    if command == ["runserver"]:
        os.environ.setdefault("BOARDGAMES_DEBUG", "1")
    elif command == ["serve"]:
        os.environ["BOARDGAMES_DEBUG"] = "0"
    try:
        # Load them now: Django would put a bad variable off until it shows as a traceback.
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    except (ImproperlyConfigured, OSError) as error:
        sys.exit(f"Cannot start: {error}")
    execute_from_command_line()

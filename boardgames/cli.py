import os
import signal
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError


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
    try:
        execute_from_command_line()
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except (DatabaseError, OSError) as error:
        # A full disk or a database that is away is the operator's to mend, and no bug of ours.
        if "--traceback" in sys.argv:
            raise
        what = "the database" if isinstance(error, DatabaseError) else "a file"
        cause = " ".join(str(error).split())
        sys.exit(f"Cannot use {what}: {cause}")

import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    """Both `manage.py` and the installed `boardgames` command."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "boardgames.settings")
    command = sys.argv[1:2]
    if command == ["runserver"]:
        os.environ.setdefault("BOARDGAMES_DEBUG", "1")
    elif command == ["serve"]:
        os.environ["BOARDGAMES_DEBUG"] = "0"
    execute_from_command_line()

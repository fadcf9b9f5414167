import io
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from tutorials.authoring.files.faults import Fault
from tutorials.translating import files, po


class Command(BaseCommand):
    help = "Loads and publishes a PO file of translations, whole or not at all."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            with Path(file).open("rb") as source:
                data = source.read(po.MAX_BYTES + 1)
            self.stdout.write("\n".join(files.load(data)))
        except OSError as error:
            raise CommandError(f"Cannot import {file}: {error.strerror}.") from error
        except Fault as error:
            raise CommandError(f"{file}: {error} Nothing was imported.") from error

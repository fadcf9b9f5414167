from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from tutorials import history
from tutorials.files import encoding, loading
from tutorials.files.faults import Fault


class Command(BaseCommand):
    help = "Loads and publishes a tutorial file, whole or not at all."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="Overwrite it if it exists.")

    def handle(self, *, file: Path, replace: bool, **options: Any) -> None:
        try:
            with Path(file).open("rb") as source:
                read = loading.prepare(source.read(encoding.MAX_BYTES + 1))
            effects = list(history.effects(read.tutorial, read.parts))
            tutorial = loading.save(read, replace=replace)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        except loading.AlreadyExists as error:
            raise CommandError(f"{error} Add --replace to overwrite it.") from error
        except Fault as error:
            raise CommandError(f"{file}: {error} Nothing was imported.") from error
        for note in (*read.notes, *effects):
            self.stdout.write(note)
        self.stdout.write(f"Published {tutorial.get_absolute_url()}")

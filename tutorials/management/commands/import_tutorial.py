from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from tutorials.files import loading, syntax


class Command(BaseCommand):
    help = "Loads and publishes a tutorial file, whole or not at all."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="Overwrite it if it exists.")

    def handle(self, *, file: Path, replace: bool, **options: Any) -> None:
        try:
            with Path(file).open("rb") as source:
                tutorial = loading.load(source.read(syntax.MAX_BYTES + 1), replace=replace)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        except loading.AlreadyExists as error:
            raise CommandError(f"{error} Add --replace to overwrite it.") from error
        except syntax.Fault as error:
            raise CommandError(f"{file}: {error} Nothing was imported.") from error
        self.stdout.write(f"Published {tutorial.get_absolute_url()}")

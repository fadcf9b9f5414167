import sqlite3
import tempfile
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection


class Command(BaseCommand):
    help = "Saves a SQLite site, even a running one, as a zip. `restore` unpacks it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL: use pg_dump, and copy the uploads.")
        if not connection.introspection.table_names():
            raise CommandError(f"There is no site in {settings.DATA_DIR}. Set BOARDGAMES_DATA_DIR.")
        file = Path(file)
        if file.exists():
            raise CommandError(f"{file} exists. Choose another name.")
        try:
            # The folder is beside the target, so that the zip appears whole or not at all.
            with tempfile.TemporaryDirectory(dir=file.parent) as folder:
                self.pack(Path(folder)).replace(file)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot write {file}: {error}") from error
        self.stdout.write(f"Saved {file}")

    def pack(self, folder: Path) -> Path:
        database, target = folder / "db.sqlite3", folder / "backup.zip"
        with closing(sqlite3.connect(database)) as copy:
            connection.connection.backup(copy)
        # It holds the secret key and password hashes.
        target.touch(mode=0o600)
        with ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.write(database, database.name)
            archive.writestr("secret_key", settings.SECRET_KEY)
            # After the database: uploads are never removed, so all that it names is there.
            for upload in sorted(Path(settings.MEDIA_ROOT).glob("*.webp")):
                archive.write(upload, f"uploads/{upload.name}")
        return target

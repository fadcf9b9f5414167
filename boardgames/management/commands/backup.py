import os
import shutil
import sqlite3
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO, Any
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
        partial = file.with_name(f"{file.name}.part")
        try:
            # The slow work is done in files with no name, which go even if this is killed.
            with tempfile.TemporaryFile(dir=file.parent) as packed:
                self.pack(packed, file.parent)
                packed.seek(0)
                # It holds the secret key and password hashes.
                partial.touch(mode=0o600)
                with partial.open("wb") as target:
                    shutil.copyfileobj(packed, target)
            partial.replace(file)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot write {file}: {error}") from error
        finally:
            partial.unlink(missing_ok=True)
        self.stdout.write(f"Saved {file}")

    def pack(self, target: IO[bytes], folder: Path) -> None:
        with ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            with (
                self.snapshot(folder) as database,
                archive.open("db.sqlite3", "w", force_zip64=True) as member,
            ):
                shutil.copyfileobj(database, member)
            archive.writestr("secret_key", settings.SECRET_KEY)
            # After the database: uploads are never removed, so all that it names is there.
            for upload in sorted(Path(settings.MEDIA_ROOT).glob("*.webp")):
                archive.write(upload, f"uploads/{upload.name}")
            for catalog in sorted(Path(settings.MEDIA_ROOT).glob("locale/*.po")):
                archive.write(catalog, f"uploads/locale/{catalog.name}")

    @contextmanager
    def snapshot(self, folder: Path) -> Iterator[IO[bytes]]:
        """A copy of the database. SQLite needs a name to open it by, but only for a moment."""
        descriptor, name = tempfile.mkstemp(dir=folder)
        try:
            with os.fdopen(descriptor, "rb") as file:
                with closing(sqlite3.connect(name)) as copy:
                    copy.execute("PRAGMA journal_mode=OFF")
                    # Windows keeps the name of a file that is open.
                    with suppress(PermissionError):
                        Path(name).unlink()
                    connection.connection.backup(copy)
                yield file
        finally:
            Path(name).unlink(missing_ok=True)

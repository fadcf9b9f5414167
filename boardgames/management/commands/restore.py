import re
import shutil
import sqlite3
import zlib
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

#: All that `backup` writes. No such name can lead out of the folder.
NAMES = re.compile(r"db\.sqlite3|secret_key|uploads/[\w.-]+\.webp|uploads/locale/[\w-]+\.po")
#: zipfile raises `RuntimeError` for a password, or a compression that it does not know.
UNREADABLE = (BadZipFile, EOFError, OSError, RuntimeError, ValueError, sqlite3.Error, zlib.error)


class Command(BaseCommand):
    help = "Unpacks a zip from `backup` into the data folder, which must be new or empty."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL: use pg_restore, and copy the uploads.")
        home = settings.DATA_DIR
        # It has one name, so that a restore clears away what a killed one has left.
        folder = home / ".restoring"
        shutil.rmtree(folder, ignore_errors=True)
        try:
            with ZipFile(file) as archive:
                self.check_empty(home, archive)
                folder.mkdir(mode=0o700)
                self.unpack(archive, folder)
            self.verify(folder)
            home.chmod(0o700)
            # The database comes last, so that there is a site only when it is whole.
            (home / "uploads").mkdir(mode=0o700, exist_ok=True)
            for path in (*folder.glob("uploads/**/*.*"), folder / "secret_key"):
                (home / path.relative_to(folder)).parent.mkdir(exist_ok=True)
                # The uploads may be on another disk.
                shutil.move(path, home / path.relative_to(folder))
            (folder / "db.sqlite3").replace(home / "db.sqlite3")
        except UNREADABLE as error:
            raise CommandError(f"Cannot restore {file}: {error}") from error
        finally:
            shutil.rmtree(folder, ignore_errors=True)
        self.stdout.write(f"Restored {file} into {home}")

    def check_empty(self, home: Path, archive: ZipFile) -> None:
        """Starting has made a key and catalogs, and an earlier try may have left uploads."""
        allowed = {home / name for name in ("secret_key", *archive.namelist())}
        database = home / "db.sqlite3"
        allowed |= set(settings.COMPILED_DIR.rglob("*"))
        if database.exists() or any(p.is_file() and p not in allowed for p in home.rglob("*")):
            raise CommandError(f"{home} is not empty. Set BOARDGAMES_DATA_DIR to a new folder.")

    def unpack(self, archive: ZipFile, folder: Path) -> None:
        members = [member for member in archive.infolist() if not member.filename.endswith("/")]
        if sum(member.file_size for member in members) > shutil.disk_usage(folder).free:
            raise ValueError("the disk has no room for it.")
        (folder / "uploads/locale").mkdir(parents=True)
        for member in members:
            if not NAMES.fullmatch(member.filename):
                raise ValueError(f"{member.filename[:80]!r} does not belong in a backup.")
            path = folder / member.filename
            path.touch(mode=0o600, exist_ok=False)
            with archive.open(member) as source, path.open("wb") as target:
                shutil.copyfileobj(source, target)

    def verify(self, folder: Path) -> None:
        for path in (folder / "db.sqlite3", folder / "secret_key"):
            if not path.exists() or not path.stat().st_size:
                raise ValueError(f"it has no {path.name}.")
        with closing(sqlite3.connect(folder / "db.sqlite3")) as database:
            database.execute("SELECT 1 FROM django_migrations").fetchall()
            if database.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
                raise ValueError("its database is damaged.")

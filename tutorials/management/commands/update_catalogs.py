from typing import Any

from django.core.management import BaseCommand

from games.web import languages
from tutorials.translating import interface


class Command(BaseCommand):
    help = "For developers: brings the shipped interface catalogs up to date, and compiles them."

    def handle(self, **options: Any) -> None:
        for code in languages.SHIPPED[1:]:
            path, _own = interface.files(code)
            catalog = interface.catalog(code, interface.read(path))
            path.write_text(str(catalog), "utf-8", newline="\n")
            path.with_suffix(".mo").write_bytes(interface.compiled(code, path))
            self.stdout.write(f"{path}: {len(catalog.untranslated_entries())} left to translate")

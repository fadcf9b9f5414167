from typing import Any

from django.core.management import BaseCommand

from games.web import languages
from tutorials.translating import interface


class Command(BaseCommand):
    help = "For developers: brings the shipped interface catalogs up to date with the code."

    def handle(self, **options: Any) -> None:
        for code in languages.SHIPPED[1:]:
            path, _own = interface.files(code)
            catalog = interface.catalog(code, interface.read(path))
            path.write_text(str(catalog), "utf-8", newline="\n")
            self.stdout.write(f"{path}: {len(catalog.untranslated_entries())} left to translate")

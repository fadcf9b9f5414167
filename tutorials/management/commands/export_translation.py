import io
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.web import languages
from tutorials.models import Game
from tutorials.translating import files


class Command(BaseCommand):
    help = "Prints the content's texts, with their translations, as a PO file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("language", metavar="LANGUAGE")
        parser.add_argument("game", metavar="GAME", nargs="?")
        parser.add_argument(
            "--interface", action="store_true", help="The interface's texts instead."
        )

    def handle(self, *, language: str, game: str | None, interface: bool, **options: Any) -> None:
        if not (found := languages.with_texts(language.lower().replace("_", "-"))):
            codes = ", ".join(each.texts for each in languages.offered())
            raise CommandError(f"Choose from {codes}, or add {language} to BOARDGAMES_LANGUAGES.")
        games = {each.slug: each for each in Game.objects.all()}
        if game and game not in games:
            raise CommandError(f"There is no game {game}. Choose from: {', '.join(games)}.")
        if game and interface:
            raise CommandError("The interface is one file for all games, so name none.")
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="\n")
        if interface:
            self.stdout.write(files.export_interface(found.texts), ending="")
        else:
            self.stdout.write(files.export_content(found.texts, games.get(game or "")), ending="")

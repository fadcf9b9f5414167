from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.utils import timezone

from games.play.models import Match


class Command(BaseCommand):
    help = "Deletes the games in which nobody has moved for that many days."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, required=True)
        parser.add_argument("--dry-run", action="store_true", help="Only count them.")

    def handle(self, *, days: int, dry_run: bool, **options: Any) -> None:
        if not 1 <= days <= 36_500:
            raise CommandError(f"--days must be from 1 to 36500, not {days}.")
        if not connection.introspection.table_names():
            raise CommandError(f"There is no site in {settings.DATA_DIR}. Set BOARDGAMES_DATA_DIR.")
        old = Match.objects.filter(moved_at__lt=timezone.now() - timedelta(days=days))
        count = old.count()
        if not dry_run:
            old.only("pk").delete()
        self.stdout.write(f"Games {'to delete' if dry_run else 'deleted'}: {count}")

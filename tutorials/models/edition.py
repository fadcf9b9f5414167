"""Knows when the content has changed, so that a cached page is never shown out of date."""

import secrets
from typing import Any, TypeVar

from django.db import connection, models

ModelT = TypeVar("ModelT", bound=models.Model)


class Edition(models.Model):
    """One row, whose stamp is renewed by every change to any content.

    One stamp serves the whole site, because every page also lists games and other tutorials.
    """

    stamp = models.CharField(max_length=32)

    def __str__(self) -> str:
        return self.stamp

    @classmethod
    def current(cls) -> str:
        # Plain SQL, because building this query in the ORM costs as much as a cached page.
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT stamp FROM {cls._meta.db_table}")
            return str(row[0]) if (row := cursor.fetchone()) else ""

    @classmethod
    def renew(cls, **signal: object) -> None:
        cls(pk=1, stamp=secrets.token_hex(16)).save()


class ContentQuerySet(models.QuerySet[ModelT]):
    """Renews the edition on bulk changes, such as a reorder, which send no signal."""

    def update(self, **kwargs: Any) -> int:
        count = super().update(**kwargs)
        Edition.renew()
        return count

    def delete(self) -> tuple[int, dict[str, int]]:
        deleted = super().delete()
        Edition.renew()
        return deleted

    def bulk_create(self, *args: Any, **kwargs: Any) -> list[ModelT]:
        created = super().bulk_create(*args, **kwargs)
        Edition.renew()
        return created


class ContentManager(models.Manager[ModelT]):
    def get_queryset(self) -> ContentQuerySet[ModelT]:
        return ContentQuerySet(self.model, using=self._db)

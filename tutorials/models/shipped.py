from django.db import models


class Shipped(models.Model):
    """A content file that has been loaded once, and so is never loaded again."""

    name = models.CharField(max_length=200, unique=True)

    def __str__(self) -> str:
        return self.name

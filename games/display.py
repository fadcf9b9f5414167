from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from games.engine.errors import RuleError


def refusal(error: RuleError) -> ValidationError:
    """The engine's refusal, translated, as a form shows it."""
    return ValidationError(gettext(error.template), code=error.code, params=error.params)

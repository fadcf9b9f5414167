"""The small pieces of wording that pages share, and that each language has its own way with."""

from datetime import datetime

from django.utils import timezone
from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext


def full_stop(words: object) -> str:
    # Translators: A headline or a name, with the full stop at which a voice pauses.
    return _("%(headline)s.") % {"headline": words}


def grouped(number: int) -> str:
    """As in 20,000, which a Spanish reader would take for twenty."""
    return number_format(number, force_grouping=True)


def ago(moment: datetime) -> str:
    """Django's `naturaltime` has no Hindi for seconds, minutes or hours."""
    seconds = max(int((timezone.now() - moment).total_seconds()), 0)
    if count := seconds // 86400:
        words = ngettext("%(count)s day ago", "%(count)s days ago", count)
    elif count := seconds // 3600:
        words = ngettext("an hour ago", "%(count)s hours ago", count)
    elif count := seconds // 60:
        words = ngettext("a minute ago", "%(count)s minutes ago", count)
    elif count := seconds:
        words = ngettext("a second ago", "%(count)s seconds ago", count)
    else:
        words = pgettext("time of the last move", "now")
    return words % {"count": count}

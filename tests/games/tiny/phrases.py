from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.phrasing import BasePhrases


class Phrases(BasePhrases):
    name = gettext_lazy("Tiny Race")

    def place(self, place):
        return _("square %(number)s") % {"number": place}

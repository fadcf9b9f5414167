from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutorials.admin.conflicts import passages
from tutorials.admin.importing import ImportForm, going_live
from tutorials.admin.shipped import ShippedAdmin
from tutorials.admin.tutorial_form import TutorialForm
from tutorials.admin.versions import change_url, require
from tutorials.authoring import duplicates, history
from tutorials.authoring.documents import ROWS, Merge
from tutorials.authoring.files import loading, overwriting, writing
from tutorials.authoring.files.faults import Fault
from tutorials.models import Step, Tutorial


@admin.register(Tutorial)
class TutorialAdmin(ShippedAdmin):
    form = TutorialForm
    list_display = ["name", "game", "slug", "published"]
    list_filter = ["game", "published"]
    search_fields = ["title"]
    fields = ["game", "title", "slug", "summary", "language", "layout", "published"]
    change_form_template = "admin/tutorials/tutorial/change_form.html"
    change_list_template = "admin/tutorials/tutorial/change_list.html"

    @admin.display(description=gettext_lazy("title"), ordering="title")
    def name(self, tutorial: Tutorial) -> str:
        return str(tutorial)

    def get_readonly_fields(self, request: HttpRequest, obj: Tutorial | None = None) -> list[str]:
        # The diagrams were checked against this game's rules.
        return ["game"] if obj else []

    def get_prepopulated_fields(
        self, request: HttpRequest, obj: Tutorial | None = None
    ) -> dict[str, list[str]]:
        return {} if obj else {"slug": ["title"]}

    def store(self, request: HttpRequest, form: Any, merge: Merge) -> None:
        rows = [row for row in merge.document[ROWS] if row["id"] in form.steps]
        if merge.document[ROWS] != merge.theirs[ROWS]:
            require(request.user.has_perm("tutorials.change_step"))
        if doomed := [row["id"] for row in rows if row["DELETE"]]:
            require(request.user.has_perm("tutorials.delete_step"))
            Step.objects.filter(pk__in=doomed).delete()
            deleted = _("The step “%(name)s” is deleted. It can be recovered.")
            for key in doomed:
                messages.warning(request, deleted % {"name": form.steps[key]})
        for order, row in enumerate(rows, start=1):
            step = form.steps[row["id"]]
            step.order, step.published = order, row["published"]
        Step.objects.bulk_update(form.steps.values(), ["order", "published"])
        form.instance.save()

    def response_add(self, request: HttpRequest, obj: Tutorial, *args: Any) -> HttpResponse:
        """Go on to the page that lists the steps, since a new tutorial needs some."""
        response: HttpResponse = super().response_add(request, obj, *args)
        is_plain_save = "_save" in request.POST and "_popup" not in request.POST
        return redirect(change_url(obj)) if is_plain_save else response

    def get_urls(self) -> list[URLPattern]:
        duplicate = partial(self.duplicate, make=duplicates.of_tutorial)
        return [
            self.route("import/", self.import_view, "import"),
            self.route("<int:pk>/export/", self.export_view, "export"),
            self.route("<int:pk>/duplicate/", duplicate, "duplicate"),
            *super().get_urls(),
        ]

    def export_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        require(self.has_view_permission(request))
        tutorial = get_object_or_404(Tutorial, pk=pk)
        disposition = content_disposition_header(True, f"{tutorial.game.slug}-{tutorial.slug}.md")
        return HttpResponse(
            writing.write(tutorial),
            "text/markdown; charset=utf-8",
            headers={"Content-Disposition": disposition},
        )

    def import_view(self, request: HttpRequest) -> HttpResponse:
        require(self.has_add_permission(request), self.has_change_permission(request))
        form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
        if form.is_valid():
            try:
                return self._import(request, form)
            except Fault as error:
                form.add_error("file", " ".join([str(error), _("Nothing was imported.")]))
        return self.page(request, "import", title=_("Import a tutorial"), form=form)

    def _import(self, request: HttpRequest, form: ImportForm) -> HttpResponse:
        data = form.cleaned_data
        file = loading.prepare(data["content"], publish=data["publish"])
        old = Tutorial.objects.filter(pk=file.tutorial.pk).first()
        effects = [*history.effects(file.tutorial, file.parts), *going_live(file)]
        losses = list(overwriting.losses(file))
        # A colleague may save while the question is open, and then it is asked again.
        is_agreed = data["kept"] and data["basis"] == file.basis
        is_risky = file.doubt or (old and (effects or losses))
        if (old and not data["replace"]) or (is_risky and not is_agreed):
            initial = {"kept": form.keep(), "replace": bool(old), "publish": data["publish"]}
            question = _("Replace “%(name)s”?") if old else _("Import “%(name)s”?")
            return self.page(
                request,
                "confirm_import",
                title=question % {"name": old or file.tutorial},
                old=old,
                doubt=file.doubt,
                effects=effects,
                losses=[(each.sentence, passages(each.stored, each.coming)) for each in losses],
                form=ImportForm(initial=initial | {"basis": str(file.basis)}),
            )
        tutorial = loading.save(file, replace=data["replace"], user=request.user)
        messages.success(request, _("Imported “%(name)s”.") % {"name": tutorial})
        for note in file.notes:
            messages.warning(request, note)
        return redirect(change_url(tutorial))

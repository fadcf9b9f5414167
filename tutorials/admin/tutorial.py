from typing import Any

from adminsortable2.admin import SortableAdminBase, SortableTabularInline
from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.urls import URLPattern
from django.utils.http import content_disposition_header
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games import display
from tutorials import editing, history, pages
from tutorials.admin.base import ContentAdmin, change_url, require
from tutorials.files import loading, syntax, writing
from tutorials.models import Step, Tutorial

MERGED_FIELDS = {"title", "slug", "summary", "layout", "published", "order"}


class MergingForm(forms.ModelForm[Any]):
    """Saves only what this editor changed, so that an old page undoes nobody else's work."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.merged = self.fields.keys() & (MERGED_FIELDS if self.instance.pk else set())
        for name in self.merged:
            self.fields[name].show_hidden_initial = True

    def clean(self) -> None:
        super().clean()
        for name in self.merged.difference(self.changed_data):
            if self[name].html_initial_name in self.data:
                self.cleaned_data[name] = getattr(self.instance, name)


class StepInline(SortableTabularInline):  # type: ignore[misc]
    model = Step
    form = MergingForm
    fields = ["thumbnail", "name", "published", "tools"]
    readonly_fields = ["thumbnail", "name", "tools"]
    extra = 0
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Step]:
        return Step.objects.select_related("tutorial__game").prefetch_related("figures")

    def has_add_permission(self, request: HttpRequest, obj: Tutorial | None = None) -> bool:
        """A step is added on a page of its own."""
        return False

    @admin.display(description=_("board"))
    def thumbnail(self, step: Step) -> str:
        diagram = pages.first_diagram(step.tutorial.game.rules, list(step.figures.all()))
        return display.draw(diagram) if diagram else ""

    @admin.display(description=_("step"))
    def name(self, step: Step) -> str:
        return render_to_string("admin/tutorials/tutorial/step_name.html", {"step": step})

    @admin.display(description=_("order"))
    def tools(self, step: Step) -> str:
        return render_to_string("admin/tutorials/move_buttons.html")


class ImportForm(forms.Form):
    file = forms.FileField(label=_("Tutorial file"), help_text=_("A .md file of up to 5 MB."))
    replace = forms.BooleanField(
        label=_("Replace"),
        required=False,
        help_text=_("Overwrite the tutorial at the file’s address. Its history keeps the old one."),
    )
    publish = forms.BooleanField(
        label=_("Publish"), required=False, help_text=_("Otherwise a new tutorial is a draft.")
    )


class TutorialForm(MergingForm):
    def clean_slug(self) -> str:
        # Django leaves out the constraint once the game is read-only.
        slug: str = self.cleaned_data["slug"]
        game = self.cleaned_data.get("game") or self.instance.game_id
        if Tutorial.objects.filter(game=game, slug=slug).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError(gettext("Another tutorial of this game has that address."))
        return slug


@admin.register(Tutorial)
class TutorialAdmin(SortableAdminBase, ContentAdmin):  # type: ignore[misc]
    form = TutorialForm
    list_display = ["title", "game", "slug", "published"]
    list_filter = ["game", "published"]
    search_fields = ["title"]
    fields = ["game", "title", "slug", "summary", "layout", "published"]
    change_list_template = "admin/tutorials/tutorial/change_list.html"

    def get_inlines(self, request: HttpRequest, obj: Tutorial | None) -> list[type[StepInline]]:
        return [StepInline] if obj else []

    def get_readonly_fields(self, request: HttpRequest, obj: Tutorial | None = None) -> list[str]:
        # The diagrams were checked against this game's rules.
        return ["game"] if obj else []

    def get_prepopulated_fields(
        self, request: HttpRequest, obj: Tutorial | None = None
    ) -> dict[str, list[str]]:
        return {} if obj else {"slug": ["title"]}

    def get_formset_kwargs(
        self, request: HttpRequest, obj: Tutorial, inline: StepInline, prefix: str
    ) -> dict[str, Any]:
        kwargs: dict[str, Any] = super().get_formset_kwargs(request, obj, inline, prefix)
        if "data" in kwargs:
            kwargs["data"] = _without_deleted_steps(kwargs["data"], obj, prefix)
        return kwargs

    def save_model(self, request: HttpRequest, obj: Tutorial, form: Any, change: bool) -> None:
        if change:
            history.catch_up(obj, request.user)
        obj.save()

    def response_add(self, request: HttpRequest, obj: Tutorial, *args: Any) -> HttpResponse:
        """Go on to the page that lists the steps, since a new tutorial needs some."""
        response: HttpResponse = super().response_add(request, obj, *args)
        is_plain_save = "_save" in request.POST and "_popup" not in request.POST
        return redirect(change_url(obj)) if is_plain_save else response

    def duplicate(self, original: Tutorial) -> Tutorial:
        return editing.duplicate_tutorial(original)

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("import/", self.import_view, "import"),
            self.route("<int:pk>/export/", self.export_view, "export"),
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
            data = form.cleaned_data.pop("file").read(syntax.MAX_BYTES + 1)
            try:
                tutorial = loading.load(data, user=request.user, **form.cleaned_data)
            except loading.AlreadyExists as error:
                form.add_error("replace", f"{error} {gettext('Tick Replace to overwrite it.')}")
            except syntax.Fault as error:
                form.add_error("file", f"{error} {gettext('Nothing was imported.')}")
            else:
                messages.success(request, gettext("Imported “%(name)s”.") % {"name": tutorial})
                return redirect(change_url(tutorial))
        return self.page(request, "import", title=gettext("Import a tutorial"), form=form)


def _without_deleted_steps(data: QueryDict, tutorial: Tutorial, prefix: str) -> QueryDict:
    """The posted list, less the rows of steps that someone has deleted since it was shown."""
    existing = {str(pk) for pk in tutorial.steps.values_list("pk", flat=True)}
    rows = [
        key.removesuffix("id")
        for key, value in data.items()
        if key.startswith(f"{prefix}-") and key.endswith("-id") and value in existing
    ]
    kept = QueryDict(mutable=True)
    for index, row in enumerate(rows):
        for key in data:
            if key.removeprefix("initial-").startswith(row):
                kept[key.replace(row, f"{prefix}-{index}-")] = str(data[key])
    kept[f"{prefix}-TOTAL_FORMS"] = kept[f"{prefix}-INITIAL_FORMS"] = str(len(rows))
    return kept

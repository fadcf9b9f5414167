from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.urls import URLPattern
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from tutorials import editing, pages
from tutorials.admin.base import ContentAdmin, change_url, require
from tutorials.admin.board_editor import BoardEditor
from tutorials.admin.fields import UncutText
from tutorials.admin.figure_forms import FigureForm, FigureFormSet
from tutorials.admin.step_form import StepForm
from tutorials.editing import Part
from tutorials.models import Figure, Step, Tutorial
from tutorials.models.tutorial import MAX_FIGURES


class FigureInline(UncutText, admin.StackedInline[Figure, Step]):
    model = Figure
    form = FigureForm
    formset = FigureFormSet
    verbose_name_plural = _("Diagrams, exercises and pictures, each with the text after it")
    max_num = MAX_FIGURES
    # An empty row, for editors without scripts. With them it makes way for the Add buttons.
    extra = 1


@admin.register(Step)
class StepAdmin(ContentAdmin):
    form = StepForm
    inlines = [FigureInline]
    list_display = ["title", "tutorial", "published"]
    list_filter = ["tutorial", "published"]
    search_fields = ["title", "text"]
    ordering = ["tutorial", "order", "id"]
    fieldsets = [
        (None, {"fields": ["tutorial", "title", "text", "seen"]}),
        (_("Publishing"), {"fields": ["published", "number", "explains", "key"]}),
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: Step | None = None) -> list[str]:
        return ["tutorial", "key"] if obj else []

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        initial: dict[str, Any] = super().get_changeform_initial_data(request)
        after = request.GET.get("after", "")
        if after.isdecimal() and (step := Step.objects.filter(pk=after[:18]).first()):
            initial |= {"tutorial": step.tutorial_id, "number": editing.number_of(step) + 1}
        return initial

    def get_formset_kwargs(
        self, request: HttpRequest, obj: Step, inline: FigureInline, prefix: str
    ) -> dict[str, Any]:
        data = request.POST or self.get_changeform_initial_data(request)
        tutorial = obj.tutorial if obj.pk else find_tutorial(data.get("tutorial"))
        kwargs: dict[str, Any] = super().get_formset_kwargs(request, obj, inline, prefix)
        return kwargs | {"form_kwargs": {"tutorial": tutorial}}

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["figure_fields"] = Figure.FIELDS
        response: HttpResponse = super().render_change_form(request, context, *args, **kwargs)
        return response

    def save_model(self, request: HttpRequest, obj: Step, form: StepForm, change: bool) -> None:
        obj.save()
        if not change or "number" in form.changed_data:
            editing.place(obj, form.cleaned_data["number"])

    def response_post_save_add(self, request: HttpRequest, obj: Step) -> HttpResponse:
        return redirect(change_url(obj.tutorial))

    response_post_save_change = response_post_save_add

    def delete_view(self, request: HttpRequest, object_id: str, **kwargs: Any) -> HttpResponse:
        """Go back to the step's tutorial afterwards, rather than to the list of all steps."""
        step = self.get_object(request, object_id)
        response: HttpResponse = super().delete_view(request, object_id, **kwargs)
        return (
            redirect(change_url(step.tutorial))
            if step and response.status_code == 302
            else response
        )

    def duplicate(self, original: Step) -> Step:
        return editing.duplicate_step(original)

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("preview/", require_POST(self.preview_view), "preview"),
            self.route("<int:pk>/preview/", require_POST(self.preview_view), "preview"),
            self.route("board/", require_POST(self.board_view), "board"),
            *super().get_urls(),
        ]

    def preview_view(self, request: HttpRequest, pk: int | None = None) -> HttpResponse:
        """The posted step as readers would see it, and what a save would refuse."""
        require(self.has_change_permission(request) if pk else self.has_add_permission(request))
        step = get_object_or_404(Step, pk=pk) if pk else None
        data = request.POST.copy()
        data.pop("seen", None)
        form = self.get_form(request, step, change=bool(step))(data, instance=step)
        form.is_valid()
        [formset], _inlines = self._create_formsets(request, form.instance, change=bool(step))
        formset.is_valid()

        rules = form.tutorial.game.rules if form.tutorial else None
        for each in formset.kept:
            # Show a refused figure as it was typed, which says why, and not as it was last saved.
            for name in each.errors.keys() & {"position", "moves", "arrows", "marks", "goal"}:
                setattr(each.instance, name, each[name].value() or "")
        form.instance.title = data.get("title", "")
        shown = pages.show(rules, [Part(form.instance, [each.instance for each in formset.kept])])
        errors = {
            each.add_prefix(name): [m for e in found if e.code != "required" for m in e.messages]
            for each in (form, *formset.kept)
            for name, found in each.errors.as_data().items()
        }
        errors["text"] = [*errors.get("text", []), *formset.non_form_errors()]
        return JsonResponse(
            {
                "html": render_to_string(
                    "admin/tutorials/steps.html", {"steps": shown, "rules": rules}
                ),
                "errors": errors,
                "uploads": {
                    each.prefix: each.instance.file
                    for each in formset.kept
                    if each.cleaned_data.get("upload")
                },
            }
        )

    def board_view(self, request: HttpRequest) -> HttpResponse:
        """Apply one click to a figure's fields, and draw its board editor."""
        require(self.has_change_permission(request) or self.has_add_permission(request))
        tutorial = find_tutorial(request.POST.get("tutorial"))
        if not tutorial or not (rules := tutorial.game.rules):
            return JsonResponse({"html": ""})
        editor = BoardEditor.read(rules, request.POST)
        command = request.POST.get("command", "")
        if command == "previous":
            editor.begin_from(_previous_figures(tutorial, request.POST.get("number", "")))
        else:
            editor.do(command)
        html = render_to_string("admin/tutorials/step/board_editor.html", {"editor": editor})
        return JsonResponse({"html": html, "values": editor.values})


def find_tutorial(pk: object) -> Tutorial | None:
    return Tutorial.objects.filter(pk=str(pk)[:18]).first() if str(pk).isdecimal() else None


def _previous_figures(tutorial: Tutorial, number: str) -> list[Figure]:
    """The figures of the steps before the one with this number, or of them all."""
    parts = editing.parts(tutorial)
    before = parts[: max(int(number[:9]) - 1, 0)] if number.isdecimal() else parts
    return [figure for part in before for figure in part.figures]

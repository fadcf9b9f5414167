"""What is left to translate, the page on which it is done, and the files for a PO editor."""

from typing import Any, NamedTuple

from django import forms
from django.contrib import admin, messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, reverse
from django.utils import translation
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from games.web import languages
from tutorials.admin.base import DocumentAdmin
from tutorials.admin.translation_form import TranslationForm
from tutorials.admin.versions import change_url, require
from tutorials.authoring import history
from tutorials.authoring.documents import Merge
from tutorials.authoring.files.faults import Fault
from tutorials.authoring.store import exclusively
from tutorials.models import Game, Part, Step, Translation
from tutorials.reading.steps import show_steps
from tutorials.translating import files, memory, po, saving
from tutorials.translating.reader import Translator
from tutorials.translating.segments import FIELDS, Original, originals

KINDS: dict[str | None, Any] = {
    model._meta.model_name: model for model in FIELDS if hasattr(model, "get_absolute_url")
}
MOST_NOTES = 20


class Standing(NamedTuple):
    """How far one original is translated."""

    original: Original
    missing: int
    outdated: int
    has_draft: bool


class ImportForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("PO file"),
        help_text=gettext_lazy("One that Export made. Readers see its translations at once."),
    )


def standings(language: str) -> list[Standing]:
    stored, found = memory.stored(language), []
    for original in (each for each in originals() if each.language != language and each.segments):
        row = stored.get((original.kind, original.subject.pk), Translation())
        entries = list(memory.entries(original, language, row.words))
        missing, outdated = sum(not e.words for e in entries), sum(e.is_outdated for e in entries)
        found.append(Standing(original, missing, outdated, bool(row.draft)))
    return found


def language_or_404(code: str) -> languages.Language:
    if not (language := languages.with_texts(code)):
        raise Http404
    return language


@admin.register(Translation)
class TranslationAdmin(DocumentAdmin):
    form = TranslationForm
    fields = ["sources"]
    change_form_template = "admin/tutorials/translation/change_form.html"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Translation | None = None) -> bool:
        return False

    def has_restore_permission(self, request: HttpRequest) -> bool:
        return bool(self.has_change_permission(request))

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("import/", self.import_view, "import"),
            self.route("export/<slug:code>/", self.export_view, "export"),
            self.route("of/<slug:kind>/<int:pk>/<slug:code>/", self.open_view, "open"),
            self.route("<int:pk>/preview/", require_POST(self.preview_view), "preview"),
            self.route("<int:pk>/discard/", require_POST(self.discard_view), "discard"),
            *super().get_urls(),
        ]

    def get_object(self, request: HttpRequest, *args: Any) -> Translation | None:
        """One whose original has been deleted waits, unseen, for that to be recovered."""
        found: Translation | None = super().get_object(request, *args)
        return found if found and found.original else None

    def view_on_site(self, content: Translation) -> str:
        original: Any = content.original
        language = languages.with_texts(content.language) or languages.own()
        path, mark, key = language.address(original.get_absolute_url()).partition("#")
        return f"{path}{'?drafts' if content.draft else ''}{mark}{key}"

    def values(self, content: Translation) -> list[tuple[Any, Any]]:
        drafted = _("%(words)s (in a draft)")
        return [
            *(pair for pairs in content.words.values() for pair in pairs.items()),
            *(
                (source, drafted % {"words": words})
                for pairs in content.draft.values()
                for source, words in pairs.items()
            ),
        ]

    # The list

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        every = {each: standings(each.texts) for each in languages.offered()}
        left = {
            language: [each for each in found if each.missing or each.outdated or each.has_draft]
            for language, found in every.items()
            if found
        }
        return self.page(
            request,
            "translation/list",
            title=_("Translations"),
            languages=[(language, found, every[language]) for language, found in left.items()],
            games=Game.objects.all(),
        )

    def open_view(self, request: HttpRequest, kind: str, pk: int, code: str) -> HttpResponse:
        require(self.has_change_permission(request))
        if kind not in KINDS:
            raise Http404
        original, language = Original(get_object_or_404(KINDS[kind], pk=pk)), language_or_404(code)
        if not (row := saving.row(original, language.texts)).pk:
            with exclusively():
                (row := saving.row(original, language.texts)).save()
        return redirect(change_url(row))

    # One translation

    def store(self, request: HttpRequest, form: Any, merge: Merge) -> None:
        row = form.instance
        places = row.draft | form.changes
        row.draft = {at: row.draft.get(at, {}) | form.changes.get(at, {}) for at in places}
        if "_draft" not in request.POST:
            row.words, row.draft = memory.overlaid(row.words, row.draft), {}
        row.save()

    def response_change(self, request: HttpRequest, obj: Translation) -> HttpResponse:
        if "_draft" in request.POST:
            messages.success(request, _("The draft is saved. Readers do not see it yet."))
            return redirect(change_url(obj))
        response: HttpResponse = super().response_change(request, obj)
        return response

    @exclusively()
    def discard_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        require(self.has_change_permission(request))
        row = get_object_or_404(Translation, pk=pk)
        if row.draft:
            row.draft = {}
            row.save()
            history.record(row, request.user, _("Discarded the draft."))
        return redirect(change_url(row))

    def show(self, request: HttpRequest, obj: Any, form: Any, **context: Any) -> HttpResponse:
        context |= {"preview": self.preview(obj, {}), "language": languages.get(obj.language)}
        return super().show(request, obj, form, **context)

    def preview_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        require(self.has_change_permission(request))
        if not (row := self.get_object(request, str(pk))):
            raise Http404
        form = self.new_form(request, row, data=request.POST)
        form.is_valid()
        return JsonResponse({"html": self.preview(row, form.changes)})

    def preview(self, row: Translation, changes: memory.Words) -> str:
        """As a reader of that language would see it, with the draft and these changes."""
        subject: Any = row.original
        original, context = Original.of(subject), dict[str, Any]()
        with translation.override((languages.with_texts(row.language) or languages.own()).code):
            own = memory.overlaid(memory.overlaid(row.words, row.draft), changes)
            Translator().reword(original, own)
            if isinstance(subject, Step):
                rules, subject.published = subject.tutorial.game.rules, True
                context = {
                    "rules": rules,
                    "steps": show_steps(rules, [Part(subject, original.figures)]),
                }
            else:
                context = {"texts": [getattr(subject, each.name) for each in original.segments]}
            return render_to_string("admin/tutorials/translation/preview.html", context)

    # Files

    def export_view(self, request: HttpRequest, code: str) -> HttpResponse:
        require(self.has_view_permission(request))
        language, part = language_or_404(code).texts, request.GET.get("part", "")
        if part == "/interface":
            content = files.export_interface(language)
        else:
            game = get_object_or_404(Game, slug=part) if part else None
            content = files.export_content(language, game)
        name = f"{part.strip('/') or 'content'}.{language}.po"
        headers = {"Content-Disposition": str(content_disposition_header(True, name))}
        return HttpResponse(content, "text/x-gettext-translation; charset=utf-8", headers=headers)

    def import_view(self, request: HttpRequest) -> HttpResponse:
        require(self.has_change_permission(request))
        form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
        if form.is_valid():
            try:
                data = form.cleaned_data["file"].read(po.MAX_BYTES + 1)
                done, *notes = files.load(data, request.user)
            except Fault as fault:
                form.add_error("file", [str(fault), _("Nothing was imported.")])
            else:
                messages.success(request, done)
                for note in notes[-MOST_NOTES:]:
                    messages.warning(request, note)
                return redirect(reverse("admin:tutorials_translation_changelist"))
        return self.page(request, "import", title=_("Import a translation"), form=form)

"""Import and export in Django admin."""

from typing import Any, cast

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from quiz import idempotency
from quiz.formats import WRITERS, UnusableFile
from quiz.models import Quiz

from . import service
from .forms import ImportForm


class TransferMixin(admin.ModelAdmin[Quiz]):
    """Adds Import to the list of quizzes, and Export to each quiz."""

    change_list_template = "admin/quiz/list_with_import.html"
    change_form_template = "admin/quiz/form_with_export.html"

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("import/", guarded(self.import_view), name="quiz_quiz_import"),
            path("<int:pk>/export/", guarded(self.export_view), name="quiz_quiz_export"),
            *super().get_urls(),
        ]

    def import_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
        context: dict[str, Any] = {"title": _("Import a quiz"), "form": form}
        if form.is_valid():
            try:
                context |= self._import(request, form)
            except UnusableFile as error:
                form.add_error("file", str(error))
                form.ask(error.doubts)
                context["notes"] = error.notes
        return self._page(request, "import", context, status=400 if form.errors else 200)

    def _import(self, request: HttpRequest, form: ImportForm) -> dict[str, Any]:
        file = form.cleaned_data["file"]
        imported = service.read(file, file.name, answers=form.answers())
        summary = service.summary(imported)
        context: dict[str, Any] = {"notes": imported.notes}
        if any(doubt.required and not doubt.answered for doubt in imported.doubts):
            form.ask(imported.doubts)
            return context | {"asking": True}
        if form.cleaned_data["dry_run"]:
            form.ask(imported.doubts)
        else:
            key = idempotency.key_of(request)
            context["quiz"] = service.store(imported, cast(User, request.user), key)
            self.log_addition(request, context["quiz"], summary)
        context["notes"] = service.assumptions(imported.doubts, "%(value)s") + imported.notes
        return context | {"summary": f"{summary} {service.contents(imported)}"}

    def export_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        quiz = get_object_or_404(self.get_queryset(request), pk=pk)
        if not self.has_view_or_change_permission(request, quiz):
            raise PermissionDenied
        status = 200
        if (format_ := request.GET.get("format", "")) in WRITERS:
            try:
                return service.as_download(quiz, format_, service.export(quiz, format_))
            except UnusableFile:
                status = 400  # The page gives the reason.
        context = {"title": _("Export"), "subtitle": quiz.title, "offers": service.offers(quiz)}
        return self._page(request, "export", context, status)

    def _page(
        self, request: HttpRequest, name: str, context: dict[str, Any], status: int
    ) -> HttpResponse:
        context = self.admin_site.each_context(request) | context
        return render(request, f"admin/quiz/{name}.html", context, status=status)

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from config.manual import pages


@require_safe
def page(request: HttpRequest, page: str = pages.FIRST) -> HttpResponse:
    if (name := page.removesuffix("/")) not in pages.files():
        raise Http404
    if name != page:
        # Links between pages are relative, and would lead astray from behind a slash.
        return redirect("manual-page", name)
    is_guide = page == pages.FIRST or page.startswith("guides/")
    return render(request, "manual/page.html", {"page": pages.page(page), "is_guide": is_guide})

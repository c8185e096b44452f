from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from config.manual import pages


@require_safe
def page(request: HttpRequest, page: str = pages.FIRST) -> HttpResponse:
    if page not in pages.files():
        raise Http404
    is_guide = page == pages.FIRST or page.startswith("guides/")
    return render(request, "manual/page.html", {"page": pages.page(page), "is_guide": is_guide})

"""The admins' page: who may sign up, and who may list games."""

from django.conf import settings
from django.contrib.auth.decorators import login_required, permission_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts import signups
from accounts.forms import SearchForm
from accounts.models import User

PAGE_SIZE = 50

manages_accounts = permission_required("accounts.change_user", raise_exception=True)


@login_required
@require_safe
@manages_accounts
def index(request: HttpRequest) -> HttpResponse:
    form = SearchForm(request.GET)
    search = form.cleaned_data["search"] if form.is_valid() else ""
    people = User.objects.filter(is_active=True, username__icontains=search).order_by("-pk")
    context = {
        "page": Paginator(people, PAGE_SIZE).get_page(request.GET.get("page")),
        "search": search,
        "signup_allowed": settings.SIGNUP_OPEN,
    }
    return render(request, "accounts/people.html", context)


@login_required(redirect_field_name=None)
@require_POST
@manages_accounts
def set_signup(request: HttpRequest) -> HttpResponse:
    signups.set_open("open" in request.POST)
    return _back(request)


@login_required(redirect_field_name=None)
@require_POST
@manages_accounts
def set_trust(request: HttpRequest, user_id: int) -> HttpResponse:
    user = get_object_or_404(User, pk=user_id)
    user.trusted = "trust" in request.POST
    user.save(update_fields=["trusted"])
    return _back(request)


def _back(request: HttpRequest) -> HttpResponse:
    return redirect(reverse("accounts:people", query=request.GET))

from typing import Any, cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import NON_FIELD_ERRORS, PermissionDenied
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods
from django.views.generic import FormView
from rest_framework.authtoken.models import Token

from accounts import setup, throttle
from accounts.forms import SignUpForm
from accounts.models import User


class LogIn(auth_views.LoginView):
    template_name = "accounts/login.html"

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        response = super().form_valid(form)
        throttle.remember_browser(self.request, response, form.get_user())
        return response

    def form_invalid(self, form: AuthenticationForm) -> HttpResponse:
        response = super().form_invalid(form)
        if form.has_error(NON_FIELD_ERRORS, throttle.THROTTLED):
            response.status_code = 429
        return response


@method_decorator([sensitive_post_parameters(), never_cache], name="dispatch")
class SignUp(auth_views.RedirectURLMixin, FormView[SignUpForm]):
    form_class = SignUpForm
    template_name = "accounts/signup.html"
    next_page = "home"
    makes_admin = False

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.check_open()
        return super().dispatch(request, *args, **kwargs)

    def check_open(self) -> None:
        if not settings.SIGNUP_OPEN:
            raise PermissionDenied(_("Sign-up is closed here. Ask whoever runs this site."))

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        user = form.save(commit=False)
        user.is_staff = user.is_superuser = self.makes_admin
        try:
            with transaction.atomic():
                self.check_open()
                user.save()
        except IntegrityError:
            # Someone took the name while the password was being hashed.
            form.add_error("username", user.unique_error_message(User, ["username"]))
            return self.form_invalid(form)
        login(self.request, user)
        response = super().form_valid(form)
        throttle.remember_browser(self.request, response, user)
        return response


class FirstAdmin(SignUp):
    template_name = "accounts/first_admin.html"
    makes_admin = True

    def check_open(self) -> None:
        if not setup.link_works(self.kwargs["key"]):
            raise Http404


class ChangePassword(SuccessMessageMixin[Any], auth_views.PasswordChangeView):
    template_name = "accounts/password.html"
    success_url = reverse_lazy("accounts:account")
    success_message = _("Your password has been changed.")


@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def account(request: HttpRequest) -> HttpResponse:
    """The account's page, where its API token is made and revoked. A token is shown only once."""
    user = cast(User, request.user)
    tokens = Token.objects.filter(user=user)
    action, key = request.POST.get("token"), None
    if action == "revoke":
        tokens.delete()
        messages.success(request, _("Your token no longer works."))
        return redirect("accounts:account")
    if action == "make":
        tokens.delete()
        key = Token.objects.get_or_create(user=user)[0].key
    return render(request, "accounts/account.html", {"has_token": tokens.exists(), "key": key})

from typing import Any, cast

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm, SetPasswordForm
from django.contrib.auth.models import update_last_login
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import NON_FIELD_ERRORS, PermissionDenied, ValidationError
from django.db import IntegrityError, transaction
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET, require_http_methods
from django.views.generic import FormView
from rest_framework.authtoken.models import Token

from accounts import callers, links, owner, setup, signups, throttle
from accounts.forms import SignUpForm
from accounts.models import User

NEW_TOKEN = "show-token"
# Marks the session of the browser that `serve --open` opened.
STARTED_IT = "started_it"


class Throttled(FormView[Any]):
    def form_invalid(self, form: BaseForm) -> HttpResponse:
        response = super().form_invalid(form)
        if form.has_error(NON_FIELD_ERRORS, throttle.THROTTLED):
            response.status_code = 429
        return response


class LogIn(auth_views.LoginView, Throttled):
    template_name = "accounts/login.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        stuck = callers.is_this_machine(self.request) and owner.is_let_in() and owner.locked_out()
        return super().get_context_data(owner_lacks_password=stuck, **kwargs)

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        response = super().form_valid(form)
        throttle.remember_browser(self.request, response, form.get_user())
        return response


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def login_link(request: HttpRequest, key: str) -> HttpResponse:
    """It takes a tap, so that a chat app's preview does not use the link up."""
    user = links.KEYS.user_for(key)
    if user is None:
        raise PermissionDenied(_("This link has been used, or is too old. Ask for a new one."))
    if request.method != "POST":
        return render(request, "accounts/login_link.html", {"invited": user})
    return _enter(request, user)


@never_cache
@require_GET
def opened(request: HttpRequest, key: str) -> HttpResponse:
    """Where `serve --open` sends the browser. Whoever is logged in there stays logged in."""
    user = owner.KEYS.user_for(key) if callers.is_this_machine(request) else None
    if user is None or callers.is_another_user(request):
        if request.user.is_authenticated:
            return redirect("home")
        raise PermissionDenied(_("This link has been used, or is too old. Start Game Night again."))
    if request.user.is_authenticated:
        # This uses the key up.
        update_last_login(User, user)
        response: HttpResponse = redirect("home")
    else:
        response = _enter(request, user)
    request.session[STARTED_IT] = True
    return response


def _enter(request: HttpRequest, user: User) -> HttpResponse:
    login(request, user)
    response = redirect("home")
    throttle.remember_browser(request, response, user)
    return response


@method_decorator([sensitive_post_parameters(), never_cache], name="dispatch")
class SignUp(auth_views.RedirectURLMixin, Throttled):
    form_class = SignUpForm
    template_name = "accounts/signup.html"
    next_page = "home"
    makes_admin = False

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.check_open()
        return super().dispatch(request, *args, **kwargs)

    def check_open(self) -> None:
        if not signups.is_open():
            raise PermissionDenied(_("Sign-up is closed here. Ask whoever runs this site."))

    def check_rate(self) -> None:
        signups.check_rate(self.request)

    def create(self, form: SignUpForm) -> User:
        self.check_rate()
        user = form.save(commit=False)
        user.is_staff = user.is_superuser = self.makes_admin
        with transaction.atomic():
            # Again, since others have signed up while the password was being hashed.
            self.check_open()
            self.check_rate()
            user.clean()
            user.save()
            signups.count(self.request)
        return user

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        try:
            user = self.create(form)
        except ValidationError as error:
            form.add_error(None, error)
            return self.form_invalid(form)
        except IntegrityError:
            form.add_error("username", form.instance.unique_error_message(User, ["username"]))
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

    def check_rate(self) -> None:
        """A flood of sign-ups must not keep out the admin who could stop it."""


class ChangePassword(SuccessMessageMixin[Any], auth_views.PasswordChangeView):
    template_name = "accounts/password.html"
    success_url = reverse_lazy("accounts:account")
    success_message = _("Your password has been changed.")

    def get_form_class(self) -> type[Any]:
        """The account that `serve --open` makes has no old password to ask for."""
        has_one = cast(User, self.request.user).has_usable_password()
        return PasswordChangeForm if has_one else SetPasswordForm


@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def account(request: HttpRequest) -> HttpResponse:
    """The account's page, where its API token is made and revoked. A token is shown only once."""
    user = cast(User, request.user)
    tokens = Token.objects.filter(user=user)
    may_be_admin = STARTED_IT in request.session and not setup.admin_exists()
    if request.method != "POST":
        token = tokens.first()
        context = {"token": token, "show_token": request.session.pop(NEW_TOKEN, False)}
        return render(request, "accounts/account.html", {**context, "may_be_admin": may_be_admin})
    if may_be_admin and "admin" in request.POST:
        User.objects.filter(pk=user.pk).update(is_staff=True, is_superuser=True)
        messages.success(request, _("You are now this site’s admin."))
    action = request.POST.get("token")
    if action == "revoke":
        tokens.delete()
        messages.success(request, _("Your token no longer works."))
    elif action == "make":
        tokens.delete()
        Token.objects.get_or_create(user=user)
        request.session[NEW_TOKEN] = True
    return redirect("accounts:account")

from django.contrib.auth.views import LogoutView
from django.urls import path

from accounts import people, views

app_name = "accounts"
urlpatterns = [
    path("", views.account, name="account"),
    path("signup/", views.SignUp.as_view(), name="signup"),
    path("login/", views.LogIn.as_view(), name="login"),
    path("login/<key>/", views.login_link, name="login-link"),
    path("open/<key>/", views.opened, name="open"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("password/", views.ChangePassword.as_view(), name="password"),
    path("first-admin/<key>/", views.FirstAdmin.as_view(), name="first-admin"),
    path("people/", people.index, name="people"),
    path("people/signup/", people.set_signup, name="set-signup"),
    path("people/<int:user_id>/trust/", people.set_trust, name="set-trust"),
]

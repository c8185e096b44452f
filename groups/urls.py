from django.urls import path

from groups.views import hosts, members

app_name = "groups"

urlpatterns = [
    path("groups/<int:pk>/", hosts.group_page, name="group"),
    path("g/<slug:key>/", members.home, name="home"),
    path("g/<slug:key>/sign-in/", members.sign_in, name="sign-in"),
]

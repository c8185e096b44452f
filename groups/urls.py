from django.urls import include, path

from groups.views import hosts, matching, members, register, signing_in

app_name = "groups"

urlpatterns = [
    path("", include("groups.api.urls")),
    path("", include("groups.gradebook.urls")),
    path("", include("groups.leagues.urls")),
    path("groups/", hosts.index, name="index"),
    path("groups/new/", hosts.new, name="new"),
    path("groups/<int:pk>/", register.group_page, name="group"),
    path("groups/<int:pk>/qr.svg", register.qr_code, name="qr-code"),
    path("groups/<int:pk>/members/add/", register.add, name="add"),
    path("groups/<int:pk>/members/reset/", register.reset_pins, name="reset-pins"),
    path("groups/<int:pk>/members/delete/", register.delete, name="delete-members"),
    path("groups/<int:pk>/members/<int:member_id>/", register.member_page, name="member"),
    path("groups/<int:pk>/games/", hosts.games, name="games"),
    path("groups/<int:pk>/games/<code>/", matching.match, name="match"),
    path("groups/<int:pk>/settings/", hosts.settings, name="settings"),
    path("groups/<int:pk>/new-link/", hosts.new_link, name="new-link"),
    path("groups/<int:pk>/accept/", hosts.accept, name="accept"),
    path("groups/<int:pk>/hosts/<int:user_id>/remove/", hosts.remove_host, name="remove-host"),
    path("groups/<int:pk>/delete/", hosts.delete, name="delete"),
    path("games/<code>/group/", matching.choose, name="choose"),
    path("games/<code>/sign-in/", signing_in.by_game, name="game-sign-in"),
    path("g/<slug:key>/", members.home, name="home"),
    path("g/<slug:key>/sign-in/", signing_in.by_link, name="sign-in"),
]

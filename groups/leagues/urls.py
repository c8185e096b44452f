from django.urls import path

from groups.leagues import api, views

LEAGUE = "groups/<int:pk>/leagues/<int:league_id>/"

urlpatterns = [
    path("groups/<int:pk>/leagues/", views.leagues, name="leagues"),
    path(LEAGUE, views.league_page, name="league"),
    path(f"{LEAGUE}screen/", views.screen, name="league-screen"),
    path(f"{LEAGUE}delete/", views.delete, name="delete-league"),
    path("g/<slug:key>/results/leagues/<int:league_id>/", views.shown, name="shown-league"),
    path("api/groups/<int:pk>/leagues/", api.LeaguesView.as_view(), name="api-leagues"),
    path(f"api/{LEAGUE}", api.LeagueView.as_view(), name="api-league"),
    path(f"api/{LEAGUE}table/", api.TableView.as_view(), name="api-league-table"),
]

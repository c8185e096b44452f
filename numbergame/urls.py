from django.urls import path

from numbergame import api, views

app_name = "numbergame"
urlpatterns = [
    path("numbergame/", views.Overview.as_view(), name="overview"),
    path("numbergame/running/", views.Running.as_view(), name="running"),
    path("numbergame/<uuid:pk>/", views.GameDetail.as_view(), name="game"),
    path("api/numbergame/running/", api.RunningGames.as_view(), name="api-running"),
    path("api/numbergame/games/", api.PastGames.as_view(), name="api-games"),
    path("api/numbergame/games/<uuid:pk>/", api.GameDetail.as_view(), name="api-game"),
    path("api/numbergame/leaderboard/", api.Leaderboard.as_view(), name="api-leaderboard"),
]

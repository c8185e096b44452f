from django.urls import path
from django.views.generic import TemplateView

from tetris import api, views
from tetris.ratings import api as ratings_api
from tetris.ratings import views as ratings

app_name = "tetris"
urlpatterns = [
    path(
        "tetris/practice/",
        TemplateView.as_view(template_name="tetris/practice.html"),
        name="practice",
    ),
    path("games/<str:code>/replay/", views.replays, name="replays"),
    path("games/<str:code>/replay/<int:heat>/", views.replay, name="replay"),
    *api.urlpatterns,
    *ratings.urlpatterns,
    *ratings_api.urlpatterns,
]

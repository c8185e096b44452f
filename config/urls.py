from django.contrib import admin
from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from config import views
from config.manual import views as manual
from rooms.registry import GAME_TYPES

handler404 = views.not_found
handler500 = views.server_error

urlpatterns = [
    path("", include("rooms.urls")),
    path("", include("rooms.api.urls")),
    path("", include("groups.urls")),
    *(path("", include(game.urls)) for game in GAME_TYPES.values() if game.urls),
    path("accounts/", include("accounts.urls")),
    path("backups/", include("config.backups.urls")),
    path("admin/", admin.site.urls),
    path("api/schema/", SpectacularAPIView.as_view(), name="schema"),
    path(
        "api/docs/",
        SpectacularSwaggerSplitView.as_view(url_name="schema", template_name="api-docs.html"),
        name="api-docs",
    ),
    path("manual/", manual.page, name="manual"),
    path("manual/<path:page>", manual.page, name="manual-page"),
    path("healthz", views.health, name="health"),
    path("metrics", views.metrics, name="metrics"),
]

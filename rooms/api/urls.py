from django.urls import path
from rest_framework.routers import SimpleRouter

from rooms.api.views import GameViewSet
from rooms.files import pictures

router = SimpleRouter()
router.register("api/games", GameViewSet, basename="api-game")

urlpatterns = [*router.urls, path("pictures/<slug:key>.webp", pictures.show, name="picture")]

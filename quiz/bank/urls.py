from django.urls import include, path
from rest_framework.routers import SimpleRouter

from quiz.bank import api, views

router = SimpleRouter()
router.register("bank/flagged", api.FlaggedViewSet, basename="api-flagged")

urlpatterns = [
    path("quizzes/bank/", views.bank, name="bank"),
    path("quizzes/bank/flagged/<slug:entry>/undo/", views.unflag, name="unflag"),
    path("games/<code>/questions/<int:index>/flag/", views.flag, name="flag"),
    path("api/bank/", api.BankView.as_view(), name="api-bank"),
    path("api/bank/draws/", api.DrawView.as_view(), name="api-draw"),
    path("api/games/<code>/questions/<int:index>/flag/", api.FlagView.as_view(), name="api-flag"),
    path("api/", include(router.urls)),
]

from django.urls import include, path
from rest_framework.routers import SimpleRouter

from quiz import views
from quiz.api.drafts import DraftView, NewDraftView, QuestionsView
from quiz.api.media import MediaViewSet
from quiz.api.quizzes import QuizViewSet
from quiz.printing import views as printing

router = SimpleRouter()
router.register("quizzes/media", MediaViewSet, basename="api-media")
router.register("quizzes", QuizViewSet, basename="api")

app_name = "quiz"
urlpatterns = [
    # First, or the router would take "import" for a quiz's id.
    path("", include("quiz.transfer.urls")),
    path("", include("quiz.live.urls")),
    path("", include("quiz.bank.urls")),
    path("api/quizzes/drafts/", NewDraftView.as_view(), name="api-new-draft"),
    path("api/quizzes/<int:pk>/draft/", DraftView.as_view(), name="api-draft"),
    path("api/quizzes/questions/", QuestionsView.as_view(), name="api-questions"),
    path("api/", include(router.urls)),
    path("quizzes/", views.index, name="library"),
    path("quizzes/new/", views.editor, name="new"),
    path("quizzes/<int:pk>/", views.editor, name="edit"),
    path("quizzes/decline/", views.decline_all, name="decline-all"),
    path("quizzes/<int:pk>/accept/", views.accept, name="accept"),
    path("quizzes/<int:pk>/copy/", views.copy, name="copy"),
    path("quizzes/<int:pk>/delete/", views.delete, name="delete"),
    path("quizzes/<int:pk>/play/", views.play, name="play"),
    path("quizzes/<int:pk>/print/", printing.of_quiz, name="print"),
    path("games/<code>/print/", printing.of_game, name="print-game"),
    path("quizzes/<int:pk>/share/", views.share, name="share"),
    path("quizzes/<int:pk>/unshare/<int:user_id>/", views.unshare, name="unshare"),
    path("quizzes/samples/<slug:name>/copy/", views.copy_sample, name="copy-sample"),
    path("quizzes/samples/<slug:name>/play/", views.play_sample, name="play-sample"),
]

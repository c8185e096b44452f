from django.urls import path

from quiz.live import views
from quiz.live.homework.views import resume

urlpatterns = [
    path("games/<code>/sealed/<int:index>/<slug:ticket>/", views.sealed, name="sealed"),
    path("games/<code>/files/<slug:id_>/<slug:ticket>/", views.file, name="file"),
    path("games/<code>/resume/", resume, name="resume"),
    path("games/<code>/answers/", views.own_answers, name="answers"),
    path("games/<code>/report/", views.report_page, name="report"),
    path("games/<code>/report/<int:seat>/", views.player_page, name="report-player"),
    path("games/<code>/report/missed/", views.quiz_of_missed, name="missed"),
    *(
        path(f"games/<code>/report.{kind}", views.Export.as_view(), {"kind": kind}, name=kind)
        for kind in views.EXPORTS
    ),
]

from django.urls import path

from groups.gradebook import api, views

urlpatterns = [
    path("groups/<int:pk>/gradebook/", views.gradebook, name="gradebook"),
    path("groups/<int:pk>/gradebook/<int:member_id>/", views.pupil, name="pupil"),
    path("groups/<int:pk>/gradebook/missed/", views.quiz_of_missed, name="missed"),
    path("groups/<int:pk>/gradebook/counts/<slug:code>/", views.count_game, name="counts"),
    path("g/<slug:key>/results/", views.own_results, name="own-results"),
    path("api/groups/<int:pk>/gradebook/", api.GradebookView.as_view(), name="api-gradebook"),
    path("api/groups/<int:pk>/gradebook.csv", api.CsvView.as_view(), name="gradebook-csv"),
    path("api/groups/<int:pk>/gradebook.xlsx", api.XlsxView.as_view(), name="gradebook-xlsx"),
    path("api/groups/<int:pk>/gradebook/own/", api.OwnMarksView.as_view(), name="api-own-marks"),
    path("api/groups/<int:pk>/gradebook/grading/", api.GradingView.as_view(), name="api-grading"),
    path("api/groups/<int:pk>/gradebook/missed/", api.MissedView.as_view(), name="api-missed"),
    path(
        "api/groups/<int:pk>/gradebook/counts/<slug:code>/",
        api.CountsView.as_view(),
        name="api-counts",
    ),
]

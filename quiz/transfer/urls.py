from django.urls import path

from . import api, views

urlpatterns = [
    path("api/quizzes/import/", api.ImportView.as_view(), name="api-import"),
    path("api/quizzes/<int:id>/export/", api.ExportView.as_view(), name="api-export"),
    path("quizzes/import/", views.import_page, name="import"),
    path("quizzes/<int:pk>/export/", views.export_page, name="export"),
    path("quizzes/template.xlsx", views.spreadsheet_template, name="template"),
    path("quizzes/schema.json", views.json_schema, name="schema"),
]

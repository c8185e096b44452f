from django.urls import path

from config.backups import views

app_name = "backups"
urlpatterns = [
    path("", views.index, name="index"),
    path("upload/", views.upload, name="upload"),
    path("<slug:name>.zip", views.download, name="download"),
    path("<slug:name>/delete/", views.delete, name="delete"),
    path("<slug:name>/restore/", views.restore, name="restore"),
    path("restored/<uuid:ticket>/", views.outcome, name="outcome"),
]

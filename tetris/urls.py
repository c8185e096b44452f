from django.urls import URLPattern

app_name = "tetris"
urlpatterns: list[URLPattern] = []

from django.urls import URLPattern

app_name = "numbergame"
urlpatterns: list[URLPattern] = []

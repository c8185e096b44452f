from django.urls import path

from rooms.night import views

urlpatterns = [path("night/settings/<slug:kind>/", views.settings_fields, name="night-settings")]

from django.urls import path

from night import views

urlpatterns = [path("night/settings/<slug:kind>/", views.settings_fields, name="night-settings")]

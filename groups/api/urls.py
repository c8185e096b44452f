from django.urls import path
from rest_framework.routers import SimpleRouter

from groups.api import views

router = SimpleRouter(use_regex_path=False)
router.register("api/groups", views.GroupViewSet, basename="api")

GROUP = "api/groups/<int:pk>"
MEMBER = f"{GROUP}/members/<int:member_id>"

urlpatterns = [
    *router.urls,
    path(f"{GROUP}/hosts/<str:username>/", views.HostView.as_view(), name="api-host"),
    path(f"{GROUP}/games/<str:code>/missing/", views.MissingView.as_view(), name="api-missing"),
    path(f"{MEMBER}/", views.MemberView.as_view(), name="api-member"),
    path(f"{MEMBER}/pin/", views.PinView.as_view(), name="api-pin"),
    *(
        path(f"{of}/export.{form}", views.ExportView.as_view(form=form), name=f"{name}-{form}")
        for name, of in (("export", GROUP), ("member", MEMBER))
        for form in ("json", "xlsx")
    ),
]

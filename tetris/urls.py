from tetris import api

app_name = "tetris"
urlpatterns = [*api.urlpatterns]

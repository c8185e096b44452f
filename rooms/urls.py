from django.urls import path

from rooms import views
from rooms.games import rush
from rooms.looks import views as looks

urlpatterns = [
    path("", views.home, name="home"),
    path("join/", views.join, name="join"),
    # The other views tell a browser on the server's own machine more than they tell a phone.
    path("play/<code>/", rush.shared(views.room), {"view": "play"}, name="play"),
    *(
        path(f"{view}/<code>/", views.room, {"view": view}, name=view)
        for view in ("watch", "host", "screen")
    ),
    path("stream/<code>/", views.room, {"view": "screen", "stream": True}, name="stream"),
    path("accounts/look/", looks.edit, name="look"),
    path("games/", views.games, name="games"),
    path("games/new/<kind>/", views.new_game, name="new-game"),
    path("games/new/<kind>/quick/", views.quick_start, name="quick-start"),
    path("games/<code>/", views.game_results, name="game"),
    path("games/<code>/again/", views.play_again, name="play-again"),
    path("games/<code>/delete/", views.delete_game, name="delete-game"),
    path("games/<code>/qr.svg", views.qr_code, name="qr-code"),
    path("games/<code>/reach/", views.reached, name="reach"),
]

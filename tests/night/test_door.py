"""A night has one door: what the host does on any of its screens holds on all of them."""

import pytest

from night.series import POLL_MS
from rooms.core.protocol import Close
from rooms.games import occasions
from rooms.models import Game, Participant, Picture
from tests.night.test_night import night  # noqa: F401
from tests.rooms.test_guests import give_picture, refusal_of
from tests.support.table import Table


class Inside:
    """A night in the middle of a game. `host` is on the screen that the test is run for."""

    def __init__(self, evening, screen):
        self.evening, self.night = evening, evening.table
        evening.guests["Di"] = self.night.join("Di", device="di's phone")
        evening.host.send("PLAY_GAME", id=evening.add())
        self.race = Table(Game.objects.get(code=evening.host.last("FORWARD")["code"]))
        self.passes = {name: g.last("FORWARD")["token"] for name, g in evening.guests.items()}
        self.players = {name: self.race.join(token=self.passes[name]) for name in ("Di", "Ann")}
        self.hosts = {"night": evening.host, "game": self.race.host()}
        self.host = self.hosts[screen]
        self.di = (self.players if screen == "game" else evening.guests)["Di"]

    def next_race(self):
        self.hosts["game"].send("FINISH", names=["Ann"])
        self.night.advance(POLL_MS)
        self.evening.host.send("PLAY_GAME", id=self.evening.add())
        return Table(Game.objects.get(code=self.evening.host.last("FORWARD")["code"]))

    def restart(self):
        self.night.restart()
        self.race.restart()


@pytest.fixture(params=["night", "game"])
def inside(request, night):  # noqa: F811
    return Inside(night, request.param)


def test_a_lock_keeps_out_strangers_and_new_watchers_but_no_guest(inside):
    inside.host.send("SET_ROOM", locked=True)
    assert [host.last("ROOM")["locked"] for host in inside.hosts.values()] == [True, True]
    for _ in range(2):
        assert refusal_of(inside.night.join("Stranger")) == "locked"
        assert refusal_of(inside.night.watch()) == refusal_of(inside.race.watch()) == "locked"
        assert inside.race.join(token=inside.passes["Bob"]).seat
        inside.restart()


def test_a_projector_follows_a_locked_night_into_its_next_game(inside):
    screen = inside.night.watch(projector=True)
    inside.host.send("SET_ROOM", locked=True)
    race = inside.next_race()
    assert race.watch(token=screen.last("FORWARD")["watchToken"]).welcome["room"]["locked"]


def test_the_filter_holds_at_the_nights_door_and_for_descriptions(inside):
    inside.host.send("SET_ROOM", nameFilter=True)
    assert refusal_of(inside.night.join("Big Dick")) == "invalid_name"
    assert inside.players["Ann"].refusal("SET_ABOUT", about="sh1t") == "invalid_name"


def test_a_ban_holds_for_every_way_in_until_it_is_undone(inside):
    guest, player = inside.evening.guests["Di"], inside.players["Di"]
    inside.host.send("REMOVE_PLAYER", seat=inside.di.seat, ban=True)
    assert guest.closed == player.closed == Close.REMOVED
    for _ in range(2):
        assert refusal_of(guest.connect()) == refusal_of(player.connect()) == "removed"
        assert refusal_of(inside.race.join(token=inside.passes["Di"])) == "removed"
        assert refusal_of(inside.night.join("Angel", device="di's phone")) == "banned"
        assert refusal_of(inside.race.watch(device="di's phone")) == "banned"
        inside.restart()
    [ban] = inside.host.connect().welcome["door"]["bans"]
    inside.host.send("UNBAN", guest=ban["guest"])
    assert (ban["name"], inside.night.join("Di", device="di's phone").seat) == ("Di", 5)


def test_a_removed_guest_can_join_again_and_play_the_same_game(inside):
    inside.host.send("REMOVE_PLAYER", seat=inside.di.seat)
    again = inside.night.join("Di", device="di's phone")
    inside.night.advance(POLL_MS)
    assert inside.race.join(token=again.last("FORWARD")["token"]).welcome["seat"]["name"] == "Di"
    assert [game.players for game in Game.objects.order_by("pk")] == [4, 2]


def test_a_new_name_and_a_removed_picture_last_the_night(inside, client):
    url = give_picture(inside.race, inside.players["Di"])
    assert inside.evening.guests["Di"].last("SEAT")["picture"] == url
    inside.host.send("RENAME_PLAYER", seat=inside.di.seat, name="Diana")
    inside.host.send("REMOVE_PICTURE", seat=inside.di.seat)
    assert (client.get(url).status_code, Picture.objects.count()) == (404, 0)
    race = inside.next_race()
    player = race.join(token=inside.evening.guests["Di"].last("FORWARD")["token"])
    assert player.welcome["seat"]["name"] == "Diana"
    rows = Participant.objects.filter(name__startswith="Di")
    assert list(rows.values_list("name", "picture", "picture_barred")) == [("Diana", "", True)] * 3


def test_a_name_must_be_free_among_guests_who_are_not_in_this_game(inside):
    inside.night.join("Ed")
    for name in "bob", "ed":
        assert inside.host.refusal("RENAME_PLAYER", seat=inside.di.seat, name=name) == "name_taken"


def test_a_guest_who_waits_for_the_next_game_can_be_banned_from_inside_this_one(night):  # noqa: F811
    inside = Inside(night, "game")
    inside.race.step(inside.race.room.start)
    late = inside.night.join("Troll", device="phone")
    inside.host.send("LIST_WAITING")
    newest, *others = inside.host.last("WAITING")["guests"]
    assert [guest["name"] for guest in (newest, *others)] == ["Troll", "Cy", "Bob"]
    inside.host.send("REMOVE_WAITING", guest=newest["guest"], ban=True)
    assert (late.closed, inside.host.last("WAITING")["count"]) == (Close.REMOVED, 2)
    assert refusal_of(inside.night.join("Angel", device="phone")) == "banned"


def test_a_pass_made_before_a_rename_gives_the_new_name(night):  # noqa: F811
    inside = Inside(night, "night")
    inside.host.send("RENAME_PLAYER", seat=night.guests["Bob"].seat, name="Robert")
    assert inside.race.join(token=inside.passes["Bob"]).welcome["seat"]["name"] == "Robert"


def test_a_game_that_was_not_running_learns_of_a_removal_when_it_opens(night):  # noqa: F811
    inside = Inside(night, "night")
    inside.race.parked = True
    inside.host.send("REMOVE_PLAYER", seat=inside.di.seat)
    inside.race.restart()
    assert [seat.name for seat in inside.race.room.seats.values()] == ["Ann"]


def test_a_finished_game_keeps_its_result_of_a_guest_who_is_removed_later(night):  # noqa: F811
    race = night.play("Ann", "Bob")
    night.host.send("REMOVE_PLAYER", seat=night.guests["Ann"].seat)
    race.restart()
    assert race.game.results.count() == len(race.room.seats) - 1 == 2


def test_a_lost_seat_is_granted_from_any_screen_and_leads_back_into_the_game(inside):
    inside.race.step(inside.race.room.start)
    old, seat = inside.players["Di"], inside.players["Di"].seat
    assert refusal_of(inside.night.join("di", device="new", reclaim=True)) == "awaiting_host"
    for table in inside.night, inside.race:
        table.advance(0)
    [request] = inside.host.last("DOOR")["requests"]
    inside.host.send("GRANT_SEAT", guest=request["guest"], number=request["number"])
    back = inside.night.join("di", device="new")
    inside.night.advance(POLL_MS)
    assert old.closed == Close.GIVEN_AWAY
    assert inside.race.join(token=back.last("FORWARD")["token"]).seat == seat
    for token in old.token, inside.passes["Di"]:
        assert refusal_of(inside.race.join(token=token)) == "invalid_token"


def test_leaving_a_games_lobby_keeps_the_guest_in_the_night(inside):
    inside.players["Di"].send("LEAVE_GAME")
    assert (len(inside.race.room.seats), len(inside.night.room.seats)) == (1, 4)
    assert inside.race.join(token=inside.passes["Di"]).welcome["count"] == 2


def test_the_night_follows_a_correction_to_any_game_even_after_its_end(night):  # noqa: F811
    first = night.play("Ann", "Bob")
    first.host().send("MOVE_ON")
    night.play("Ann", "Bob")
    night.host.send("END_NIGHT")
    night.table.parked = True
    host = first.host()
    assert host.last("FORWARD") is None
    host.send("FINISH", names=["Bob", "Cy", "Ann"])
    night.table.restart()
    results = night.table.game.results.order_by("rank").values_list("participant__name", "score")
    assert list(results) == [("Bob", 18), ("Ann", 16), ("Cy", 8)]


def test_a_nights_rematch_keeps_its_line_up(night):  # noqa: F811
    night.play("Ann")
    night.add(taps=7)
    night.host.send("END_NIGHT")
    night.host.send("MOVE_ON")
    host = Table(Game.objects.get(code=night.host.last("FORWARD")["code"])).host()
    _, unplayed = host.welcome["state"]["board"]["lineup"]
    host.send("PLAY_GAME", id=unplayed["id"])
    assert Game.objects.get(code=host.last("FORWARD")["code"]).options == {"taps": 7}


def test_my_games_lists_a_nights_games_under_it(night, client):  # noqa: F811
    race = night.play("Ann")
    client.force_login(race.game.owner)
    page = client.get("/games/")
    assert list(page.context["games"]) == [night.table.game]
    assert race.game.get_absolute_url() in page.text


def test_the_device_that_lost_a_seat_cannot_take_it_back_by_name(inside):
    inside.night.join("Di", device="new", reclaim=True)
    [request] = inside.host.connect().welcome["door"]["requests"]
    inside.host.send("GRANT_SEAT", guest=request["guest"], number=request["number"])
    assert refusal_of(inside.race.join("Di", device="di's phone")) == "part_of_night"


def test_a_removed_guest_is_shut_out_of_the_games_that_they_finished(night, client):  # noqa: F811
    inside = Inside(night, "night")
    player = inside.players["Di"]
    inside.next_race()
    inside.host.send("REMOVE_PLAYER", seat=inside.di.seat)
    assert player.closed == Close.REMOVED
    assert refusal_of(player.connect()) == "removed"
    assert refusal_of(inside.race.watch(token=player.token)) == "too_late"
    url, headers = f"/api/games/{inside.race.code}/picture/", {"X-Seat-Token": player.token}
    assert client.post(url, headers=headers).status_code == 403


def test_removing_a_banned_guest_from_an_earlier_game_keeps_the_ban(night):  # noqa: F811
    inside = Inside(night, "night")
    inside.next_race()
    inside.host.send("REMOVE_PLAYER", seat=inside.di.seat, ban=True)
    inside.hosts["game"].send("REMOVE_PLAYER", seat=inside.players["Di"].seat)
    assert refusal_of(inside.night.join("Di")) == "banned"


def test_a_ban_reaches_the_night_though_the_guest_outran_the_news_of_them(night):  # noqa: F811
    inside = Inside(night, "game")
    inside.race.parked = True
    guest = inside.night.join("Ed")
    inside.night.advance(POLL_MS)
    player = inside.race.join(token=guest.last("FORWARD")["token"])
    inside.host.send("REMOVE_PLAYER", seat=player.seat, ban=True)
    assert refusal_of(inside.night.join("Ed")) == "banned"


def test_a_crash_just_after_the_news_of_a_correction_does_not_lose_it(night):  # noqa: F811
    race = night.play("Ann", "Bob")
    room, night.table.parked = night.table.room, True
    race.host().send("FINISH", names=["Bob", "Ann"])
    room.guests.adopt(occasions.read(room.game_id, room.revision))
    room.errands.clear()
    night.table.step(room.commit)
    night.table.restart()
    assert night.scores[0] == (1, "Bob", 10)


def test_a_finished_game_keeps_a_rename_that_0_1_0_made_in_it_alone(night):  # noqa: F811
    race = night.play("Ann", "Bob")
    race.game.participants.filter(name="Ann").update(name="Annie", picture_barred=True)
    race.restart()
    assert race.game.participants.get(picture_barred=True).name == "Annie"

from datetime import timedelta
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from django.utils.translation import override
from openpyxl import load_workbook
from PIL import Image
from rest_framework.test import APIClient

from rooms import limits
from rooms.files import pictures, spreadsheet
from rooms.games import lobby
from rooms.models import Game, Picture


def api(user=None, token=None):
    client = APIClient(headers={"X-Seat-Token": token} if token else {})
    client.force_authenticate(user)
    return client


@pytest.fixture
def other(django_user_model):
    return django_user_model.objects.create_user("other")


def test_a_game_is_created_private_with_defaults(owner):
    response = api(owner).post("/api/games/", {"game": "tetris"}, format="json")
    assert response.status_code == 201
    shown = api().get(f"/api/games/{response.data['code'].lower()}/").json()
    assert (shown["game"], shown["public"], shown["status"]) == ("tetris", False, "lobby")
    assert shown["settings"]["mode"] == "straight"


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "game"),
        ({"game": "chess"}, "game"),
        ({"game": "tetris", "mode": "zen"}, "mode"),
        ({"game": "tetris", "level": 10**30}, "level"),
        ({"game": "tetris", "public": "perhaps"}, "public"),
        ({"game": "quiz", "quiz": 12345}, "quiz"),
        ([], "non_field_errors"),
    ],
)
def test_a_bad_request_names_the_field(owner, body, field):
    response = api(owner).post("/api/games/", body, format="json")
    assert (response.status_code, list(response.json())) == (400, [field])


@pytest.mark.parametrize("format", ["json", "multipart"])
@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("roundSeconds", "Did you mean “round_seconds”?"),
        ("quiz", "This game has: round_seconds, lives, rounds."),
    ],
)
def test_a_setting_that_the_game_does_not_have_is_refused_by_name(owner, format, name, advice):
    body = {"game": "numbergame", "public": True, name: 10}
    response = api(owner).post("/api/games/", body, format=format)
    assert response.status_code == 400
    assert response.json() == {name: [f"There is no setting “{name}”. {advice}"]}


def test_deeply_nested_json_is_a_client_error(owner):
    response = api(owner).post("/api/games/", "[" * 100_000, content_type="application/json")
    assert response.status_code == 400


def test_an_account_has_a_limit_on_open_games(owner, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_GAMES_PER_ACCOUNT", 1)
    create = [api(owner).post("/api/games/", {"game": "tetris"}, format="json") for _ in range(2)]
    assert [response.status_code for response in create] == [201, 400]


def test_the_list_holds_my_games_and_open_public_ones(taps, owner, other):
    mine = lobby.create_game(owner, "taps", {}).code
    other.trusted = True
    other.save()
    public = lobby.create_game(other, "taps", {}, public=True).code
    lobby.create_game(other, "taps", {})

    def listed(user, query=""):
        return {game["code"] for game in api(user).get(f"/api/games/{query}").json()["results"]}

    assert listed(owner) == {mine, public}
    assert listed(owner, "?only=mine") == {mine}
    assert listed(None) == listed(owner, "?only=public") == {public}


def test_results_are_for_the_owner_and_those_who_played(table, owner, other, django_user_model):
    host, ada, _ = table.host(), table.join("Ada"), table.join("Bo", user=other)
    host.send("START")
    for _ in range(3):
        ada.send("TAP")
    path = f"/api/games/{table.code}/results/"
    for client in (api(owner), api(other), api(token=ada.token)):
        players = client.get(path).json()["players"]
        assert [(p["name"], p["score"], p["rank"]) for p in players] == [
            ("Ada", 3, 1),
            ("Bo", 0, 2),
        ]
    assert api().get(path).status_code == 401
    assert api(django_user_model.objects.create_user("third")).get(path).status_code == 403


def test_guessing_codes_is_cut_short_but_a_found_game_stays_open(table, owner):
    unseen = lobby.create_game(owner, "taps", {}).code
    assert api().get(f"/api/games/{table.code}/").status_code == 200
    for number in range(limits.WRONG_CODES_PER_MINUTE):
        forwarded = {"X-Forwarded-For": f"192.0.2.{number}"}
        assert api().get(f"/api/games/A{number}/", headers=forwarded).status_code == 404
    assert api().get(f"/api/games/{unseen}/").status_code == 429
    assert api().get(f"/api/games/{table.code}/").status_code == 200


def upload(table, guest, data):
    file = {"file": SimpleUploadedFile("me.jpg", data)}
    return api(token=guest.token).post(f"/api/games/{table.code}/picture/", file)


def photo():
    """Red above blue, stored on its side, with a position."""
    image, exif, file = Image.new("RGB", (400, 400), "blue"), Image.Exif(), BytesIO()
    image.paste("red", (0, 0, 200, 400))
    exif[0x0112] = 6
    exif.get_ifd(0x8825)[1] = "N"
    image.save(file, "JPEG", exif=exif)
    return file.getvalue()


def test_a_picture_is_turned_upright_shrunk_and_stripped(table):
    ada = table.join("Ada")
    ada.send("SET_PICTURE", upload(table, ada, photo()).json())
    image = Image.open(BytesIO(api().get(ada.last("SEAT")["picture"]).content))
    assert (image.size, dict(image.getexif())) == ((pictures.SIDE, pictures.SIDE), {})
    assert image.getpixel((180, 10))[0] > 200


def test_a_file_that_is_no_picture_is_refused_with_the_cause(table):
    ada = table.join("Ada")
    assert "HEIC" in upload(table, ada, b"\0\0\0\x18ftypheic").json()["file"][0]
    Image.new("1", (3000, 3000)).save(huge := BytesIO(), "PNG")
    assert "too many pixels" in upload(table, ada, huge.getvalue()).json()["file"][0]
    assert "damaged" in upload(table, ada, photo()[:-900]).json()["file"][0]


def test_a_ticket_fits_one_seat_and_a_removed_picture_stays_removed(table):
    host, ada, bo = table.host(), table.join("Ada"), table.join("Bo")
    ticket = upload(table, ada, photo()).json()
    assert bo.refusal("SET_PICTURE", ticket) == "invalid_ticket"
    host.send("REMOVE_PICTURE", seat=ada.seat)
    assert ada.refusal("SET_PICTURE", ticket) == "picture_removed"
    assert upload(table, ada, photo()).status_code == 403


def test_pictures_expire_a_week_after_their_game(table):
    ada = table.join("Ada")
    ada.send("SET_PICTURE", upload(table, ada, photo()).json())
    pictures.expire()
    assert Picture.objects.update(created=timezone.now() - timedelta(limits.PICTURE_DAYS + 1)) == 1
    for status, days in ("lobby", None), ("finished", 1), ("finished", limits.PICTURE_DAYS + 1):
        assert Picture.objects.exists()
        Game.objects.update(status=status, finished=days and timezone.now() - timedelta(days))
        pictures.expire()
    assert not Picture.objects.exists()
    assert table.game.participants.get().picture == ""


def test_formulas_stay_text_in_spreadsheets():
    rows = [["Name", "Score"], ["=1+1", -5]]
    assert spreadsheet.to_csv(rows).decode("utf-8-sig").splitlines()[1] == "'=1+1,-5"
    cell = load_workbook(BytesIO(spreadsheet.to_xlsx({"Sheet": rows}))).active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


@pytest.mark.parametrize(("language", "from_the_right"), [("ar", True), ("de", False)])
def test_a_workbook_runs_the_way_of_its_language(language, from_the_right):
    with override(language):
        sheet = load_workbook(BytesIO(spreadsheet.to_xlsx({"Sheet": [["Name"]]}))).active
    assert bool(sheet.sheet_view.rightToLeft) == from_the_right

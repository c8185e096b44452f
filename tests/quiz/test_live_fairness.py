import hashlib
import json
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from cryptography.exceptions import InvalidTag
from PIL import Image

from quiz.live import seals
from quiz.live.events import OPEN
from quiz.rules import timing
from rooms.core.protocol import encode
from tests.quiz import playing as q
from tests.quiz.authoring import illustrated
from tests.quiz.playing import Party, choice, unseal
from tests.support.server import PATIENCE


def test_two_who_tap_together_score_within_a_point_though_one_is_150_ms_further(owner):
    party = Party(owner, [choice()] * 10, names=["Near", "Far"])
    near, far = party.players
    for player, round_trip in ((near, 10), (far, 310)):
        party.table.room.seats[player.seat].lag.measured(round_trip)
    for thought in range(10):
        party.open()
        party.table.advance(1234.5 * thought)
        tapped = party.table.now
        party.table.advance(5)
        party.answer(near, 1, stamp=tapped)
        party.table.advance(150)
        party.answer(far, 1, stamp=tapped)
        party.close()
    assert abs(party.scores[0] - party.scores[1]) <= 1


@pytest.mark.parametrize("thought", [0, 250, 777, 5000, 19_990])
def test_a_client_that_forges_its_stamp_and_reads_at_once_gains_at_most_8(
    owner, monkeypatch, thought
):
    monkeypatch.setattr(timing, "SHORTEST_LEAD_MS", timing.LONGEST_LEAD_MS)
    party = Party(owner, [choice()], names=["Cheat", "Honest"])
    cheat, honest = party.players
    party.table.room.seats[cheat.seat].lag.measured(60_000)
    party.move("NEXT")
    party.table.advance(thought)
    assert party.answer(cheat.reload(), 1, stamp=0) is None
    party.table.advance(timing.LONGEST_LEAD_MS)
    assert party.answer(honest, 1) is None
    party.close()
    assert 0 <= party.scores[0] - party.scores[1] <= 8
    assert party.scores[0] <= 1000


def test_answers_in_flight_get_a_grace_that_ends_once_everyone_has_answered(owner):
    party = Party(owner, [choice()] * 2, names="AB")
    ada, bob = party.players
    party.open()
    party.move("CLOSE")
    party.table.advance(300)
    party.answer(ada, 1)
    assert not bob.all("REVEAL")
    party.answer(bob, 1)
    party.table.advance(0)
    assert bob.last("REVEAL")["answered"] == 2

    party.open()
    party.table.advance(20_400)
    assert party.answer(ada, 1, stamp=party.table.now - 450) is None
    party.table.advance(200)
    assert party.answer(bob, 1, stamp=0) == "too_late"


def test_the_opening_frame_is_under_160_bytes_whatever_the_question(owner):
    party = Party(owner, [choice("long " * 1000), q.SLIDE, choice(), choice()])
    ada = party.players[0]
    opening = party.open()
    assert json.loads(ada.frames[-1])["event"] == "OPEN"
    assert len(opening["code"]) == 2
    largest = opening | {"turn": 99_999, "index": 9999, "at": 30 * 86_400_000.1}
    assert len(ada.frames[-1]) <= len(encode(OPEN, largest, 10**7)) < 160
    party.close()
    for _after_a_reveal_and_a_slide in range(2):
        party.open()
        assert len(ada.frames[-1]) < 160
        party.table.advance(500)


def test_boxes_are_alike_and_open_only_with_their_own_code_and_secret(owner):
    party = Party(owner, [choice(), q.TYPED])
    boxes = [box["box"] for box in q.sealed_for(party.players[0]).values()]
    assert len(boxes[0]) == len(boxes[1])
    opening, other_game = party.open(), Party(owner, [choice()]).open()
    wrong_code = opening | {"code": f"{(int(opening['code']) + 1) % 100:02}"}
    for box, key in ((boxes[1], opening), (boxes[0], other_game), (boxes[0], wrong_code)):
        with pytest.raises(InvalidTag):
            unseal(box, key)


def test_nothing_shows_a_question_before_its_key_or_an_answer_before_its_close(owner, client):
    secret = {"text": "SECRET question", "explanation": "SECRET why", "accepted": ["SECRET key"]}
    party = Party(owner, [q.TYPED | secret] * 4)
    ada, bob, _ = party.players
    guests = [bob, party.screen, party.table.watch()]
    client.cookies[f"seat-{party.game.code}"] = bob.token

    def everything():
        for guest in guests:
            guest.reload().send("REVIEW")
            for index in range(4):
                guest.send("FETCH", index=index)
        paths = ["/play/{}/", "/screen/{}/", "/api/games/{}/", "/api/games/{}/results/"]
        paths += [f"/games/{{}}/{page}" for page in ("", "answers/", "report/", "report.csv")]
        pages = [client.get(path.format(party.game.code)).content for path in paths]
        pages.append(client.get(f"/api/quizzes/{party.quiz.pk}/export/").content)
        return b"".join(pages + [frame for guest in guests for frame in guest.frames])

    assert b"SECRET" not in everything()
    assert set(q.sealed_for(bob)) == {0, 1}
    party.open()
    party.answer(ada, "SECRET guess")
    party.table.advance(30_000)
    assert b"SECRET" not in everything()
    assert str(q.question_on(bob)).count("SECRET") == 1
    party.close()
    assert b"SECRET key" in everything()


def test_a_right_and_a_wrong_answer_look_the_same_until_the_close(owner):
    party = Party(owner, [choice()])
    party.open()
    states = []
    for player, value in zip(party.players, (0, 1), strict=False):
        party.answer(player, value)
        assert player.last("ANSWERED") == {"turn": 1, "value": value}
        states.append(player.reload().welcome["state"])
        assert states[-1]["me"]["answer"].pop("value") == value
    assert states[0] == states[1]


def test_media_is_fetched_sealed_by_anyone_with_its_address_and_outlives_the_quiz(owner, client):
    picture = BytesIO()
    Image.new("RGB", (8, 8), "red").save(picture, "PNG")
    id_ = hashlib.sha256(picture.getvalue()).hexdigest()
    media = {id_: {"type": "image/png", "data": b64encode(picture.getvalue()).decode()}}
    question = choice(image={"media": id_, "alt": "Red"})
    party = Party(owner, [question, choice(), question], media=media)
    party.quiz.delete()
    assert party.game.quiz_media.count() == 1
    first, second = q.sealed_for(party.players[0]).values()
    assert second["media"] is None
    assert client.get(first["media"].replace("/sealed/0/", "/sealed/2/")).status_code == 404

    box = client.get(first["media"]).content
    bundle = unseal(box, party.open(), "media")
    start = 4 + int.from_bytes(bundle[:4])
    [file] = json.loads(bundle[4:start])
    assert file["id"] == q.question_on(party.players[0])["image"]["media"]
    assert hashlib.sha256(bundle[start : start + file["size"]]).hexdigest() == file["id"]
    assert len(bundle) == 4096
    assert client.get(party.game.quiz_media.get().get_absolute_url()).status_code != 200


def test_a_room_shares_one_sealing_of_its_media_and_none_is_gzipped(
    owner, client, monkeypatch, django_assert_num_queries
):
    _quiz, id_ = illustrated(owner)
    party = Party(owner, [choice(image={"media": id_})])
    address = q.sealed_for(party.players[0])[0]["media"]
    monkeypatch.delattr("django.middleware.gzip.compress_string")
    first = client.get(address, headers={"Accept-Encoding": "gzip"}).content
    monkeypatch.delattr("quiz.rules.sealing.seal_media")
    with django_assert_num_queries(0):
        assert client.get(address, headers={"Accept-Encoding": "gzip"}).content == first


def test_no_box_waits_for_another_that_is_being_sealed(owner, monkeypatch):
    _quiz, id_ = illustrated(owner)
    code = Party(owner, [choice(image={"media": id_})]).game.code
    pictures, meanwhile = seals.sealed_media(code, 0, "pictures"), []

    def slow_conversion(ids):
        meanwhile.append(phones.submit(seals.sealed_media, code, 0, "pictures").result(PATIENCE))
        return {}

    monkeypatch.setattr("quiz.media.load_for_phones", slow_conversion)
    with ThreadPoolExecutor(1) as phones:
        seals.sealed_media(code, 0, "clip")
    assert meanwhile == [pictures]

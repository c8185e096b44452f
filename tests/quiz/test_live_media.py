"""Media in two boxes, sound left to the projector, and the host's count of who is ready."""

import hashlib
import json
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from quiz.live.speaker import AWAY_MS
from tests.quiz.authoring import clip
from tests.quiz.playing import Party, choice, latest, sealed_for, unseal


@pytest.fixture
def party(owner):
    """A picture and a clip, then nothing, then a picture, then a clip."""
    Image.new("RGB", (8, 8), "red").save(picture := BytesIO(), "PNG")
    files = {"image/png": picture.getvalue(), "audio/wav": clip()}
    media = {
        hashlib.sha256(data).hexdigest(): {"type": type_, "data": b64encode(data).decode()}
        for type_, data in files.items()
    }
    image, audio = media
    image = {"media": image}
    questions = [choice(image=image, audio=audio), choice(), choice(image=image)]
    return Party(owner, [*questions, choice(audio=audio)], media=media)


def count(party):
    party.table.advance(250)
    return party.host.last("LOADING")


def test_pictures_and_the_clip_come_together_or_apart_and_always_sealed(party, client):
    sealed = sealed_for(party.players[0])[0]
    responses = {part: client.get(sealed[part]) for part in ("media", "pictures", "clip")}
    assert len({response["ETag"] for response in responses.values()}) == 3
    opening, types = party.open(), {}
    for part, response in responses.items():
        assert b"image/" not in response.content
        assert b"audio/" not in response.content
        plain = unseal(response.content, opening, "media")
        types[part] = {
            file["type"][:5] for file in json.loads(plain[4:][: int.from_bytes(plain[:4])])
        }
    assert types == {"media": {"image", "audio"}, "pictures": {"image"}, "clip": {"audio"}}
    assert client.get(sealed["media"] + "?only=answers").status_code == 404
    assert client.get(sealed["clip"].replace("/sealed/0/", "/sealed/3/")).status_code == 404


def test_only_the_boxes_that_hold_something_have_an_address(party):
    for _ in range(2):
        party.ask()
    sealed = sealed_for(party.players[0])
    parts = [[part for part in ("pictures", "clip") if sealed[n][part]] for n in range(4)]
    assert parts == [["pictures", "clip"], [], ["pictures"], ["clip"]]


def test_phones_hear_of_a_projector_that_comes_or_goes_but_not_of_its_reload(party):
    ada = party.players[0]
    assert latest(ada, "SPEAKER") is True
    party.screen.reload()
    party.table.advance(AWAY_MS)
    assert ada.all("SPEAKER") == []
    party.screen.drop()
    party.table.advance(AWAY_MS)
    assert party.table.join("Di").welcome["state"]["speaker"] is False
    party.screen.connect()
    assert ada.all("SPEAKER") == [False, True]


def test_a_quiz_without_media_costs_no_events(owner):
    party = Party(owner, [choice(), choice()])
    party.ask()
    party.screen.drop()
    party.table.advance(AWAY_MS)
    assert latest(party.players[0], "SPEAKER") is False
    assert party.host.all("SPEAKER") == party.host.all("LOADING") == []


def test_the_host_alone_hears_how_many_connected_phones_are_ready(party):
    ada, bob, _cy = party.players
    assert count(party) == {"index": 0, "ready": 0, "phones": 3, "projector_ready": False}
    heard = len(party.host.all("LOADING"))
    for guest in (ada, ada, bob, party.screen, party.table.watch()):
        guest.send("LOADED", indexes=[0, 999])
    assert count(party) == {"index": 0, "ready": 2, "phones": 3, "projector_ready": True}
    assert len(party.host.all("LOADING")) <= heard + 2
    bob.drop()
    assert count(party) == {"index": 0, "ready": 1, "phones": 2, "projector_ready": True}
    ada.reload()
    party.host.reload()
    assert count(party) == {"index": 0, "ready": 0, "phones": 2, "projector_ready": True}
    assert ada.all("LOADING") == party.screen.all("LOADING") == []


def test_the_count_moves_on_to_each_question_with_media(party):
    ada = party.players[0]
    party.ask()
    ada.send("LOADED", indexes=[0, 2])
    assert count(party)["index"] == 0
    party.ask()
    assert (count(party)["index"], count(party)["ready"]) == (2, 1)
    ada.send("LOADED", indexes=[])
    assert count(party)["ready"] == 0
    assert ada.refusal("LOADED", indexes=list(range(100))) == "malformed"

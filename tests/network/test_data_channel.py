from playwright.sync_api import expect

from tests.cluster.party import quiz_file
from tests.support.browser import Pages, chromium, type_into
from tests.support.server import until

TCP, UDP = "meta l4proto tcp", "meta l4proto udp"


def test_a_quiz_is_played_over_the_data_channel_and_on_through_its_loss(lan, serve_on):
    laptop, phone = lan.machine(1), lan.machine(2)
    server = serve_on(laptop)
    with laptop.inside():
        account = server.account()
        code = account.create_game("quiz", quiz=account.import_quiz(quiz_file(3)))
        host = server.socket("quiz", account)
    host.send("HOST_GAME", roomName=code)
    with phone.inside():
        pages = Pages(lan.enter_context(chromium(laptop.address)))
    page = pages(server, f"/play/{code}/")
    type_into(page.get_by_label("Your name"), "Ada")
    page.get_by_role("button", name="Join", exact=True).click()

    def connection():
        host.send("LIST_CONNECTIONS")
        return next(iter(host.expect("CONNECTIONS")["worst"]), {})

    def play_a_question():
        host.send("NEXT")
        page.get_by_role("button", name="Vienna").click()
        host.expect("PROGRESS", lambda news: news["answered"] == 1)

    until(lambda: connection().get("path") == "webrtc" and connection()["loss"] is not None)
    # With the socket's packets lost in both directions, only the data channel can do this.
    laptop.drop(TCP)
    phone.drop(TCP)
    play_a_question()
    laptop.drop(UDP)
    phone.drop(UDP)
    host.send("CLOSE")
    assert host.expect("REVEAL")["right"] == 1
    expect(page.get_by_text("Correct").first).to_be_visible()

    play_a_question()
    host.send("CLOSE")
    assert host.expect("REVEAL")["right"] == 1
    until(lambda: connection()["path"] == "websocket")
    assert pages.problems == []
    assert server.errors() == []

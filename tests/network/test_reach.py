from playwright.sync_api import expect

from tests.support.browser import Pages, assert_accessible, chromium


def test_the_lobby_says_whether_a_phone_has_got_through_and_follows_the_network(lan, serve_on):
    laptop, phone = lan.machine(1), lan.machine(2)
    server = serve_on(laptop)
    with laptop.inside():
        account = server.account()
        code = account.create_game("tetris")
        pages = Pages(lan.enter_context(chromium()))
    host = pages(server, f"/host/{code}/", size="laptop", account=account)
    host.get_by_role("button", name="Only host").click()
    # The laptop's own requests, by loopback and by its address, have not counted.
    expect(host.get_by_text("No phone has got through yet")).to_be_visible()
    host.get_by_role("button", name="Help").click()
    advice = host.get_by_role("dialog")
    expect(advice).to_contain_text(f"sudo ufw allow {server.port}/tcp")
    expect(advice).to_contain_text("keeps devices apart")
    assert_accessible(host)

    with phone.inside():
        assert server.request("GET", f"/games/{code}/reach/").json() is None
    expect(advice.get_by_role("status")).to_have_text("A phone has got through")
    host.keyboard.press("Escape")

    laptop.ip("address flush dev wlan0")
    expect(host.get_by_text("This computer has no Wi-Fi")).to_be_visible()
    laptop.ip("address add 172.20.10.2/28 dev wlan0")
    expect(host.get_by_text("No phone has got through yet")).to_be_visible()
    assert pages.problems == []
    assert server.errors() == []

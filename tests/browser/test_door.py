"""Keeping order and keeping one's seat, in real browsers, from inside a night's game."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.numbergame import join
from tests.browser.quiz import AUSTRIA, Party, heading, press
from tests.browser.test_night import add_game
from tests.support.browser import assert_accessible, type_into


class Lobby:
    """A night whose host and guests are in the lobby of its first game."""

    def __init__(self, open_page, server):
        self.open_page, self.server, account = open_page, server, server.account()
        self.code = account.create_game("night")
        self.host = open_page(server, f"/host/{self.code}/", "laptop", account)
        self.ann, self.bob = self.join("Ann"), self.join("Bob")
        add_game(self.host, "Number game", round_seconds=300)
        press(self.host, "Play Number game")
        expect(self.host).not_to_have_url(re.compile(self.code))
        heading(self.host, "2 players")

    def join(self, name):
        return join(self.open_page, self.server, self.code, name)

    def knock(self, name):
        page = self.open_page(self.server, f"/play/{self.code}/")
        type_into(page.get_by_label("Your name"), name)
        press(page, "Join")
        return page

    def panel(self, *buttons):
        for name in ("Players", *buttons):
            scope = self.host.get_by_role("dialog").last if name != "Players" else self.host
            scope.get_by_role("button", name=name, exact=True).click()

    def close(self):
        while self.host.get_by_role("dialog").count():
            self.host.keyboard.press("Escape")


@pytest.fixture
def lobby(open_page, server):
    return Lobby(open_page, server)


def test_a_guest_is_removed_rejoins_is_banned_and_is_forgiven(lobby):
    host, bob = lobby.host, lobby.bob
    lobby.panel("Bob", "Rename")
    type_into(host.get_by_label("Name", exact=True), "ann")
    host.keyboard.press("Enter")
    expect(host.get_by_role("alert")).to_contain_text("Someone here has that name")
    lobby.close()

    lobby.panel("Bob", "Remove")
    expect(host.get_by_role("dialog").last).to_contain_text("They leave the whole night")
    host.get_by_role("dialog").last.get_by_role("button", name="Remove").click()
    heading(bob, "You’re out of this game")
    lobby.close()
    press(bob, "Join again")
    press(bob, "Join")
    heading(host, "2 players")

    lobby.panel("Remove several", "All found")
    host.get_by_role("checkbox", name="Ann").uncheck()
    assert_accessible(host)
    press(host, "Ban 1")
    host.get_by_role("dialog").last.get_by_role("button", name="Ban", exact=True).click()
    press(bob, "Join again")
    press(bob, "Join")
    heading(bob, "You can’t join this game")
    press(host, "Room")
    host.get_by_text("Banned: 1").click()
    press(host, "Undo ban")
    expect(host.get_by_text("Banned: 1")).to_be_hidden()
    lobby.close()
    bob.reload()
    press(bob, "Join")
    heading(host, "2 players")


def test_a_guest_with_a_new_phone_gets_their_seat_back_in_a_locked_game(lobby):
    lobby.panel("Room")
    lobby.host.get_by_label("Lock the room").check()
    lobby.close()
    lobby.panel("Bob", "Remove")
    expect(lobby.host.get_by_role("dialog").last).to_contain_text("while the room is locked")
    lobby.close()
    press(lobby.host, "Start")
    phone = lobby.knock("ann")
    heading(phone, "The door is locked")
    press(phone, "Get my seat back")
    heading(phone, "Waiting for the host")
    number = re.search(r"\d{3}", phone.locator("#door").inner_text())[0]
    expect(lobby.host.locator("#requests")).to_contain_text(number)
    for page in phone, lobby.host:
        assert_accessible(page)
    press(lobby.host, "Let in")
    heading(lobby.ann, "Your seat has moved")
    expect(phone.locator("#you")).to_have_text("Ann")
    expect(phone).to_have_url(lobby.bob.url)


def test_a_guest_changes_their_description_and_gives_up_their_seat(lobby):
    host, ann, bob = lobby.host, lobby.ann, lobby.bob
    ann.locator("#you").click()
    assert_accessible(ann)
    type_into(ann.get_by_label("Say something about yourself"), "Likes primes")
    press(ann, "Done")
    expect(ann.get_by_role("dialog")).to_be_hidden()
    ann.locator("#you").click()
    expect(ann.get_by_label("Say something about yourself")).to_have_value("Likes primes")
    press(ann, "Just watch")
    expect(ann.get_by_role("dialog").last).to_contain_text("You keep your place in the night")
    press(ann, "Give up my seat")
    heading(host, "1 player")
    heading(ann, "1 player")

    seat = bob.url
    bob.goto(f"/watch/{lobby.code}/")
    press(bob, "Keep it, and watch here")
    heading(bob, "1 player")
    bob.goto(seat)
    heading(bob, "You’re in!")
    bob.goto(seat.replace("/play/", "/watch/"))
    heading(bob, "You have a seat in this game")
    press(bob, "Give up my seat and watch")
    expect(host.get_by_text("Bob")).to_be_hidden()
    expect(bob.locator("#stage")).to_be_visible()


def test_a_host_on_a_phone_locks_the_door_and_keeps_order(open_page, server, tmp_path):
    party = Party(open_page, server, {"One": [AUSTRIA]}, host_size="phone")
    host, ann = party.host, party.guest("Ann")
    Image.new("RGB", (64, 64), "red").save(photo := tmp_path / "photo.png")
    ann.locator("#you").click()
    ann.locator("input[type=file]").set_input_files(photo)
    expect(host.locator(".wall img")).to_be_visible()
    party.manage("Ann", "Remove picture")
    expect(ann.get_by_role("button", name="Add a photo")).to_be_visible()

    for number in range(2):
        server.socket("quiz").send("JOIN_GAME", roomName=party.code, userName=f"Spam {number}")
    type_into(host.get_by_label("Search by name"), "spam")
    expect(host.get_by_role("dialog")).to_contain_text("Showing 2 of 2")
    party.steer("Remove several", "All found", "Remove 2", "Remove")
    expect(host.get_by_role("dialog").get_by_role("button", name="Ann")).to_be_visible()

    party.steer("Room")
    host.get_by_label("Lock the room").check()
    party.close_dialogs()
    expect(host.get_by_text("Locked. Players return at")).to_be_visible()
    expect(host.get_by_text("Scan the square")).to_be_hidden()
    host.locator("#invite").evaluate("(button) => button.lastChild.data = 'WWWWWW'")
    assert_accessible(host)

    press(party.knock("Ann"), "Get my seat back")
    expect(host.get_by_role("button", name="Let in")).to_be_visible()
    party.manage("Ann", "Remove")
    expect(host.get_by_role("dialog").last).to_contain_text("They lose their seat")
    party.steer("Remove")
    heading(ann, "You’re out of this game")
    press(ann, "Join again")
    expect(ann.get_by_label("Your name")).to_have_value("Ann")
    expect(ann.get_by_role("button", name="Add a photo")).to_be_visible()


def test_a_finished_game_asks_a_stranger_for_no_name(open_page, server):
    party = Party(open_page, server, {"One": [AUSTRIA]})
    party.guest("Ann")
    party.steer("Start the quiz", "Show the answer", "Final results")
    expect(party.host.get_by_role("button", name="Play again")).to_be_visible()
    heading(party.device("play"), "This game is over")


def test_a_late_guest_is_removed_from_inside_the_game_that_they_missed(lobby):
    press(lobby.host, "Start")
    expect(lobby.ann.get_by_role("button", name="Go", exact=True)).to_be_visible()
    late = lobby.knock("Late")
    lobby.panel()
    lobby.host.get_by_text("not in this game: 1").click()
    assert_accessible(lobby.host)
    press(lobby.host, "Remove")
    press(lobby.host, "Remove")
    heading(late, "You’re out of this game")

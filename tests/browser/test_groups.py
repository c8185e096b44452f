"""A teacher makes a class, and its pupils find their way in."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, type_into


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def sign_in(phone, name, label, pin):
    press(phone, name)
    type_into(phone.get_by_label(label), pin)
    press(phone, "Join")


def test_a_class_signs_in_is_remembered_and_loses_an_impostor(server, open_page):
    teacher = open_page(server, "/groups/new/", "laptop", server.account())
    teacher.get_by_label("The group’s name").fill("7B")
    teacher.get_by_label("Members’ names").fill("Surname\tFirst name\nByron\tAda\nLee\tSam")
    press(teacher, "Make the group")
    expect(teacher.get_by_label("Members’ names")).to_have_value("Ada Byron\nSam Lee")
    press(teacher, "Make the group")
    expect(teacher.get_by_role("heading", name="2 members")).to_be_visible()
    assert_accessible(teacher)
    register = teacher.url
    teacher.get_by_role("link", name="Play", exact=True).click()
    teacher.get_by_role("link", name="Tetris", exact=True).click()
    press(teacher, "Create game")
    press(teacher, "Only host")
    play = teacher.url.replace("/host/", "/play/")

    impostor = open_page(server, play)
    assert_accessible(impostor)
    sign_in(impostor, "Ada Byron", "Choose a PIN", "6666")
    expect(impostor.locator("#you")).to_contain_text("Ada Byron")

    phone = open_page(server, play)
    sign_in(phone, "Ada Byron", "Your PIN", "2468")
    expect(phone.get_by_role("alert")).to_contain_text("That is not the PIN")
    teacher.goto(register)
    teacher.get_by_role("checkbox", name="Ada Byron").check()
    press(teacher, "Reset PIN")
    expect(impostor.get_by_role("heading", name="Who are you?")).to_be_visible()
    phone.get_by_role("link", name="Not you?").click()
    sign_in(phone, "Ada Byron", "Choose a PIN", "2468")
    expect(phone.locator("#you")).to_contain_text("Ada Byron")

    link = teacher.get_by_role("link", name="/g/").inner_text()
    phone.goto(link[link.index("/g/") :])
    expect(phone.get_by_role("heading", name="Ada Byron")).to_be_visible()
    assert_accessible(phone)
    press(phone, "Not you?")
    sign_in(phone, "Sam Lee", "Choose a PIN", "1357")
    phone.get_by_role("link", name="Play").last.click()
    expect(phone.locator("#you")).to_contain_text("Sam Lee")

    teacher.goto(play.replace("/play/", "/host/"))
    teacher.get_by_role("button", name="Players").click()
    expect(teacher.get_by_text("Everyone in 7B has joined.")).to_be_visible()
    phone.locator("#you").click()
    phone.get_by_role("link", name="Not you?").click()
    expect(phone.get_by_role("heading", name="Who are you?")).to_be_visible()
    expect(teacher.get_by_text("Missing from 7B: 1")).to_be_visible()

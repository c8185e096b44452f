"""What a guest does in a browser, in the number game."""

from tests.support.browser import type_into


def join(open_page, server, code, name, **options):
    page = open_page(server, f"/play/{code}/", **options)
    type_into(page.get_by_label("Your name"), name)
    page.get_by_role("button", name="Join", exact=True).click()
    page.get_by_role("heading", name="You’re in!").wait_for()
    return page


def pick(page, number):
    for key in (*str(number), "Go"):
        page.get_by_role("button", name=key, exact=True).click()

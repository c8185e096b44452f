"""What a guest does in a browser, in the number game."""


def join(open_page, server, code, name, **options):
    page = open_page(server, f"/play/{code}/", **options)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join", exact=True).click()
    page.get_by_role("heading", name="You’re in!").wait_for()
    return page


def pick(page, number):
    for key in (*str(number), "Go"):
        page.get_by_role("button", name=key, exact=True).click()

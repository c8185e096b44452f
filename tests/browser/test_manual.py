from playwright.sync_api import expect

from tests.support.browser import assert_accessible


def test_a_host_finds_a_guide_and_the_reference_on_a_phone(server, open_page):
    page = open_page(server, "/", size="phone")
    page.get_by_role("link", name="Guides").click()
    page.get_by_role("link", name="A pub quiz").click()
    page.wait_for_load_state()
    pictures = page.locator("article img")
    assert pictures.evaluate_all("all => all.map(each => each.naturalWidth > 0)") == [True, True]
    assert_accessible(page)

    page.get_by_role("link", name="Reference", exact=True).click()
    page.get_by_role("link", name="The API", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The API")
    page.wait_for_load_state()
    assert_accessible(page)

from playwright.sync_api import expect


def test_the_api_can_be_browsed_and_tried_offline(server, open_page):
    page = open_page(server, "/api/docs/", size="laptop", account=server.account())
    operation = page.locator("#operations-games-games_create")
    operation.locator(".opblock-summary-control").click()
    operation.get_by_role("button", name="Try it out").click()
    operation.locator("textarea").fill('{"game": "tetris"}')
    operation.get_by_role("button", name="Execute").click()
    expect(operation.locator(".live-responses-table tbody .response-col_status")).to_have_text(
        "201"
    )

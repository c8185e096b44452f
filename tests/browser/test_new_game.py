"""The form that creates a game."""

from playwright.sync_api import expect

from tetris import limits


def test_last_man_standing_suggests_twenty_players_unless_the_host_has_chosen(server, open_page):
    page = open_page(server, "/games/new/tetris/", "laptop", server.account())
    players = page.get_by_label("Most players")

    page.get_by_text("More settings").click()

    def choose(mode):
        page.get_by_role("radio", name=mode).check()

    choose("Survival: the lowest")
    expect(players).to_have_value("20")
    choose("Everyone at once")
    expect(players).to_have_value(str(limits.PLAYERS))
    players.fill("8")
    choose("Survival: the lowest")
    expect(players).to_have_value("8")

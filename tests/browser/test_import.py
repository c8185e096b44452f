from playwright.sync_api import expect

from tests.quiz.formats.support import encoded, gists, png, read
from tests.support.browser import assert_accessible

PICTURE = f'<img src\\="data\\:image/png;base64,{encoded(png("teal", (160, 90)))}" alt\\="A flag">'
GIFT = (
    f"$CATEGORY: Flags\n\n[html]Whose flag? {PICTURE}{{=Nobody's ~Peru's ~Chad's}}\n\n"
    "[plain]Is <b>this</b> bold?{F}\n\nDiscuss.{~Yes ~No}\n\n"
    + "".join(f"What is {number} + 1?{{#{number + 1}}}\n\n" for number in range(60))
)
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""
PASTE = """(target, copied) => {
    const clipboardData = new DataTransfer();
    for (const [type, text] of Object.entries(copied)) clipboardData.setData(type, text);
    target.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""
LOSE_THE_NEXT_REPLY = """() => {
    const real = fetch;
    window.fetch = async (...request) => {
        window.fetch = real;
        await real(...request);
        throw new TypeError("Failed to fetch");
    };
}"""
FROM_WORD = {
    "text/plain": "1.\tWhat is 42?\r\na)\t8\r\nb)\t16 or so\r\n",
    "text/html": "<p><![if !supportLists]>1.&nbsp; <![endif]><b>What is 4<sup>2</sup>?</b></p>"
    "<p>a)&nbsp; 8</p><p>b)&nbsp; <b>16 or\nso</b></p>",
}
CELLS = "Kysymys\tEka\tToka\tKolmas\tOikea\tMuoto\n$2^1$?\t2\t3\t1\t2\tyes\n1 + 2?\t3\t1\t2\t3\tno"


def test_a_dropped_file_is_previewed_then_saved_and_exported(server, open_page):
    account = server.account()
    page = open_page(server, "/quizzes/import/", size="laptop", account=account)
    assert_accessible(page)

    page.evaluate(DROP, ["flags.gift", GIFT])
    expect(page.get_by_role("heading", name="62 questions are ready")).to_be_focused()
    expect(page.get_by_text("Line 7: Mark a right answer.")).to_be_visible()
    expect(page.get_by_text("Is <b>this</b> bold?")).to_be_visible()
    expect(page.get_by_alt_text("A flag")).to_have_js_property("naturalWidth", 160)
    expect(page.locator(".right").first).to_contain_text("Nobody's")
    assert_accessible(page)
    page.get_by_role("button", name="Show more").click()
    expect(page.locator(".import-question")).to_have_count(62)
    assert account.request("GET", "/api/quizzes/").json()["count"] == 0

    page.get_by_label("Title").fill("Flags and sums")
    page.get_by_role("button", name="Save to my quizzes").click()
    expect(page.get_by_role("heading", name="“Flags and sums” is in your")).to_be_focused()
    expect(page.get_by_text("62 questions, 1 round, 1 picture or clip, 1 skipped.")).to_be_visible()
    [quiz] = account.request("GET", "/api/quizzes/").json()["results"]
    assert quiz["title"] == "Flags and sums"

    page.goto(f"/quizzes/{quiz['id']}/export/")
    expect(page.get_by_text("This format has no type like “Exact number”.")).to_be_visible()
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download .gift").click()
    assert gists(read(download.value.path().read_bytes())) == gists(read(GIFT))


def test_a_refused_file_is_mended_then_pasted_cells_are_asked_about(server, open_page, tmp_path):
    account = server.account()
    page = open_page(server, "/quizzes/import/", account=account, color_scheme="dark")
    file = tmp_path / "capitals.csv"
    file.write_text("Question;A;B;Answer\nCapital of Peru?;Lima;Quito;Paris\n")
    page.locator("#file").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("“Paris” is not among the options")
    open_page.expected("400")
    assert_accessible(page)

    file.write_text(file.read_text().replace("Paris", "Lima"))
    page.locator("#file").set_input_files(file)
    expect(page.get_by_role("heading", name="1 question is ready")).to_be_visible()
    assert_accessible(page)

    page.get_by_label("Paste your questions").evaluate(PASTE, FROM_WORD)
    expect(page.locator(".import-question")).to_contain_text("What is 4²?")
    expect(page.locator(".right bdi")).to_have_text(["16 or so"])

    page.locator("body").evaluate(PASTE, {"text/plain": CELLS})
    save = page.get_by_role("button", name="Save to my quizzes")
    expect(page.get_by_label("Column 1, Kysymys")).to_have_value("question")
    expect(save).to_be_disabled()
    for column, role in enumerate(["option", "option", "option", "correct", "formatting"], 2):
        page.get_by_label(f"Column {column},").select_option(role)
    expect(page.get_by_role("heading", name="1 thing to check")).to_be_visible()
    expect(page.locator(".import-question .katex")).to_have_count(1)
    expect(save).to_be_disabled()
    assert_accessible(page)
    page.get_by_label("Its text").check()
    expect(save).to_be_enabled()
    expect(page.locator(".right bdi")).to_have_text(["2", "3"])

    page.evaluate(LOSE_THE_NEXT_REPLY)
    save.click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    # Half-chosen columns may hold no usable question.
    open_page.expected("400")
    save.click()
    expect(page.get_by_text("2 questions, 1 round. Choice: 2.")).to_be_visible()
    assert account.request("GET", "/api/quizzes/").json()["count"] == 1


def test_a_number_is_previewed_as_the_host_writes_numbers(server, open_page):
    page = open_page(server, "/quizzes/import/", "laptop", server.account(), locale="de-DE")
    page.evaluate(DROP, ["half.gift", "Half of 7?{#3.5:0.25}"])
    expect(page.locator(".right bdi")).to_have_text("3,5 ± 0,25")

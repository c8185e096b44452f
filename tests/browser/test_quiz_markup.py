"""Formulas and code, from the editor's palette to the report."""

from playwright.sync_api import expect

from tests.browser.quiz import AUSTRIA, Party, has_total, heading, press, question, sees
from tests.quiz.authoring import choice, quiz_file
from tests.support.browser import assert_accessible

LONG = "+".join(f"x^{{{n}}}" for n in range(20))
MATHS = question(
    "choice",
    rf"For $5 and $10, which is **not** <u>whole</u>? $$\frac{{{LONG}}}{{2}}$$",
    r"$\frac{1}{2}$",
    r"$\sqrt{16}$",
    r"$\left(\frac{-b+\sqrt{b^2-4ac}}{2a}\right)^0$",
    "`2**3`",
    correct=[0],
    explanation="Halves:\n- $50%$\n- *one* of two",
    markup=True,
)
CODE = question(
    "typed",
    "What is `f`?\n```\ndef f(x):\n    return x * x  # a comment too long for a small phone\n```",
    accepted=["x²/2"],
    markup=True,
)
UNRULY = question(
    "slide",
    '<img src="/a.png" onerror="a()"> ![b](/b.png) [c](/c)',
    explanation=r"$\href{/d}{d}$ $\includegraphics{/e.png}$ $\def\f{\f\f}\f$ $\frac{1$ "
    r"$\rule{999em}{999em}$ $\raisebox{-999em}{g}\kern-999em h$ "
    r"$\begin{alignedat}{999999999}i\end{alignedat}$ $" + r"\sqrt{" * 300 + "j" + "}" * 300 + "$",
    markup=True,
)
INDENTED = question("poll", "Is **this** $x$?\nfor i in a:\n    print(i)", "Yes", "No")
LEFT_EDGES = """(element) => ["for", "print"].map((word) => {
    const [text, range] = [element.firstChild, new Range()];
    range.setStart(text, text.data.indexOf(word));
    range.setEnd(text, text.data.indexOf(word) + 1);
    return range.getBoundingClientRect().left;
})"""
FONTS_CAME = """() => {
    const fonts = [...document.fonts].filter(({family}) => family.includes("KaTeX"));
    return fonts.length && fonts.every(({status}) => status === "loaded");
}"""


def fits(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def fetched(page):
    return page.evaluate("performance.getEntriesByType('resource').map(({name}) => name).join()")


def test_formatting_is_ready_before_its_question_and_shows_on_every_screen(server, open_page):
    party = Party(open_page, server, {"Mixed": [MATHS, CODE, UNRULY, INDENTED]})
    ann, host = party.guest("Ann"), party.host
    ann.wait_for_function(FONTS_CAME)
    party.steer("Start the quiz")
    for page in (ann, host):
        expect(page.locator(".wording strong")).to_have_text("not")
        expect(page.locator(".option .katex")).to_have_count(3)
        sees(page, "For $5 and $10, which")
        fits(page)
    expect(ann.locator(".option .scrolls")).to_have_count(0)
    assert_accessible(ann)
    press(ann, "√16")
    expect(ann.locator(".progress-card .katex")).to_be_visible()
    party.steer("Show the answer")
    for page in (ann, host):
        expect(page.locator(".bar .katex")).to_have_count(3)
        expect(page.locator(".explanation li").first).to_have_text("50%")
    press(ann, "Review your answers")
    expect(ann.locator(".review .katex")).to_have_count(4)

    party.steer("Next question")
    expect(ann.locator(".wording pre")).to_contain_text("return x * x")
    fits(ann)
    ann.get_by_label("Your answer").press_sequentially("x")
    for key in ("To the power of", "Fraction bar"):
        press(ann, key)
        ann.keyboard.type("2")
    expect(ann.get_by_label("Your answer")).to_have_value("x^2/2")
    press(ann, "Lock it in")
    heading(ann, "Locked in!")
    party.steer("Show the answer")
    has_total(ann, 1000)

    party.steer("Next slide")
    sees(ann, UNRULY["text"])
    expect(ann.locator(".slide-text .broken")).to_have_count(6)
    expect(ann.locator(".question :is(a, img)")).to_have_count(0)
    assert all(box.bounding_box()["height"] < 640 for box in ann.locator(".formula").all())
    fits(ann)

    party.steer("Next question")
    for page in (ann, host):
        sees(page, "Is **this** $x$?")
        outer, inner = page.locator(".wording .authored").evaluate(LEFT_EDGES)
        assert inner > outer + 10
    party.steer("Show the results", "Final results")
    expect(host.locator(".hardest .key .katex")).to_have_count(1)
    host.goto(f"/games/{party.code}/report/")
    expect(host.locator("#q1 .katex")).to_have_count(2)
    host.locator(".heat-map a").first.click()
    expect(host.locator(".given .katex")).to_have_count(1)
    table = party.account.request("GET", f"/games/{party.code}/report.csv").text
    assert "For $5 and $10, which is not whole?" in table
    assert ",√16," in table


def test_only_a_game_with_markup_loads_it_and_a_failed_load_is_made_good(server, open_page):
    literal = Party(open_page, server, {"Capitals": [AUSTRIA]})
    literal.steer("Start the quiz")
    sees(literal.host, "Vienna")
    assert "markup" not in fetched(literal.host)

    party = Party(open_page, server, {"Maths": [MATHS]})
    ann = party.device("play")
    ann.route("**/quiz-markup-renderer-*", lambda route: route.abort())
    ann.get_by_label("Your name").press_sequentially("Ann\n")
    party.steer("Start the quiz")
    expect(ann.locator(".option").filter(has_text="1/2")).to_be_visible()
    ann.unroute_all()
    expect(ann.locator(".option .katex")).to_have_count(3, timeout=30_000)


def test_the_palette_formats_a_selection_and_leaves_the_rest_as_it_looked(server, open_page):
    author = server.account()
    pairs = [{"left": "2*3", "right": "$6"}, {"left": "2*4", "right": "$8"}]
    prices = question("matching", "Prices", pairs=pairs, extra=["$7"])
    quiz = author.import_quiz(quiz_file(choice(text="Is 2*3*4 not $x$? "), prices))
    page = open_page(server, f"/quizzes/{quiz}/", size="laptop", account=author)
    text, preview = page.get_by_label("Question", exact=True), page.locator(".live-preview div")
    text.evaluate("(box) => { box.focus(); box.setSelectionRange(9, 12) }")
    press(page, "Bold")
    expect(preview).to_have_text("Is 2*3*4 not $x$?")
    expect(preview.locator("strong")).to_have_text("not")
    expect(page.locator(".outline strong")).to_have_text("not")

    option = page.get_by_label("Option 1", exact=True)
    option.fill("3")
    press(page, "Fraction")
    page.keyboard.type("4")
    expect(option).to_have_value(r"$\frac{3}{4}$")
    expect(preview.get_by_role("img", name="3/4")).to_be_visible()
    page.keyboard.type(r"\oops")
    expect(page.locator(".palette .error")).to_contain_text("cannot be drawn")
    assert_accessible(page)

    page.locator(".question-row button").last.click()
    page.get_by_label("Question", exact=True).focus()
    press(page, "Root")
    for label, escaped in [("1, left", r"2\*3"), ("2, right", r"\$8")]:
        expect(page.get_by_label(f"Pair {label}")).to_have_value(escaped)
    expect(page.get_by_label("Wrong answers to mix in")).to_have_value(r"\$7")

    page.get_by_label("Type", exact=True).select_option("typed")
    page.get_by_label("Accepted answers").press_sequentially("x")
    press(page, "Power")
    press(page, "π")
    expect(page.get_by_label("Accepted answers")).to_have_value("x^π")
    expect(page.get_by_role("button", name="Bold")).to_be_disabled()

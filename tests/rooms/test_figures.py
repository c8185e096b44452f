"""Figures follow the reader's language, alike in Python and JavaScript. Programs' values do not."""

import json
import subprocess
from datetime import date

import pytest
from django.utils.translation import override

from config.languages import LANGUAGES
from rooms.core import figures
from rooms.core.scores import format_score
from rooms.files import spreadsheet
from tests.support.needs import program

IN_A_BROWSER = """
const written = {};
for (const lang of process.argv.slice(1)) {
  globalThis.document = { documentElement: { lang }, dir: lang === "ar" ? "rtl" : "ltr" };
  const i18n = await import(`./rooms/static/rooms/ui/i18n.js?${lang}`);
  written[lang] = [...[1000, 1234567, 12345.5].map(i18n.formatNumber), i18n.formatPercent(0.85)];
  written[lang].push(i18n.formatList(["Ann", "Bo", "Cy"]));
}
console.log(JSON.stringify(written));
"""


def test_the_server_and_the_browser_write_alike(settings):
    codes = [code for code, _name in LANGUAGES]
    command = [program("node"), "--input-type=module", "-e", IN_A_BROWSER, *codes]
    browser = json.loads(subprocess.check_output(command, cwd=settings.BASE_DIR))
    for code in codes:
        with override(code):
            server = [format_score(1000), format_score(1234567), figures.format_answer(12345.5)]
            server += [figures.format_percent(85), figures.format_list(["Ann", "Bo", "Cy"])]
        assert server == browser[code]
    assert browser["de"] == ["1.000", "1.234.567", "12.345,5", "85\xa0%", "Ann, Bo und Cy"]
    assert browser["es"][:3] == ["1\u202f000", "1\u202f234\u202f567", "12\u202f345,5"]
    assert browser["ar"][:3] == ["1,000", "1,234,567", "12,345.5"]


def test_a_year_is_not_grouped_and_a_day_is_in_the_readers_order():
    with override("de"):
        assert list(map(figures.format_answer, [1969.0, 100.0, -0.25])) == ["1969", "100", "-0,25"]
    for code, day in {"en": "4 Mar", "de": "4. März", "zh-hans": "3月4日", "ar": "4 مارس"}.items():
        with override(code):
            assert figures.format_day(date(2030, 3, 4)) == day


@pytest.mark.parametrize(
    ("languages", "line"),
    [
        ("* en zh-CN es-MX", "1000,2.5"),
        ("de es fr-CA pt-BR it ar-MA", "1000;2,5"),
        ("ar ar-SA de-CH", "1000;2.5"),
    ],
)
def test_a_csv_suits_the_excel_of_the_browsers_country(rf, languages, line):
    for language in languages.split():
        dialect = spreadsheet.dialect_for(rf.get("/", headers={"Accept-Language": language}))
        assert spreadsheet.to_csv([[1000, 2.5]], dialect).decode("utf-8-sig").strip() == line

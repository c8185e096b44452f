import json
from fractions import Fraction
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from rooms.core.numerals import readings, whole_number

CASES = json.loads(Path(__file__).with_name("numerals.json").read_text(encoding="utf-8"))


def test_the_cases_that_the_browser_shares():
    assert {text: list(map(float, readings(text))) for text in CASES} == CASES


def test_where_only_a_whole_number_will_do_a_mark_before_three_digits_means_thousands():
    texts = ["12.000", "1,500", "20,0", "3,5", "many"]
    assert list(map(whole_number, texts)) == [12_000, 1500, 20, None, None]


@given(
    st.integers(-(10**12), 10**12),
    st.sampled_from([",.", ".,", " ,", "'.", "٬٫"]),
    st.sampled_from("0٠۰०０"),
)
def test_a_number_reads_back_in_any_digits_and_marks(cents, marks, zero):
    digits = "".join(chr(ord(zero) + n) for n in range(10))
    text = f"{cents / 100:,.2f}".translate(str.maketrans("0123456789,.", digits + marks))
    assert readings(text) == [Fraction(cents, 100)]


@given(st.text("0123456789.,' /^e-+x½²k٣", max_size=12) | st.text())
def test_any_text_has_at_most_two_readings_and_each_fits_a_float(text):
    assert len({float(value) for value in readings(text)}) <= 2

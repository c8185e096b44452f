"""The member states of the United Nations, with model-labelled levels and look-alike flags."""

from functools import cache

import msgspec

from quiz.bank.entries import Level
from quiz.bank.generated.pictures import DATA


class Country(msgspec.Struct, frozen=True):
    code: str
    # Their CLDR codes.
    continents: tuple[str, ...]
    # Its middle, as a point on a globe of radius 1.
    position: tuple[float, float, float]
    # This and the rest are "" where there is nothing fair to ask.
    capital: str
    # The time zone that is named after the capital, if there is one.
    zone: str
    # Media ids.
    flag: str
    outline: str


def _levels(children: str, medium: str) -> dict[str, Level]:
    """Whatever is in neither is hard."""
    easy: dict[str, Level] = dict.fromkeys(children.split(), "children")
    return easy | dict.fromkeys(medium.split(), "medium")


FLAG_LEVELS = _levels(
    "AR AU BE BR CA CH CN DE DK ES FI FR GB GR IE IN IT JM JP KE KR MX NG NL NO NZ PL PT RU SE TR "
    "UA US ZA",
    "AE AL AT BA BB BD BG BT CL CM CO CU CY CZ DZ EC EE ET GE GH HR HU ID IL IQ IR IS JO KH KP KZ "
    "LB LK LT LV MA MN MT MY NP PA PE PH PK QA RO RS SA SG SK SN SO TH TN TZ UG UY VE VN ZW",
)
OUTLINE_LEVELS = _levels(
    "AR AU BR CA CL DE EG ES FR GB GR IE IS IT JP MG MX NO NZ SE TR US ZA",
    "AT BE CH CO CU CZ DK DZ FI HR ID IQ IR KE KP KR KZ LK LY MN MY NA NG NL NP PA PE PG PH PL PT "
    "RO SA TH VN",
)
CAPITAL_LEVELS = _levels(
    "AR AT BE CN CU DE DK ES FI FR GB GR IE IN IT JP KE KR NO PE PL PT RU SE TH UA US",
    "AE AF AL AU BD BG BR BY CA CL CO CZ EC EE ET GH HR HU IQ IR IS JM JO KH KP LB LT LV LY MA MN "
    "MT NG NP NZ PH PK QA RO RS SA SI SK SN SO SY TR UG UY VE VN ZW",
)

# Flags that could be taken for each other, at a glance or by someone colour-blind. No question has
# two from one set.
TWIN_FLAGS = [
    set(twins.split())
    for twins in (
        "TD RO AD MD",
        "ID MC PL SG",
        "IE CI IT MX",
        "NL LU",
        "AU NZ",
        "ML GN SN CM",
        "QA BH",
        "SI SK RU RS",
        "CO EC VE",
        "NE IN",
        "AT LV",
        "HU TJ BG",
        "IQ YE SY",
        "JO SD",
        "US LR MY",
        "NO IS",
        "HT LI",
        "CR TH",
    )
]


@cache
def countries() -> list[Country]:
    return msgspec.json.Decoder(Country).decode_lines((DATA / "countries.jsonl").read_bytes())


def are_twins(one: Country, other: Country) -> bool:
    return any({one.code, other.code} <= twins for twins in TWIN_FLAGS)
